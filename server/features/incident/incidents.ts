import { DAY } from '../../platform/clock';
import type { LinkKind } from '../../platform/feature';
import type { Store } from '../../platform/services';

export const INCIDENT_LINK = 'incident';

export const findIncident = ({ db }: Store, id: string) =>
  db.selectFrom('incidents').selectAll().where('id', '=', id).executeTakeFirst();

export const incidentLinkKind: LinkKind = {
  lifetimeMs: 3 * DAY,
  path: (id) => `/incident/${encodeURIComponent(id)}`,
  claims: (id) => ({ incident_id: id }),
  exists: async (id, context) => (await findIncident(context, id)) !== undefined,
};
