import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import {
  ALREADY_DECIDED,
  Incident,
  incidentPath,
  NO_INCIDENT,
  type Decision,
} from '../../src/contract/incident';
import { isRecord, type Shape } from '../../src/contract/json';
import { readDetail } from '../../src/http/answer';
import { ApiFailure, isFailure } from '../../src/http/failure';
import { post } from '../../src/http/post';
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

async function ask<T>({ token, incident_id }: Link, type_request: string, more: object, shape: Shape<T>) {
  const body = { type_request, data: { incident_id, ...more } };
  return readDetail(await post(incidentPath(settings), body, { token }), shape);
}

export async function loadIncident(link: Link | undefined): Promise<Incident | DeadEnd> {
  try {
    return link ? await ask(link, 'get_detail_ticket', {}, Incident) : 'bad-link';
  } catch (error) {
    const end = deadEndOf(error);
    if (end || isFailure(error, 'refused')) return end ?? 'expired';
    throw error;
  }
}

/** Safe to repeat, since a server takes one decision only. Any other refusal is thrown, and may be put right. */
export async function decide(link: Link, state_code: Decision, note: string): Promise<'recorded' | DeadEnd> {
  try {
    await ask(link, 'confirm_ticket', { state_code, note }, unknown());
    return 'recorded';
  } catch (error) {
    const end = deadEndOf(error);
    if (end) return end;
    throw error;
  }
}
