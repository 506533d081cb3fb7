import { array, enums, optional, record, size, string, type, unknown } from 'superstruct';
import { defineCall, Nothing } from './call';
import { maybe, numeric } from './fields';

export const MiniAppAnswer = type({
  status: maybe(numeric),
  data: unknown(),
  metaData: maybe(type({ status_code: maybe(numeric) })),
});

export const PERMISSION_REQUIRED = 20007;

const app_id = optional(size(string(), 1, 100));

export const getPermission = defineCall({
  purpose: 'learn whether a mini-app has permission',
  path: '{gateway}/in/{miniapp}/v1/get-permission',
  caller: 'app bearer',
  bare: true,
  request: type({ app_id }),
  answer: MiniAppAnswer,
});

export const setPermission = defineCall({
  purpose: 'give or refuse a mini-app permission',
  path: '{gateway}/in/{miniapp}/v1/set-permission',
  caller: 'app bearer',
  writes: true,
  bare: true,
  request: type({ app_id, status: enums(['accepted', 'denied']) }),
  answer: MiniAppAnswer,
});

export const getAccessToken = defineCall({
  purpose: 'sign in to a mini-app',
  path: '{gateway}/in/{miniapp}/v1/get-access-token',
  caller: 'app bearer',
  bare: true,
  request: type({ app_id }),
  answer: MiniAppAnswer,
});

export const jwks = defineCall({
  purpose: 'fetch the public keys that verify a mini-app’s access tokens, as a JSON Web Key Set',
  method: 'GET',
  path: '{gateway}/in/{miniapp}/v1/jwks',
  caller: 'anyone',
  optional: true,
  bare: true,
  request: Nothing,
  answer: type({ keys: array(record(string(), string())) }),
});
