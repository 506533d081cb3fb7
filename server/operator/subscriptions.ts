import type { ApiCall } from '../../src/contract/call';
import * as calls from '../../src/contract/operator';
import { NAME_LIMIT, tidy } from '../../src/contract/rules/words';
import { refusal } from '../platform/http/answers';
import { readEmail, readPhone } from '../platform/http/customer-input';
import { read } from '../platform/http/read';
import { code, words } from '../platform/imports/cells';
import { optionalColumn } from '../platform/imports/columns';
import { deadline } from '../platform/imports/date-cells';
import { addSubscription } from '../sellers/subscription/add';
import { describeSubscription } from '../sellers/subscription/events';
import { phaseOf } from '../sellers/subscription/lifecycle';
import { setAutoPay } from '../sellers/subscription/mandate';
import * as operations from '../sellers/subscription/operations';
import { datedPeriods } from '../sellers/subscription/dated-periods';
import {
  subscriptionById,
  subscriptionOf,
  type CurrentSubscription,
} from '../sellers/subscription/subscriptions';
import { filledIn } from '../staff/audit';
import { readFields, refuseMistakes } from './fields';
import { operate, type OperatorCall } from './operate';

const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString());

function found(current: CurrentSubscription | undefined) {
  if (!current) throw operations.notFound();
  return current;
}

const standingOf = (current: CurrentSubscription, now: number) => ({
  subscription_id: current.id,
  version: current.version,
  status: current.status,
  package_id: current.package_id,
  phase: phaseOf(current, now),
  expires_at: iso(current.expires_at),
});

const standingNow = async ({ db, now }: OperatorCall, id: number) =>
  standingOf(found(await subscriptionById(db, id)), now);

/** A change to the subscription on `phone`. It answers with where the subscription then stands. */
export const onSubscription = <Request extends { phone: string; reason?: string }>(
  entry: ApiCall<Request, ReturnType<typeof standingOf>, 'operator'>,
  run: (call: OperatorCall, given: operations.Instruction, data: Request) => Promise<void>,
) =>
  operate(entry, async (data, call) => {
    const { id } = found(await subscriptionOf(call.db, readPhone(data.phone)));
    const reason = data.reason === undefined ? '' : filledIn(data.reason, 'lý do');
    await run(call, { id, account: call.account, reason }, data);
    return standingNow(call, id);
  });

const get = read(calls.getSubscription, async ({ phone }, call) => {
  const current = found(await subscriptionOf(call.db, readPhone(phone)));
  return {
    ...(await describeSubscription(call, current.id)),
    ...standingOf(current, call.now),
    periods: (await datedPeriods(call, current)).map((period) => ({
      kind: period.kind,
      order_code: period.order_code ?? '',
      package_id: period.package_id,
      starts_at: iso(period.starts_at),
      ends_at: iso(period.ends_at),
      refunded_at: iso(period.refunded_at),
    })),
  };
});

const AS_IN_A_FILE = {
  contract_no: optionalColumn(code),
  customer_id: optionalColumn(code),
  fullname: optionalColumn(words(NAME_LIMIT)),
  expires_at: optionalColumn(deadline),
};

const add = operate(calls.addSubscription, async (data, call) => {
  const mistakes: string[] = [];
  const { contract_no, customer_id, fullname, expires_at } = readFields(AS_IN_A_FILE, data, mistakes);
  if (mistakes.length) throw refuseMistakes(mistakes);
  const payer = contract_no ? { contract_no } : customer_id && { customer_id, fullname };
  if (!payer) throw refusal('Yêu cầu cần có contract_no hoặc customer_id.', { reason: 'INVALID' });
  const { package_id, months } = data;
  const id = await addSubscription(
    call,
    {
      phone: readPhone(data.phone),
      email: readEmail(data.email ?? ''),
      package_id,
      months,
      expires_at,
      payer,
    },
    { account: call.account, reason: tidy(data.reason ?? '') },
  );
  return standingNow(call, id);
});

export const subscriptionHandlers = [
  get,
  add,
  onSubscription(calls.activateSubscription, operations.activate),
  onSubscription(calls.extendSubscription, (call, given, { days }) =>
    operations.grantDays(call, given, days),
  ),
  onSubscription(calls.suspendSubscription, operations.suspend),
  onSubscription(calls.resumeSubscription, operations.resume),
  onSubscription(calls.terminateSubscription, operations.terminate),
  onSubscription(calls.setAutoPay, (call, given, { on }) => setAutoPay(call, given, on)),
  onSubscription(calls.changeLogin, (call, given, { new_phone }) =>
    operations.changeLogin(call, given, readPhone(new_phone)),
  ),
  onSubscription(calls.changeEmail, (call, given, { email }) =>
    operations.changeEmail(call, given, readEmail(email)),
  ),
  onSubscription(calls.moveSubscription, (call, given, { contract_no }) =>
    operations.move(call, given, contract_no.trim()),
  ),
];
