import { call, isFailure, notify, send, userPhone, withQuery } from 'telco-webview/kit';
import { settings } from '../../../src/config/settings';
import { VERIFIED, verifyAccount } from '../../../src/contract/bridge/handovers';
import { getSubscription, type ServiceInfo, type Subscription } from '../../../src/contract/purchase';
import { ApiFailure } from '../../../src/http/failure';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { navigateWithBack } from '../../../src/shell/navigation';
import { checkContract } from '../entry/check-contract';
import { outcomeOf } from '../entry/check-outcome';
import { explainCheck } from '../entry/enter-contract';
import { beginPurchase } from '../entry/purchase-context';
import { pathTo } from '../places';
import type { Change } from './status-rules';

type Detail = { kind: 'not-registered' | 'terminated' } | ({ kind: 'shown' } & Subscription);

/** Only the server's own "no" means not registered; a fault is thrown. */
export async function loadDetail(objId?: number): Promise<Detail> {
  try {
    const subscription = await call(getSubscription, { objId });
    if (!subscription.serviceInfo && !subscription.registerInfo) return { kind: 'not-registered' };
    return subscription.serviceInfo?.isValid === false
      ? { kind: 'terminated' }
      : { ...subscription, kind: 'shown' };
  } catch (error) {
    // A contract in an old link may have lost its package, which says nothing of the customer's others.
    if (isFailure(error, 'refused')) return objId === undefined ? { kind: 'not-registered' } : loadDetail();
    throw error;
  }
}

export async function startChange(
  status: Change,
  service: ServiceInfo,
  email: string,
  backTo = pathTo('info-detail-v2') + location.search,
) {
  const { objectId, contractNo, subServiceId } = service;
  if (objectId === undefined) throw new ApiFailure('server');
  const isCurrent = watchScreen();
  const check = await checkContract(objectId);
  if (!isCurrent()) return;
  if (outcomeOf(check, userPhone.value).next !== 'package') return explainCheck(check, contractNo);
  beginPurchase({ checked: { objId: objectId, contractNo, current: check.data } });
  navigateWithBack(
    withQuery(pathTo('package-v2'), {
      status,
      phone: userPhone.value,
      email,
      objID: objectId,
      SubServiceId: subServiceId,
    }),
    backTo,
  );
}

let cancelPasswordChange = () => {};

/** The row stays usable meanwhile: a host may close its screen without ever answering. */
export async function changePassword(contractNo: string) {
  cancelPasswordChange();
  const request = send(verifyAccount, { actionType: `${settings.names.svc}_go_change_password`, contractNo });
  cancelPasswordChange = request.cancel;
  const outcome = await request;
  if (!outcome.ok && outcome.code === 'CANCELLED') return;
  const ours =
    outcome.value?.verify === VERIFIED
      ? 'Yêu cầu đổi mật khẩu đã được gửi.'
      : 'Chưa gửi được yêu cầu đổi mật khẩu. Quý khách vui lòng thử lại.';
  await notify(outcome.value?.message || ours);
}
