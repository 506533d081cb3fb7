import { randomUUID } from 'node:crypto';
import type { Persona } from '../../src/contract/sandbox';
import * as calls from '../../src/contract/sandbox';
import { sendErrors, sendEvents } from '../../src/contract/telemetry';
import { findCustomer } from '../platform/auth/customers';
import { expireTokens, signToken } from '../platform/auth/tokens';
import { DAY } from '../platform/clock';
import { badRequest } from '../platform/http/answers';
import { change } from '../platform/http/read';
import { sampleCustomer } from './samples/seed';
import type { Context } from '../platform/services';
import { samplesOf } from './samples/by-feature';

/** The two that people want first lead the list. */
export function listPersonas(context: Context): Persona[] {
  const rank = (id: string) => ['active', 'new'].indexOf(id);
  return samplesOf(context)
    .flatMap(([, { personas = {} }]) => Object.entries(personas))
    .map(([id, description]) => ({ id, description }))
    .sort((a, b) => rank(b.id) - rank(a.id));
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

export const issueAppToken = change(calls.issueToken, async (request, call) => {
  const { id, phone, fullname } = await (request.customerId
    ? knownCustomer(call, request.customerId)
    : personaCustomer(call, request.persona, request.fresh));
  const claims = { appVersion: request.appVersion, phone, fullname, is_account_test: true };
  const { origin } = new URL(call.http.req.url);
  return {
    token: await signToken(call, 'app', id, request.expiresIn * 1000, claims),
    customerId: id,
    phone,
    fullname,
    tracking: {
      trackingSessionId: randomUUID(),
      trackingHiToken: await signToken(call, 'tracking', id, DAY),
      trackingAppKey: 'sandbox',
      trackingUserUrl: origin + sendEvents.path,
      trackingErrorUrl: origin + sendErrors.path,
    },
  };
});

export const expire = change(calls.expireTokens, async ({ customerId, token }, call) =>
  expireTokens(call, token, (await knownCustomer(call, customerId)).id),
);
