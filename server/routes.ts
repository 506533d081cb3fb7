import type { Caller } from '../src/contract/call';
import { overrideOf, ownPath, toOurNames, toTheirNames } from '../src/contract/overrides';
import type { CallOverride, Settings } from '../src/contract/settings';
import { admitted } from './features/collaborator/admission';
import { withFileToken } from './features/collaborator/file-tokens';
import { withKey } from './operator/keys';
import { signedByGateway } from './orders/webhook';
import { signedIn, withAppToken, withRefreshToken, withTrackingToken } from './platform/auth/guards';
import { withLink } from './platform/auth/links';
import type { Feature } from './platform/feature';
import type { Callers } from './platform/http/callers';
import { anyone, BODY_LIMIT, type Action, type Guard, type Route } from './platform/http/route';
import { withRole } from './staff/guard';

/** The guard of each `caller` in the table of calls. */
const guards: { [Who in Caller]: Guard<Callers[Who]> } = {
  anyone,
  customer: signedIn,
  collaborator: admitted,
  'app token': withAppToken('token'),
  'app bearer': withAppToken('bearer'),
  'refresh token': withRefreshToken,
  'slip link': withLink('slip', 'bearer'),
  'incident link': withLink('incident', 'token'),
  'report link': withFileToken('report'),
  'photo link': withFileToken('photo'),
  'tracking token': withTrackingToken,
  // Its signature is among its fields. The handler checks it, since each gateway has its own way to be refused.
  gateway: { ...anyone, name: 'signature' },
  staff: withRole('staff'),
  catalogue: withRole('catalogue'),
  support: withRole('support'),
  finance: withRole('finance'),
  admin: withRole('admin'),
  operator: withKey,
  'signed webhook': signedByGateway,
};

/** The server speaks the names that the pages have been told to expect. */
function underOwnNames(action: Action<never>, override: CallOverride | undefined): Action<never> {
  if (!override) return action;
  const run: typeof action.run = async (data, call) =>
    toTheirNames(await action.run(toOurNames(data, override.request), call), override.answer) as object;
  return { ...action, run };
}

/** Every route of these features. Entries with a `type_request` share their path's route. */
export function listRoutes(settings: Settings, features: Record<string, Feature>): Route[] {
  const routes = new Map<string, Route>();
  const handlers = Object.values(features).flatMap((feature) => feature.handlers ?? []);
  for (const { entry, action: standard, respond, bodyLimit = BODY_LIMIT } of handlers) {
    const { method = 'POST', event } = entry;
    const action = standard && underOwnNames(standard, overrideOf(entry, settings));
    // `api.ocr` may be a full address, of which this server answers the path.
    const path = new URL(ownPath(entry, settings), 'http://localhost').pathname;
    const route: Route = { method, path, guard: guards[entry.caller], bodyLimit };
    const key = `${method} ${path}`;
    const earlier = routes.get(key);
    if (earlier && !(event && earlier.actions && !earlier.actions[event] && earlier.guard === route.guard)) {
      throw new Error(`Two handlers claim ${key}`);
    }
    routes.set(
      key,
      event && action
        ? { ...route, actions: { ...earlier?.actions, [event]: action } }
        : { ...route, action, respond },
    );
  }
  return [...routes.values()];
}
