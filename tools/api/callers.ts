import type { Caller } from '../../src/contract/call';
import { STAFF_COOKIE } from '../../src/contract/staff';

const header = (name: string, description: string) => ({ type: 'apiKey', in: 'header', name, description });
const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description });

export const SECURITY_SCHEMES = {
  webToken: header('Token', 'The web token from sign-in.'),
  appToken: header('Token', 'The host app’s token.'),
  appBearer: bearer('The host app’s token.'),
  refreshToken: header('Token', 'The refresh token from sign-in.'),
  slipLink: bearer('The token of a delivery slip’s link.'),
  incidentLink: header('Token', 'The token of an incident’s link.'),
  fileLink: { type: 'apiKey', in: 'query', name: 'token', description: 'The token for that one file.' },
  trackingToken: header('Token', 'The host’s `trackingHiToken`.'),
  staffSession: {
    type: 'apiKey',
    in: 'cookie',
    name: STAFF_COOKIE,
    description: 'From signing in to the staff console.',
  },
  operatorKey: bearer('A key from `telco-webview key add`.'),
  webhookSignature: header(
    'X-Webhook-Signature',
    'HMAC-SHA256 of `X-Webhook-Timestamp`, a dot and the body.',
  ),
};

/** What each caller sends. None where the proof is in the request's own fields, or none is needed. */
export const CREDENTIALS: Record<Caller, (keyof typeof SECURITY_SCHEMES)[]> = {
  anyone: [],
  customer: ['webToken', 'appBearer'],
  collaborator: ['webToken', 'appBearer'],
  'app token': ['appToken'],
  'app bearer': ['appBearer'],
  'refresh token': ['refreshToken'],
  'slip link': ['slipLink'],
  'incident link': ['incidentLink'],
  'report link': ['fileLink'],
  'photo link': ['fileLink'],
  'tracking token': ['trackingToken'],
  gateway: [],
  support: ['staffSession'],
  finance: ['staffSession'],
  catalogue: ['staffSession'],
  staff: ['staffSession'],
  admin: ['staffSession'],
  operator: ['operatorKey'],
  'signed webhook': ['webhookSignature'],
};
