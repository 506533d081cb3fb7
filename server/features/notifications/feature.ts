import { integer, type } from 'superstruct';
import { notificationsPath, type Notification } from '../../../src/contract/care';
import type { Page } from '../../../src/contract/page';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { pageOf, paging } from '../../http/paging';
import { events, read } from '../../http/route';
import { write } from '../../http/write';

const getList = read(type(paging), async (data, { db, customer }): Promise<Page<Notification>> => {
  const query = db
    .selectFrom('notifications')
    .select(['id', 'title', 'body', 'route', 'is_read', 'created_at'])
    .where('customer_id', '=', customer.id)
    .orderBy('id', 'desc');
  const { rows, hasMore } = await pageOf(query, data);
  const items = rows.map((row) => ({
    ...row,
    is_read: row.is_read === 1,
    created_at: formatDateTime(row.created_at),
  }));
  return { items, has_more: hasMore };
});

const markRead = write(type({ first_id: integer(), last_id: integer() }), async (data, { db, customer }) => {
  await db
    .updateTable('notifications')
    .set({ is_read: 1 })
    .where('customer_id', '=', customer.id)
    .where((where) => where.between('id', data.first_id, data.last_id))
    .execute();
});

export const feature: Feature = {
  routes: (settings) => [
    events(notificationsPath(settings), signedIn, { get_list: getList, mark_read: markRead }),
  ],
};
