// A page asks for its first reads with its sign-in. Tests count those too, and have the page make alone any that they answer.
import type { Route } from '@playwright/test';
import { callPath } from '../../../src/contract/call';
import { findCall } from '../../../src/contract/calls';
import { signIn } from '../../../src/contract/session';

const eventOf = (name: string) => findCall(name)?.event;

/** The `type_request` of each read that a request's JSON asks for. */
export const readsIn = (body): string[] => (body?.reads ?? []).map(eventOf).filter(Boolean);

/** The same body, asking for nothing in place of each read that `isLeftOut` picks by its `type_request`. */
export const withoutReads = (body, isLeftOut: (event?: string) => boolean) => ({
  ...body,
  reads: body.reads?.map((name) => (isLeftOut(eventOf(name)) ? '' : name)),
});

export const signInWithout = (route: Route, isLeftOut: (event?: string) => boolean) =>
  route.fallback({ postData: JSON.stringify(withoutReads(route.request().postDataJSON(), isLeftOut)) });

/** The id of a customer's first contract, as a reminder's link has it. */
export async function contractIdOf({ origin, settings }, { token }): Promise<number> {
  const response = await fetch(origin + callPath(signIn, settings), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}`, Token: token },
    body: JSON.stringify({ reads: ['purchase.listContracts'] }),
  });
  return (await response.json()).answers[0].detail[0].ObjId;
}
