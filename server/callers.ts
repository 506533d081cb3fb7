import type { Caller } from '../src/contract/call';
import { signedIn, withAppToken, withRefreshToken, withTrackingToken } from './platform/auth/guards';
import { withLink } from './platform/auth/links';
import { admitted } from './features/collaborator/admission';
import { withFileToken } from './features/collaborator/file-tokens';
import { withRole } from './staff/guard';
import { anyone, type Call, type Guard } from './platform/http/route';
import { signedByGateway } from './orders/webhook';

/** The guard of each `caller` in the table of calls. */
export const guards = {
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
  support: withRole('support'),
  finance: withRole('finance'),
  admin: withRole('admin'),
  'signed webhook': signedByGateway,
} satisfies Record<Caller, Guard<object>>;

/** A request, with what that caller's guard learns. */
export type CallBy<Who extends Caller> = Call<Awaited<ReturnType<(typeof guards)[Who]['check']>>>;
