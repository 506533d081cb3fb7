import { send } from '../bridge/send';
import { settings } from '../config/settings';
import { getToken } from '../contract/bridge/core';
import { readAs } from '../contract/json';
import { MiniAppAnswer, miniAppPath, PERMISSION_REQUIRED, type MiniAppCall } from '../contract/mini-app';
import { ApiFailure } from '../http/failure';
import { post } from '../http/post';
import { bearer } from '../session/exchange';
import { requestNewToken } from '../session/host-token';
import { isToken } from '../session/jwt';
import { confirm } from '../ui/dialogs';

type Reason =
  'Fail Token' | 'Fail Refresh Token' | 'Fail API call' | 'User denied permission' | 'Permission required';

/** The failure reasons are for the calling code, not for a customer's eyes. */
export type MiniAppResult =
  { status: 1; data: unknown } | { status: 0; message: Reason; statusCode?: number };

const failure = (message: Reason): MiniAppResult => ({ status: 0, message });

/** Undefined when the server refuses the token. */
async function attempt(name: MiniAppCall, body: object, token: string): Promise<MiniAppResult | undefined> {
  try {
    const answer = readAs(MiniAppAnswer, await post(miniAppPath(settings, name), body, bearer(token)));
    const statusCode = answer?.metaData?.status_code;
    if (statusCode === PERMISSION_REQUIRED) return { status: 0, message: 'Permission required', statusCode };
    return !answer || answer.status === 0 ? failure('Fail API call') : { status: 1, data: answer.data };
  } catch (error) {
    return error instanceof ApiFailure && error.httpStatus === 401 ? undefined : failure('Fail API call');
  }
}

async function callMiniApp(name: MiniAppCall, body: object): Promise<MiniAppResult> {
  const reply = await send(getToken);
  if (!reply.ok || !isToken(reply.value.token)) return failure('Fail Token');
  const result = await attempt(name, body, reply.value.token);
  if (result) return result;
  const renewed = await requestNewToken();
  if (!renewed) return failure('Fail Refresh Token');
  return (await attempt(name, body, renewed)) ?? failure('Fail API call');
}

export const getAccessToken = (body: object = {}) => callMiniApp('get-access-token', body);

/** Checks a permission, and asks the customer for it when the server wants that. It asks once. */
export async function getPermission(body: object = {}): Promise<MiniAppResult> {
  const first = await callMiniApp('get-permission', body);
  if (first.status === 1 || first.statusCode !== PERMISSION_REQUIRED) return first;
  const message = 'Ứng dụng cần được cấp quyền để tiếp tục. Quý khách có muốn cấp quyền không?';
  if (!(await confirm({ message, ok: 'Cấp quyền', cancel: 'Đóng' })))
    return failure('User denied permission');
  const granted = await callMiniApp('set-permission', { ...body, status: 'accepted' });
  return granted.status === 0 ? granted : callMiniApp('get-permission', body);
}
