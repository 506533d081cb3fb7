// The calls that routes.json names for a page, which its first script makes while the screen's code is still arriving.
import { appHas } from '../config/app-abilities';
import { apiUrl } from '../config/environment';
import { savesData } from '../config/save-data';
import { settings } from '../config/settings';
import { TIMINGS, wait } from '../config/timings';
import type { FirstCall } from '../contract/call';
import { callBody, callPath } from '../contract/endpoint';
import { isRecord } from '../contract/json';
import { postEarly, preflight, type RequestHeaders } from '../http/middleware';

/** Either its `answer` came with the sign-in's, or it has been `sent`. */
export interface MadeCall {
  call: FirstCall;
  data: object;
  headers: RequestHeaders;
  answer?: unknown;
  sent?: Promise<Response>;
}

type Device = Record<string, unknown>;

/** The calls are for the next screen, or else for this one, where a query may change what it asks for. */
function wantedCalls(): FirstCall[] {
  const { firstCalls: json = '[]', prefetch } = document.documentElement.dataset;
  const calls = JSON.parse(json) as FirstCall[];
  if (prefetch) return savesData() ? [] : calls;
  const query = new URLSearchParams(location.search);
  query.delete('navigationType');
  if (!query.toString()) return calls.filter(({ given }) => !given);
  return calls
    .filter(({ given }) => given && /^\d{1,15}$/.test(query.get(given) ?? ''))
    .map((call) => (call.as ? { ...call, data: { [call.as]: Number(query.get(call.given ?? '')) } } : call));
}

/** An app that is too old must not make its call. */
const isAllowed = ({ since }: FirstCall, { appVersion }: Device = {}) =>
  !since || appHas(since, typeof appVersion === 'string' ? appVersion : '');

const urlOf = (call: FirstCall) => apiUrl(callPath(call, settings));

export function firstCalls(device: Promise<Device>) {
  const calls = wantedCalls();

  /** Where the app's version decides, sign-in waits a moment for it. A read that comes with sign-in takes no data. */
  async function nameToRead(call: FirstCall) {
    const told = call.since && (await Promise.race([device, wait(TIMINGS.appVersion)]));
    return isAllowed(call, told ?? undefined) && !call.data ? call.name : '';
  }

  async function make(call: FirstCall, headers: RequestHeaders, answer: unknown): Promise<MadeCall[]> {
    // Every call takes one step here, so that they leave in the order in which they are listed.
    const told: Device = await ((call.since ?? call.phoneField) ? device : Promise.resolve({}));
    if (!isAllowed(call, told)) return [];
    const data = call.phoneField ? { [call.phoneField]: told.phone_nb } : (call.data ?? {});
    if (isRecord(answer)) return [{ call, data, headers, answer }];
    const sent = postEarly(urlOf(call), callBody(call, data), headers);
    // A failure is for the screen to meet.
    sent.catch(() => undefined);
    return [{ call, data, headers, sent }];
  }

  return {
    /** The names of the calls whose answers may come with the sign-in's. */
    reads: async () => (calls.length ? Promise.all(calls.map(nameToRead)) : undefined),
    /** For while sign-in is under way. */
    prepare: () => new Set(calls.map(urlOf)).forEach(preflight),
    make: async (headers: RequestHeaders, answers: unknown[]) =>
      ([] as MadeCall[]).concat(
        ...(await Promise.all(calls.map((call, index) => make(call, headers, answers[index])))),
      ),
  };
}
