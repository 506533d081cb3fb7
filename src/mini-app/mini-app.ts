import { send } from '../bridge/send';
import { getToken } from '../contract/bridge/core';
import type { Envelope } from '../contract/envelope';
import { readAs } from '../contract/json';
import { MiniAppAnswer, PERMISSION_REQUIRED } from '../contract/mini-app';
import * as calls from '../contract/mini-app';
import { ApiFailure } from '../http/failure';
import type { RequestHeaders } from '../http/middleware';
import { postCall } from '../http/post';
import { bearer } from '../session/tokens';
import { requestNewToken } from '../session/host-token';
import { isToken } from '../session/jwt';
import { confirm } from '../ui/dialogs';

type Reason =
  'Fail Token' | 'Fail Refresh Token' | 'Fail API call' | 'User denied permission' | 'Permission required';

/** The failure reasons are for the calling code, not for a customer's eyes. */
export type MiniAppResult =
  { status: 1; data: unknown } | { status: 0; message: Reason; statusCode?: number };

const failure = (message: Reason): MiniAppResult => ({ status: 0, message });

type Request = (headers: RequestHeaders) => Promise<Envelope>;

/** Which mini-app asks; the server has a default. */
interface MiniApp {
  app_id?: string;
}

/** Undefined when the server refuses the token. */
async function attempt(request: Request, token: string): Promise<MiniAppResult | undefined> {
  try {
    const answer = readAs(MiniAppAnswer, await request(bearer(token)));
    const statusCode = answer?.metaData?.status_code;
    if (statusCode === PERMISSION_REQUIRED) return { status: 0, message: 'Permission required', statusCode };
    return !answer || answer.status === 0 ? failure('Fail API call') : { status: 1, data: answer.data };
  } catch (error) {
    return error instanceof ApiFailure && error.httpStatus === 401 ? undefined : failure('Fail API call');
  }
}

async function callMiniApp(request: Request): Promise<MiniAppResult> {
  const reply = await send(getToken);
  if (!reply.ok || !isToken(reply.value.token)) return failure('Fail Token');
  const result = await attempt(request, reply.value.token);
  if (result) return result;
  const renewed = await requestNewToken();
  if (!renewed) return failure('Fail Refresh Token');
  return (await attempt(request, renewed)) ?? failure('Fail API call');
}

export const getAccessToken = (app: MiniApp = {}) =>
  callMiniApp((headers) => postCall(calls.getAccessToken, app, headers));

/** Checks a permission, and asks the customer for it when the server wants that. It asks once. */
export async function getPermission(app: MiniApp = {}): Promise<MiniAppResult> {
  const check = () => callMiniApp((headers) => postCall(calls.getPermission, app, headers));
  const first = await check();
  if (first.status === 1 || first.statusCode !== PERMISSION_REQUIRED) return first;
  const message = 'Ứng dụng cần được cấp quyền để tiếp tục. Quý khách có muốn cấp quyền không?';
  if (!(await confirm({ message, ok: 'Cấp quyền', cancel: 'Đóng' })))
    return failure('User denied permission');
  const granted = await callMiniApp((headers) =>
    postCall(calls.setPermission, { ...app, status: 'accepted' }, headers),
  );
  return granted.status === 0 ? granted : check();
}
