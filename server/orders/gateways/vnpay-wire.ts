// How VNPay 2.1.0 writes and signs its messages.
import { createHmac } from 'node:crypto';
import { readDate, VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { isSameSignature } from './gateway';

export const PAY_PATH = '/paymentv2/vpcpay.html';
export const API_PATH = '/merchant_webapi/api/transaction';

export type Fields = Record<string, string | number | undefined>;

/** `yyyyMMddHHmmss`, in Vietnam time. */
export const vnpayTime = (time: number) =>
  new Date(time + VIETNAM_OFFSET).toISOString().replace(/\D/g, '').slice(0, 14);

export const readVnpayTime = (text = '') =>
  readDate(text.replace(/^(....)(..)(..)(..)(..)(..)$/, '$1-$2-$3 $4:$5:$6'));

const hmac = (secret: string, text: string) => createHmac('sha512', secret).update(text).digest('hex');

function signedPart(fields: Fields, withEmpty = false): string {
  const signed = Object.entries(fields)
    .filter(
      ([name, value]) =>
        /^vnp_(?!SecureHash)/.test(name) && value !== undefined && (withEmpty || value !== ''),
    )
    .map(([name, value]): [string, string] => [name, String(value)]);
  const query = new URLSearchParams(signed);
  query.sort();
  return query.toString();
}

/** The query of a payment's address, a return or a notice. */
export const signQuery = (secret: string, fields: Fields) =>
  `${signedPart(fields)}&vnp_SecureHash=${hmac(secret, signedPart(fields))}`;

/** Undefined unless its signature is good. Some of VNPay's samples sign an empty field, and others leave it out. */
export function readQuery(secret: string, query: string): Record<string, string | undefined> | undefined {
  const fields = Object.fromEntries(new URLSearchParams(query));
  const texts = [signedPart(fields), signedPart(fields, true)];
  return texts.some((text) => isSameSignature(fields.vnp_SecureHash ?? '', hmac(secret, text)))
    ? fields
    : undefined;
}

const ASKED = 'RequestId Version Command TmnCode';
const ANSWERED =
  'ResponseId Command ResponseCode Message TmnCode TxnRef Amount BankCode PayDate TransactionNo TransactionType TransactionStatus OrderInfo';

/** The API's messages sign these fields, in this order, joined with bars. */
const SIGNED = {
  querydr: `${ASKED} TxnRef TransactionDate CreateDate IpAddr OrderInfo`,
  'querydr answer': `${ANSWERED} PromotionCode PromotionAmount`,
  refund: `${ASKED} TransactionType TxnRef Amount TransactionNo TransactionDate CreateBy CreateDate IpAddr OrderInfo`,
  'refund answer': ANSWERED,
};
type Message = keyof typeof SIGNED;

const hashOf = (secret: string, message: Message, fields: Fields) =>
  hmac(
    secret,
    SIGNED[message]
      .split(' ')
      .map((name) => fields[`vnp_${name}`] ?? '')
      .join('|'),
  );

export const signBody = (secret: string, message: Message, fields: Fields) => ({
  ...fields,
  vnp_SecureHash: hashOf(secret, message, fields),
});

export const isSigned = (secret: string, message: Message, fields: Fields) =>
  isSameSignature(String(fields.vnp_SecureHash), hashOf(secret, message, fields));
