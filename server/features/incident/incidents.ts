import type { Decision } from '../../../src/contract/incident';
import { DAY, HOUR } from '../../platform/clock';
import { randomCode } from '../../platform/codes';
import type { LinkKind } from '../../platform/feature';
import type { Store } from '../../platform/services';

declare module '../../platform/database/tables' {
  interface Tables {
    incidents: {
      id: string;
      name: string;
      description: string;
      occurred_at: number;
      /** How many were affected, in the reporter's words: often a range. */
      customers: string;
      decision: Decision | null;
      note: string | null;
      decided_at: number | null;
    };
  }
}

export const INCIDENT_LINK = 'incident';

export const findIncident = ({ db }: Store, id: string) =>
  db.selectFrom('incidents').selectAll().where('id', '=', id).executeTakeFirst();

export const incidentLinkKind: LinkKind = {
  lifetimeMs: 3 * DAY,
  path: (id) => `/incident/${encodeURIComponent(id)}`,
  claims: (id) => ({ incident_id: id }),
  exists: async (id, context) => (await findIncident(context, id)) !== undefined,
  // A new one each time, since a decision closes it.
  async sample({ db, now }) {
    const id = randomCode('SC', 8);
    await db
      .insertInto('incidents')
      .values({
        id,
        name: 'Sự cố mẫu: đứt cáp quang nhánh',
        description:
          'Cáp quang nhánh bị đứt khi thi công đường, gây mất kết nối Internet và truyền hình.\nĐội kỹ thuật đã hàn nối xong sau 90 phút.',
        occurred_at: now - 3 * HOUR,
        customers: 'Từ 100 đến 500',
      })
      .execute();
    return id;
  },
};
