import { type, unknown } from 'superstruct';
import { maybe, numeric } from './fields';
import type { Settings } from './settings';

export type MiniAppCall = 'get-access-token' | 'get-permission' | 'set-permission';

/** Takes the app token as Bearer, and answers HTTP 401 when that has expired. */
export const miniAppPath = ({ api }: Settings, call: MiniAppCall) =>
  `${api.gateway}/in/${api.miniapp}/v1/${call}`;

export const MiniAppAnswer = type({
  status: maybe(numeric),
  data: unknown(),
  metaData: maybe(type({ status_code: maybe(numeric) })),
});

export const PERMISSION_REQUIRED = 20007;
