import type { FirstCall } from '../../src/contract/call.ts';
import { findCall } from '../../src/contract/calls.ts';

/** The attribute from which a page's first script makes the call that routes.json names. */
export function firstCallAttribute(name: string): string {
  const call = findCall(name);
  if (!call || call.writes)
    throw new Error(`firstCalls names ${name}, which is no read in the table of calls.`);
  const { path, event, since, phoneField } = call;
  const json = JSON.stringify({ path, event, since, phoneField } satisfies FirstCall);
  return ` data-first-call='${json}'`;
}
