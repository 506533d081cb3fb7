import type { Context as HonoContext } from 'hono';
import { optional, string, type, unknown, type Infer, type Struct } from 'superstruct';
import type { Context } from '../services';
import { badRequest, bodyOf } from './answers';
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
  name: 'none' | 'web token' | 'app token' | 'refresh token' | 'link token' | 'tracking token' | 'signature';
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

export const BODY_LIMIT = 32 * 1024;

export const anyone: Guard<object> = { name: 'none', check: () => Promise.resolve({}) };

/** The data of a call that takes none. */
export const Nothing = type({});

/** An action that runs outside a transaction. What it returns is the answer's `detail`. */
export function read<Data, Schema, Caller = SignedIn>(
  shape: Struct<Data, Schema>,
  run: (data: Data, call: Call<Caller>) => unknown,
): Action<Caller> {
  return {
    shape: shape as Struct,
    run: async (data, call) => bodyOf(await run(readAs(shape, data), call)),
  };
}

/** A POST of `{type_request, data}`. */
export function events<Caller extends object>(
  path: string,
  guard: Guard<Caller>,
  actions: Record<string, Action<Caller>>,
): Route {
  return { method: 'POST', path, guard, bodyLimit: BODY_LIMIT, actions };
}

/** A POST whose whole body is the action's data. */
export function post<Caller extends object>(
  path: string,
  guard: Guard<Caller>,
  action: Action<Caller>,
): Route {
  return { method: 'POST', path, guard, bodyLimit: BODY_LIMIT, action };
}

/** For uploads, downloads and answers of another form. `path` may hold `:name` segments. */
export function raw<Caller extends object>(
  { method, path, bodyLimit = BODY_LIMIT }: Pick<Route, 'method' | 'path'> & { bodyLimit?: number },
  guard: Guard<Caller>,
  respond: (call: Call<Caller>) => Promise<Response>,
): Route {
  return { method, path, guard, bodyLimit, respond };
}

const Event = type({ type_request: string(), data: optional(unknown()) });

/** Spares a well-formed call the validator, which is there to say what is wrong with any other. */
const isEvent = (body: unknown): body is Infer<typeof Event> =>
  typeof (body as { type_request?: unknown } | null)?.type_request === 'string';

/** Answers a call that the route's own guard has let through. */
export async function dispatch(route: Route, guarded: Call<object>): Promise<Response> {
  // The constructors above tie each guard to its actions; a list of routes cannot keep that type.
  const call = guarded as never;
  const { http } = guarded;
  if (route.respond) return route.respond(call);
  const body = parseJson(await bodyText(http));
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
  }
}
