// The reads that a page asks for with its sign-in, which saves a slow network a round trip.
import { findCall } from '../../../src/contract/calls';
import { Refusal } from '../../platform/http/answers';
import type { Call } from '../../platform/http/route';

/** What that call would answer to no data. Null leaves the page to make it, and to meet its fault there. */
async function answerOf(name: string, call: Call): Promise<object | null> {
  const wanted = findCall(name);
  if (wanted?.caller !== 'customer' || wanted.writes) return null;
  const handlers = Object.values(call.features).flatMap((feature) => feature.handlers ?? []);
  const action = handlers.find(({ entry }) => entry === wanted)?.action;
  try {
    return (await action?.run({}, call as never)) ?? null;
  } catch (error) {
    return error instanceof Refusal && error.httpStatus === 200 ? error.body : null;
  }
}

export const firstReads = (names: string[], call: Call) =>
  Promise.all(names.map((name) => answerOf(name, call)));
