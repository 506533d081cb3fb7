import { unknown } from 'superstruct';
import {
  ALREADY_DECIDED,
  decideIncident,
  getIncident,
  NO_INCIDENT,
  type Decision,
  type Incident,
} from '../../src/contract/incident';
import { isRecord } from '../../src/contract/json';
import { readDetail } from '../../src/http/answer';
import { ApiFailure, isFailure } from '../../src/http/failure';
import { postCall } from '../../src/http/post';
import { decodeJwt } from '../../src/session/jwt';

export interface Link {
  token: string;
  /** As the token spells it. */
  incident_id: string | number;
}

/** Why a link cannot be used. */
export type DeadEnd = 'bad-link' | 'expired';

/** Undefined for a token that names no incident. */
export function readLink(token: string): Link | undefined {
  const id = decodeJwt(token)?.incident_id;
  return typeof id === 'number' || (typeof id === 'string' && id) ? { token, incident_id: id } : undefined;
}

/** Only the server's own word ends a link. A fault of the network, a proxy or the server never does. */
function deadEndOf(error: unknown): DeadEnd | undefined {
  if (!(error instanceof ApiFailure) || !error.answer) return undefined;
  const { detail } = error.answer;
  const reason = isRecord(detail) && detail.reason;
  if (reason === NO_INCIDENT) return 'bad-link';
  return reason === ALREADY_DECIDED || error.httpStatus === 401 || error.httpStatus === 403
    ? 'expired'
    : undefined;
}

async function readIncident({ token, incident_id }: Link) {
  return readDetail(getIncident, await postCall(getIncident, { incident_id }, { token }));
}

export async function loadIncident(link: Link | undefined): Promise<Incident | DeadEnd> {
  try {
    return link ? await readIncident(link) : 'bad-link';
  } catch (error) {
    const end = deadEndOf(error);
    if (end || isFailure(error, 'refused')) return end ?? 'expired';
    throw error;
  }
}

/** Safe to repeat, since a server takes one decision only. Any other refusal is thrown, and may be put right. */
export async function decide(
  { token, incident_id }: Link,
  state_code: Decision,
  note: string,
): Promise<'recorded' | DeadEnd> {
  try {
    readDetail(decideIncident, await postCall(decideIncident, { incident_id, state_code, note }, { token }));
    return 'recorded';
  } catch (error) {
    const end = deadEndOf(error);
    if (end) return end;
    throw error;
  }
}
