// A page asks for its first reads with its sign-in. Tests count those too, and have the page make alone any that they answer.
import type { Route } from '@playwright/test';
import { findCall } from '../../../src/contract/calls';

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
