import type { Caller } from '../../../src/contract/call';
import type { Account } from '../../../src/contract/staff';
import type { AppUser } from '../auth/guards';
import type { LinkHolder } from '../auth/links';
import type { Call, Identified, SignedIn } from './route';

/** The holder of a link to one of a collaborator's files. */
export interface FileOwner {
  ownerId: string;
  name: string;
}

/** What the guard of each `caller` in the table of calls learns. The guards are listed in `server/routes.ts`. */
export interface Callers {
  anyone: object;
  customer: SignedIn;
  collaborator: SignedIn;
  'app token': AppUser;
  'app bearer': AppUser;
  'refresh token': AppUser;
  'slip link': LinkHolder;
  'incident link': LinkHolder;
  'report link': FileOwner;
  'photo link': FileOwner;
  'tracking token': Identified;
  gateway: object;
  staff: { staff: Account };
  catalogue: { staff: Account };
  support: { staff: Account };
  finance: { staff: Account };
  admin: { staff: Account };
  /** `account` is the key's name as the audit trail has it. */
  operator: { account: string };
  'signed webhook': object;
}

/** A request, with what that caller's guard learnt. */
export type CallBy<Who extends Caller> = Call<Callers[Who]>;
