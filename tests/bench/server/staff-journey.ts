// A member of staff makes every call of the console once, about what one customer's journey left behind.
import { DAY } from '../../../server/platform/clock';
import { formatIsoDate } from '../../../src/contract/rules/dates';
import { PARCEL_STAGES } from '../../../src/contract/staff-queues';

export const STAFF = { name: 'bench', password: 'a password for the benchmark' };

async function changeCatalogue(call, db, { id }) {
  const plan = { package_id: 3903, months: 3, starts_at: Date.now() + DAY };
  await db
    .insertInto('plans')
    .values({ ...plan, price: 150_000, title: '3 tháng' })
    .execute();
  await call('listPriceLists');
  await call('exportPriceList', { starts_at: String(plan.starts_at) });
  await call('dropPriceList', plan);
  const typed = { price: '123000', list_price: '', trial_days: '7', recommended: true };
  await call('savePlan', { ...plan, ...typed, starts_at: 0 });
  await call('saveCode', {
    ...{
      type: 'voucher',
      applies_to: 'shop',
      is_new: true,
      code: `MA${id}`,
      title: 'Mã mẫu',
      amount: '10000',
    },
    ...{ percent: '', min_subtotal: '', max_uses: '', starts_at: '', expires_at: '' },
  });
  for (const query of ['', `MA${id}`]) await call('listAllCodes', { query });
  await call('getSalesFunnel', { days: 7 });
}

export async function staffJourney(ask, db, { me, referrer, parcel, cashParcel, charges, unsettled }) {
  const json = { 'Content-Type': 'application/json' };
  const Cookie = (await ask('staff.signIn', STAFF, json)).headers.get('Set-Cookie').split(';')[0];
  const call = async (name, data = {}) => (await ask(`staff.${name}`, data, { ...json, Cookie })).detail;
  const today = formatIsoDate(Date.now());
  const lists = 'listOrders listReview listInvoices listAdvice listWallets listIncidents listAuditTrail';
  for (const name of ['getSession', 'countQueues', 'getSurveyResults', ...lists.split(' ')]) await call(name);
  const { contractNo } = (await me.call('purchase.getSubscription')).serviceInfo;
  for (const query of [me.phone, parcel, contractNo, charges.refundCharge.transaction_id])
    await call('search', { query });
  await call('getFieldSummary', { days: 7, by: 'engine' });
  await call('getCustomer', { id: me.id });
  await call('listOrders', { customer_id: me.id });
  await call('listActivations');
  const { id, version } = (await call('listSubscriptions', { customer_id: me.id })).at(-1);
  await call('changeSubscription', { id, version, change: 'days', value: '1', reason: 'Mẫu' });
  await call('getOrder', { code: parcel });
  await call('listAppointments', { day: today });
  for (const stage of PARCEL_STAGES) await call('listParcels', { stage });
  await call('makeLink', { kind: 'slip', id: parcel });
  for (const code of [parcel, cashParcel]) {
    for (const step of ['packed', 'shipped', 'delivered'])
      await call('fulfilOrder', { code, step, tracking_code: code });
  }
  await call('correctParcel', { code: parcel, tracking_code: `VD${parcel}`, reason: 'Mẫu' });
  await call('recordInvoice', { order_code: parcel, number: parcel });
  await call('correctInvoice', { order_code: parcel, number: `HD${parcel}`, reason: 'Mẫu' });
  const [paid] = (await call('getOrder', { code: parcel })).charges;
  await call('refundPart', { ...paid, amount: 1000, made: true, reason: 'Mẫu' });
  await call('closeAdvice', { customer_id: referrer.id, note: '' });
  await call('recordPayout', { customer_id: referrer.id, amount: '1000', reference: parcel });
  for (const [name, charge] of Object.entries(charges)) await call(name, { ...charge, reason: 'Mẫu' });
  await call('listUnsettled');
  await call('settleRefund', { id: unsettled.refund, returned: true, reason: 'Mẫu' });
  await call('askAgain', { kind: 'attempt', id: unsettled.attempt });
  await call('settleAttempt', { id: unsettled.attempt, transaction_id: null, reason: 'Mẫu' });
  await changeCatalogue(call, db, me);
  await call('exportData', { customer_id: me.id });
  await call('eraseData', { customer_id: `E${me.id}` });

  await db
    .updateTable('outbox')
    .set({ state: 'failed', error: 'refused' })
    .where('customer_id', '=', referrer.id)
    .execute();
  await call('retryFailures', { id: (await call('listFailures')).items[0].id });
  await call('retryFailures', { id: null });
  for (const name of ['getTakings', 'exportTakings']) await call(name, { from: today, to: today });
  for (const name of ['getBalances', 'getHealth']) await call(name);
  const content = btoa(`gateway,transaction_id,amount,paid_at\nmomo,${parcel},1000,${today}`);
  await call('uploadFile', { kind: 'statement', name: 'sao-ke.csv', content, dry_run: true });
  await call('signOut');
}
