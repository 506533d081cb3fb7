import { array } from 'superstruct';
import { isFailure } from 'telco-webview/kit';
import {
  ALREADY_DECIDED,
  decideIncident,
  getIncident,
  NO_INCIDENT,
  StandingVerdict,
  Verdict,
  type Incident,
} from '../../src/contract/incident';
import { isRecord, readAs } from '../../src/contract/json';
import { readDetail } from '../../src/http/answer';
import { ApiFailure } from '../../src/http/failure';
import { postCall } from '../../src/http/post';
import { decodeJwt } from '../../src/session/jwt';
import { isLinkRejected } from '../../src/shell/link-token';
import { readStored, writeStored } from '../../src/storage/json';
import { sessionStore } from '../../src/storage/stores';

export interface Link {
  token: string;
  /** As the token spells it. */
  incident_id: string | number;
}

export type Ending =
  | { end: 'recorded'; verdict: Verdict }
  /** `overruled`: this person has sent a verdict, and it came too late. */
  | { end: 'decided'; verdict: StandingVerdict; overruled: boolean }
  /** `unclear` is an incident that is closed, perhaps by this person's own verdict whose answer was lost. */
  | { end: 'bad-link' | 'expired' | 'unclear' };

/** Undefined for a token that names no incident. */
export function readLink(token: string): Link | undefined {
  const id = decodeJwt(token)?.incident_id;
  return typeof id === 'number' || (typeof id === 'string' && id) ? { token, incident_id: id } : undefined;
}

const sentKey = (link: Link) => `incident_sent_${link.incident_id}`;
/** The verdicts that this page has sent without hearing back. They outlive a reload. */
const unanswered = (link: Link) => readStored(sessionStore, sentKey(link), array(Verdict)) ?? [];

/** What a closed incident means to somebody who has sent these verdicts, and perhaps one more just now. */
function closed(detail: unknown, sent: Verdict[], isDeciding = false): Ending {
  const stands = readAs(StandingVerdict, detail);
  if (!stands) return { end: sent.length ? 'unclear' : 'expired' };
  const own = sent.find(({ state_code, note }) => state_code === stands.state_code && note === stands.note);
  return own
    ? { end: 'recorded', verdict: own }
    : { end: 'decided', verdict: stands, overruled: isDeciding || sent.length > 0 };
}

/** Only the server's own word ends a link. A fault of the network, a proxy or the server never does. */
function endingOf(error: unknown, sent: Verdict[], isDeciding = false): Ending | undefined {
  const detail = error instanceof ApiFailure && error.answer?.detail;
  const reason = isRecord(detail) && detail.reason;
  if (reason === NO_INCIDENT) return { end: 'bad-link' };
  if (reason === ALREADY_DECIDED) return closed(detail, sent, isDeciding);
  return isLinkRejected(error) ? { end: 'expired' } : undefined;
}

export async function loadIncident(link: Link | undefined): Promise<{ incident: Incident } | Ending> {
  if (!link) return { end: 'bad-link' };
  try {
    const { token, incident_id } = link;
    return { incident: readDetail(getIncident, await postCall(getIncident, { incident_id }, { token })) };
  } catch (error) {
    const sent = unanswered(link);
    const ending = endingOf(error, sent) ?? (isFailure(error, 'refused') && closed(undefined, sent));
    if (ending) return ending;
    throw error;
  }
}

/** Safe to repeat, since a server takes one decision only. Any other refusal is thrown, and may be put right. */
export async function decide(link: Link, verdict: Verdict): Promise<Ending> {
  const { token, incident_id } = link;
  const earlier = unanswered(link);
  writeStored(sessionStore, sentKey(link), [...earlier, verdict]);
  try {
    readDetail(decideIncident, await postCall(decideIncident, { incident_id, ...verdict }, { token }));
    sessionStore.remove(sentKey(link));
    return { end: 'recorded', verdict };
  } catch (error) {
    const ending = endingOf(error, earlier, true);
    if (ending ?? isFailure(error, 'refused')) writeStored(sessionStore, sentKey(link), earlier);
    if (ending) return ending;
    throw error;
  }
}
