import {
  ALREADY_DECIDED,
  NO_INCIDENT,
  REASON_LIMIT,
  REJECTED,
  type Incident,
} from '../../../src/contract/incident';
import * as calls from '../../../src/contract/incident';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { tidy } from '../../../src/contract/rules/words';
import type { LinkHolder } from '../../platform/auth/links';
import type { Feature } from '../../platform/feature';
import { refusal } from '../../platform/http/answers';
import { change, read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { importIncidents } from './import-incidents';
import { findIncident, INCIDENT_LINK, incidentLinkKind } from './incidents';

async function openIncident(id: string, call: Call<LinkHolder>) {
  const incident = id === call.subject ? await findIncident(call, id) : undefined;
  if (!incident) throw refusal('Không tìm thấy sự cố của đường dẫn này.', { reason: NO_INCIDENT });
  if (!incident.decision) return incident;
  // With the verdict, so that a sender whose answer was lost can tell that it is their own, and anyone else what stands.
  throw refusal('Sự cố này đã được xác nhận.', {
    reason: ALREADY_DECIDED,
    state_code: incident.decision,
    note: incident.note,
    decided_at: incident.decided_at === null ? '' : formatDateTime(incident.decided_at),
  });
}

const getDetail = read(calls.getIncident, async (data, call): Promise<Incident> => {
  const incident_id = String(data.incident_id);
  const { name, description, occurred_at, customers } = await openIncident(incident_id, call);
  return {
    incident_id,
    name,
    description,
    t_occur: formatDateTime(occurred_at),
    info_num_customer: { num_customer_name: customers },
  };
});

const confirm = change(calls.decideIncident, async ({ state_code, note, ...data }, call) => {
  const incident_id = String(data.incident_id);
  await openIncident(incident_id, call);
  if (note.length > REASON_LIMIT) throw refusal(`Vui lòng nhập tối đa ${REASON_LIMIT} ký tự`);
  if (state_code === REJECTED && !tidy(note)) throw refusal('Vui lòng nhập lý do từ chối');
  // The condition is in the update itself, so of two decisions that arrive together only one finds its row.
  const { numUpdatedRows } = await call.db
    .updateTable('incidents')
    .set({ decision: state_code, note, decided_at: call.now })
    .where('id', '=', incident_id)
    .where('decision', 'is', null)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) await openIncident(incident_id, call);
});

export const feature: Feature = {
  handlers: [getDetail, confirm],
  links: { [INCIDENT_LINK]: incidentLinkKind },
  importers: { incidents: importIncidents },
};
