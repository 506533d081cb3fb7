import { randomUUID } from 'node:crypto';
import type { ApiCall } from '../../src/contract/call';
import { readNumber } from '../../src/contract/fields';
import type { OrderStatus } from '../../src/contract/payment';
import type { Trial } from './trial';

interface Payload {
  order_id?: unknown;
  trans_id?: unknown;
  total_payment?: unknown;
  total_amount?: unknown;
}

interface Order<Request, Answer> {
  area: string;
  entry: ApiCall<Request, Answer>;
  data: Request;
  /** What the customer would have been shown. */
  price: number;
  status: (order_id_payment: string) => Promise<OrderStatus | undefined>;
}

const idOf = (payload: Payload | undefined) =>
  [payload?.order_id, payload?.trans_id]
    .map((id) => (typeof id === 'number' ? String(id) : id))
    .find((id): id is string => typeof id === 'string' && id !== '');

/** Places an order that is never paid, repeats its key, and gives its status. */
export async function checkOrder<Request extends object, Answer extends Payload>(
  trial: Trial,
  { area, entry, data, price, status }: Order<Request, Answer>,
): Promise<OrderStatus | undefined> {
  const options = { key: randomUUID(), mayRefuse: 'Try a customer who may order this.' };
  const payload = await trial.try(entry, data, options);
  if (!payload) return undefined;
  const expect = (
    what: string,
    holds: boolean,
    [field, expected, came]: [string, string, string],
    harm: string,
  ) => trial.expect(area, `${area}: ${what}`, holds ? [] : [{ field, expected, came }], harm);

  const id = idOf(payload);
  expect(
    'the payload’s order',
    !!id,
    ['detail.order_id', 'the order’s id', 'nothing'],
    'A payment whose result the app loses can never be looked up.',
  );
  const total = readNumber(payload.total_payment ?? payload.total_amount);
  expect(
    'the payload’s total',
    total === price,
    ['detail.total_payment', String(price), String(total ?? 'nothing')],
    'A customer is charged another amount than the one on screen.',
  );
  if (!id) return undefined;

  if (trial.target.settings.idempotencyKey) {
    const again = await trial.try(entry, data, options);
    expect(
      'a repeated Idempotency-Key',
      idOf(again) === id,
      ['detail.order_id', 'the first order’s', again ? 'another order' : 'no order'],
      'A retry on a bad network makes a second order, and both can be paid.',
    );
  } else trial.skip(area, `${area}: a repeated Idempotency-Key`, 'The setting idempotencyKey is off.');

  const unpaid = await status(id);
  if (unpaid) {
    const { payment_status: came } = unpaid;
    expect(
      'an unpaid order’s status',
      came === 'PENDING',
      ['detail.payment_status', 'PENDING', came.slice(0, 20)],
      came === 'SUCCESS'
        ? 'A customer who has not paid reads that the order is complete.'
        : 'A customer whose bank is slow reads that the payment failed, and pays again.',
    );
  }
  return unpaid;
}
