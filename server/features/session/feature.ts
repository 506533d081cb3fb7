import { SUCCESS } from '../../../src/contract/envelope';
import type { Customer } from '../../../src/contract/session';
import * as calls from '../../../src/contract/session';
import { rememberCustomer } from '../../platform/auth/customers';
import { profileOf, versionOf } from '../../platform/auth/guards';
import type { Claims } from '../../platform/auth/token-reader';
import { signToken } from '../../platform/auth/tokens';
import { HOUR, MINUTE } from '../../platform/clock';
import { offersAutoPay } from '../../platform/config';
import type { Database } from '../../platform/database/tables';
import type { Feature } from '../../platform/feature';
import { SUCCESS_MESSAGE } from '../../platform/http/answers';
import { change, read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { hasDistricts } from '../locations/units';
import { firstReads } from './first-reads';

const WEB_TOKEN_LIFETIME = 30 * MINUTE;
const SESSION_LIFETIME = 12 * HOUR;

async function issueTokens(services: Services, claims: Claims, sessionMs: number) {
  const carried = { appVersion: versionOf(claims) };
  return {
    status: SUCCESS,
    msg: SUCCESS_MESSAGE,
    token: await signToken(services, 'web', claims.sub, WEB_TOKEN_LIFETIME, carried),
    refresh_token: await signToken(services, 'refresh', claims.sub, sessionMs, carried),
  };
}

const signIn = change(calls.signIn, async ({ reads }, call) => {
  await rememberCustomer(call, call.claims);
  return {
    ...(await issueTokens(call, call.claims, SESSION_LIFETIME)),
    answers: reads && (await firstReads(reads, { ...call, appVersion: versionOf(call.claims) })),
  };
});

// The new refresh token ends when the old one would have, so a stolen one cannot be kept alive.
const refresh = read(calls.refresh, (_data, call) =>
  issueTokens(call, call.claims, call.claims.exp * 1000 - Date.now()),
);

type ListContracts = (db: Database, customerId: string) => Promise<{ id: number; number: string }[]>;

const describeCustomer =
  (listContracts: ListContracts) =>
  async (_data: object, call: Call): Promise<Customer> => {
    const customer = await profileOf(call);
    const contracts = await listContracts(call.db, customer.id);
    return {
      customerId: customer.id,
      fullname: customer.fullname,
      phone: customer.phone,
      address: customer.address,
      is_account_test: customer.is_test === 1,
      appVersion: call.appVersion,
      listContract: contracts.map(({ id, number }) => ({ contractId: id, contractNo: number })),
      email: customer.email,
      capabilities: [
        'order_state',
        'hand_over',
        'company_invoice',
        'address_edit',
        'gift_list',
        'photo_thumbnail',
        'no_doubles',
        'list_price',
        'promo_code',
        'trial',
        'last_invoice',
        ...(offersAutoPay(call.config) ? ['auto_pay'] : []),
        ...((await hasDistricts(call)) ? [] : ['no_districts']),
      ],
    };
  };

/** The contracts belong to the seller of subscriptions, so `app.ts` hands their list in. */
export const sessionFeature = (listContracts: ListContracts): Feature => ({
  handlers: [
    signIn,
    refresh,
    read(calls.getInfo, describeCustomer(listContracts)),
    read(calls.getPlainInfo, describeCustomer(listContracts)),
  ],
});
