// How MoMo's API v2 signs its messages.
import { createHmac } from 'node:crypto';
import type { MomoAccount } from '../../platform/gateway-accounts';
import { isSameSignature } from './gateway';

export const momoPath = (call: 'create' | 'query' | 'refund' | 'refund/query') => `/v2/gateway/api/${call}`;

/** Each message signs `accessKey` and these fields, as `name=value` joined with `&`, and nothing is escaped. */
const SIGNED = {
  create: 'amount extraData ipnUrl orderId orderInfo partnerCode redirectUrl requestId requestType',
  notice:
    'amount extraData message orderId orderInfo orderType partnerCode payType requestId responseTime resultCode transId',
  query: 'orderId partnerCode requestId',
  refund: 'amount description orderId partnerCode requestId transId',
  'refund/query': 'orderId partnerCode requestId',
};
type Message = keyof typeof SIGNED;
type Fields = Record<string, string | number | undefined>;

function signatureOf({ accessKey, secret }: MomoAccount, message: Message, fields: Fields): string {
  const pairs = SIGNED[message].split(' ').map((name) => `${name}=${fields[name] ?? ''}`);
  return createHmac('sha256', secret)
    .update([`accessKey=${accessKey}`, ...pairs].join('&'))
    .digest('hex');
}

export function signMessage(account: MomoAccount, message: Message, fields: Fields): Fields {
  const all = { partnerCode: account.partnerCode, ...fields };
  return { ...all, signature: signatureOf(account, message, all) };
}

export const isSignedFor = (account: MomoAccount, message: Message, fields: Fields) =>
  fields.partnerCode === account.partnerCode &&
  [account, { ...account, ...account.previous }].some((keys) =>
    isSameSignature(String(fields.signature), signatureOf(keys, message, fields)),
  );
