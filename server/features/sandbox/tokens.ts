import { randomUUID } from 'node:crypto';
import { boolean, defaulted, enums, number, optional, size, string, type } from 'superstruct';
import type { Persona, TokenAnswer } from '../../../src/contract/sandbox';
import { findCustomer } from '../../auth/customers';
import { expireTokens, signToken } from '../../auth/tokens';
import { DAY } from '../../clock';
import { partsOf } from '../../feature-parts';
import { badRequest, WholeAnswer } from '../../http/answers';
import { read, type Call } from '../../http/route';
import { sampleCustomer } from '../../sandbox/samples';
import type { Context } from '../../services';
import { ERRORS_PATH, EVENTS_PATH } from '../telemetry/paths';

const TokenRequest = type({
  persona: defaulted(string(), 'new'),
  fresh: defaulted(boolean(), false),
  customerId: optional(string()),
  appVersion: defaulted(size(string(), 0, 40), '9.1.0'),
  expiresIn: defaulted(size(number(), -1e9, 1e9), DAY / 1000),
});

/** The two that people want first lead the list. */
export function listPersonas({ features }: Context): Persona[] {
  const rank = (id: string) => ['active', 'new'].indexOf(id);
  return Array.from(partsOf(features, 'personas'), ([id, description]) => ({ id, description })).sort(
    (a, b) => rank(b.id) - rank(a.id),
  );
}

async function knownCustomer({ db }: Context, id: string) {
  const customer = await findCustomer(db, id);
  if (!customer) throw badRequest('Không có khách hàng mẫu nào mang customerId này.');
  return customer;
}

function personaCustomer(context: Context, persona: string, fresh: boolean) {
  const ids = listPersonas(context).map(({ id }) => id);
  if (!ids.includes(persona)) throw badRequest(`Trường persona phải là một trong: ${ids.join(', ')}.`);
  return sampleCustomer(context, persona, fresh);
}

export const issueAppToken = read(TokenRequest, async (request, call: Call<object>) => {
  const { id, phone, fullname } = await (request.customerId
    ? knownCustomer(call, request.customerId)
    : personaCustomer(call, request.persona, request.fresh));
  const claims = { appVersion: request.appVersion, phone, fullname, is_account_test: true };
  const { origin } = new URL(call.http.req.url);
  return new WholeAnswer({
    token: await signToken(call, 'app', id, request.expiresIn * 1000, claims),
    customerId: id,
    phone,
    fullname,
    tracking: {
      trackingSessionId: randomUUID(),
      trackingHiToken: await signToken(call, 'tracking', id, DAY),
      trackingAppKey: 'sandbox',
      trackingUserUrl: origin + EVENTS_PATH,
      trackingErrorUrl: origin + ERRORS_PATH,
    },
  } satisfies TokenAnswer);
});

export const expire = read(
  type({ customerId: string(), token: enums(['app', 'web', 'refresh']) }),
  async ({ customerId, token }, call: Call<object>) =>
    expireTokens(call, token, (await knownCustomer(call, customerId)).id),
);
