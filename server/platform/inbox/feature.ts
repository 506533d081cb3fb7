import { missingAreaOf } from '../../../src/contract/areas';
import type { Notification } from '../../../src/contract/care';
import * as calls from '../../../src/contract/care';
import type { Page } from '../../../src/contract/page';
import { formatDateTime } from '../../../src/contract/rules/dates';
import type { Feature } from '../feature';
import { pageOf } from '../http/paging';
import { read } from '../http/read';
import { write } from '../http/write';

const getList = read(
  calls.listNotifications,
  async (data, { db, customer, settings }): Promise<Page<Notification>> => {
    const query = db
      .selectFrom('notifications')
      .select(['id', 'title', 'body', 'route', 'is_read', 'created_at'])
      .where('customer_id', '=', customer.id)
      .orderBy('id', 'desc');
    const { rows, hasMore } = await pageOf(query, data);
    const items = rows.map((row) => ({
      ...row,
      route: missingAreaOf(row.route, settings) ? '' : row.route,
      is_read: row.is_read === 1,
      created_at: formatDateTime(row.created_at),
    }));
    return { items, has_more: hasMore };
  },
);

const markRead = write(calls.markRead, async (data, { db, customer }) => {
  await db
    .updateTable('notifications')
    .set({ is_read: 1 })
    .where('customer_id', '=', customer.id)
    .where((where) => where.between('id', data.first_id, data.last_id))
    .execute();
});

export const feature: Feature = {
  handlers: [getList, markRead],
};
