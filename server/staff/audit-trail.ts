import { tidy } from '../../src/contract/rules/words';
import { listAuditTrail } from '../../src/contract/staff';
import { DAY } from '../platform/clock';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { accountName } from './accounts';
import { asPage } from './audit';
import { startOfDay } from './takings';

export const auditTrail = read(listAuditTrail, async (request, { db }) => {
  const { account, action, order_code, from, to } = request;
  let trail = db.selectFrom('staff_actions').selectAll();
  if (account) trail = trail.where('account', '=', accountName(account));
  if (action) trail = trail.where('action', '=', action);
  if (order_code) trail = trail.where('order_code', 'in', [tidy(order_code), tidy(order_code).toUpperCase()]);
  if (from) trail = trail.where('created_at', '>=', startOfDay(from));
  if (to) trail = trail.where('created_at', '<', startOfDay(to) + DAY);
  // Sorting by time lets the database start at the last day in the index, instead of reading every later entry first.
  if (to) trail = trail.orderBy('created_at', 'desc');
  return asPage(await pageOf(trail.orderBy('id', 'desc'), request));
});
