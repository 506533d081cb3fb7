import type { Context as HonoContext } from 'hono';
import { optional, string, type, unknown, type Infer, type Struct } from 'superstruct';
import type { ApiCall } from '../../../src/contract/call';
import type { Context } from '../services';
import { badRequest } from './answers';
import { bodyText, parseJson, readAs } from './body';
import { sendJson } from './send';

/** What a guard gives where its credential is a customer's. Such calls count against that customer's rate limit. */
export interface Identified {
  /** `profileOf` reads the rest. */
  customer: { id: string };
}

export interface SignedIn extends Identified {
  appVersion: string;
}

/** One request, with what its guard learnt about the caller. */
export type Call<Caller = SignedIn> = Context & { http: HonoContext } & Caller;

/** Decides who is calling, or throws a refusal. */
export interface Guard<Caller> {
  /** The credential that it asks for. */
  name:
    | 'none'
    | 'web token'
    | 'app token'
    | 'refresh token'
    | 'link token'
    | 'tracking token'
    | 'staff session'
    | 'operator key'
    | 'signature';
  check(call: Call<object>): Promise<Caller>;
}

/** Takes a request's unchecked data, and gives the whole answer's body. */
export interface Action<Caller = SignedIn> {
  shape: Struct;
  run: (data: unknown, call: Call<Caller>) => Promise<object>;
}

export interface Route {
  method: 'GET' | 'POST';
  path: string;
  guard: Guard<object>;
  /** Bytes. */
  bodyLimit: number;
  /** By `type_request`, on a path that takes `{type_request, data}`. */
  actions?: Record<string, Action<never>>;
  /** On a path that takes a plain JSON body. */
  action?: Action<never>;
  /** On a path that reads the request and writes the response itself. */
  respond?: (call: Call<never>) => Promise<Response>;
}

/** What answers one entry of the table of calls: `action` for JSON, `respond` for anything else. */
export interface Handler extends Pick<Route, 'action' | 'respond'> {
  entry: ApiCall;
  bodyLimit?: number;
}

export const BODY_LIMIT = 32 * 1024;

export const anyone: Guard<object> = { name: 'none', check: () => Promise.resolve({}) };

const Event = type({ type_request: string(), data: optional(unknown()) });

/** Spares a well-formed call the validator, which is there to say what is wrong with any other. */
const isEvent = (body: unknown): body is Infer<typeof Event> =>
  typeof (body as { type_request?: unknown } | null)?.type_request === 'string';

/** Answers a call that the route's own guard has let through. */
export async function dispatch(route: Route, guarded: Call<object>): Promise<Response> {
  // `read`, `write` and `raw` tie each guard to its handlers; a list of routes cannot keep that type.
  const call = guarded as never;
  const { http } = guarded;
  if (route.respond) return route.respond(call);
  const body = route.method === 'GET' ? http.req.query() : parseJson(await bodyText(http));
  if (route.action) return sendJson(http, await route.action.run(body, call));
  const { type_request: name, data } = isEvent(body) ? body : readAs(Event, body);
  const action = route.actions && Object.hasOwn(route.actions, name) ? route.actions[name] : undefined;
  if (!action) throw badRequest('Trường type_request không hợp lệ.');
  http.set('action', name);
  return sendJson(http, await action.run(data ?? {}, call));
}

declare module 'hono' {
  interface ContextVariableMap {
    /** For the log: a `type_request` that we know, never the caller's own text. */
    action?: string;
    call?: Call<object>;
  }
}
