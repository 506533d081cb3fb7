import type { Struct } from 'superstruct';
import { fieldsOf } from '../../src/contract/bridge/catalogue';
import type { AnyMessage } from '../../src/contract/bridge/message';
import { sampleBill, samplePaymentV1, samplePaymentV2 } from '../../src/contract/bridge/sample-payments';

export const SHAKE_GAME = { duration: 15, max_shake: 5, animation_shake: 3 };

const BY_NAME: Record<string, unknown> = {
  ...SHAKE_GAME,
  data: samplePaymentV2,
  dataAction: 'HOME',
  contractId: '1',
  contractNo: 'MAU000001',
  phone: '0900000000',
  isOccupy: true,
};
const BY_KIND: Record<string, unknown> = { PaymentV1: samplePaymentV1, NewBill: sampleBill };

function sample(name: string, field: Struct): unknown {
  const allowed: unknown[] = field.type === 'enums' ? Object.values(field.schema as object) : [];
  const text = name === 'url' ? `${location.origin}/manifest.json` : 'mẫu';
  return [...allowed, BY_KIND[field.type], BY_NAME[name], text].find((one) => field.is(one));
}

/** Parameters that fit the message, for a developer to edit. */
export function sampleParams({ params }: AnyMessage) {
  const samples: Record<string, unknown> = {};
  for (const [name, field] of fieldsOf(params)) if (!field.is(undefined)) samples[name] = sample(name, field);
  return samples;
}
