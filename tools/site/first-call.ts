import type { FirstCall } from '../../src/contract/call.ts';
import { findCall } from '../../src/contract/calls.ts';
import type { PagesBundle } from '../pages/bundle.ts';

function firstCall(name: string): FirstCall {
  const call = findCall(name);
  if (!call || call.writes)
    throw new Error(`A routes.json names ${name}, which is no read in the table of calls.`);
  const { path, event, since, phoneField } = call;
  return { name, path, event, since, phoneField };
}

/** The attributes from which a page's first script asks for the calls and the code that routes.json names. */
export function earlyRequests({ routes }: PagesBundle, entry: PagesBundle['routes'][number], view: string) {
  const { area, prefetch, firstCalls } = entry;
  const names = prefetch?.calls ?? [firstCalls?.[view] ?? []].flat();
  const calls = names.length ? ` data-first-calls='${JSON.stringify(names.map(firstCall))}'` : '';
  if (!prefetch) return calls;
  const next = routes.find(({ module }) => module === `routes/${area}/${prefetch.module}`);
  if (!next)
    throw new Error(`routes/${area}/routes.json prefetches ${prefetch.module}, but has no such module.`);
  return `${calls} data-prefetch="${next.chunk}"`;
}
