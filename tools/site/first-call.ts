import type { FirstCall } from '../../src/contract/call.ts';
import { findCall } from '../../src/contract/calls.ts';
import type { PagesBundle } from '../pages/bundle.ts';

function firstCall(listed: string | Omit<FirstCall, 'path'>): FirstCall {
  const { name, ...more } = typeof listed === 'string' ? { name: listed } : listed;
  const call = findCall(name);
  if (!call || call.writes)
    throw new Error(`A routes.json names ${name}, which is no read in the table of calls.`);
  const { path, event, since, phoneField } = call;
  return { name, path, event, since, phoneField, ...more };
}

/** The attribute from which a page's first script makes the calls that routes.json names. */
export function firstCallsOf({ prefetch, firstCalls }: PagesBundle['routes'][number], view: string) {
  const listed = prefetch?.calls ?? [firstCalls?.[view] ?? []].flat();
  const json = JSON.stringify(listed.map(firstCall)).replace(/[&']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return listed.length ? ` data-first-calls='${json}'` : '';
}
