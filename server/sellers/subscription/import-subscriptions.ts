import type { Database } from '../../platform/database/tables';
import { email, phone, EXPIRY_HEADINGS, PHONE_HEADINGS } from '../../platform/imports/cells';
import { findStored, type Values } from '../../platform/imports/changes';
import { deadline } from '../../platform/imports/date-cells';
import { target, type Importer, type Plan } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { column, optionalColumn, type Row } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { contractNumber } from './import-contracts';
import { PACKAGE_COLUMNS } from './import-packages';
import { expiriesBeforeRefunds, extendTo, loadSubscribers, type Subscriber } from './load';
import { currentSubscriptions } from './subscriptions';

const COLUMNS = {
  contract_no: contractNumber,
  phone: column(phone, ...PHONE_HEADINGS),
  package_id: PACKAGE_COLUMNS.package_id,
  months: PACKAGE_COLUMNS.months,
  expires_at: column(deadline, ...EXPIRY_HEADINGS),
  email: optionalColumn(email),
};

const SUBSCRIPTIONS = target('subscriptions', 'id');

/** Each extension takes a lock and sends an event, so few go into one transaction. */
const EXTENSIONS_AT_ONCE = 25;

async function onContracts(db: Database, ids: number[]) {
  const found = ids.length ? await currentSubscriptions(db).where('contract_id', 'in', ids).execute() : [];
  return new Map(found.map((subscription) => [subscription.contract_id, subscription]));
}

/** The rows whose contract and package exist and whose phone is theirs, with what each contract holds now. */
async function withHoldings(rows: Row<typeof COLUMNS>[], { problems, store: { db } }: Plan) {
  const contracts = await findStored(
    db,
    target('contracts', 'number'),
    rows.map((row) => ({ number: row.contract_no })),
  );
  const packages = await findStored(
    db,
    target('packages', 'id'),
    rows.map((row) => ({ id: row.package_id })),
  );
  const held = await onContracts(
    db,
    Array.from(contracts.values(), ({ id }) => Number(id)),
  );
  const onPhones = await currentSubscriptions(db)
    .where(
      'subscriptions.phone',
      'in',
      rows.map((row) => row.phone),
    )
    .execute();
  const holders = new Map(onPhones.map((one) => [one.phone, one]));
  return rows.flatMap((row) => {
    const { place, contract_no, phone, package_id } = row;
    problems.requireFirst(place, `contract ${contract_no}`);
    problems.requireFirst(place, `phone ${phone}`);
    const contract_id = Number(contracts.get(contract_no)?.id);
    const [current, holder] = [held.get(contract_id), holders.get(phone)];
    if (!contract_id) problems.add(place, `there is no contract ${contract_no}. Import contracts first`);
    else if (!packages.has(String(package_id)))
      problems.add(place, `there is no package ${package_id}. Import packages first`);
    else if (current && current.phone !== phone)
      problems.add(place, `contract ${contract_no} already has a subscription, for ${current.phone}`);
    else if (holder && holder.contract_id !== contract_id)
      problems.add(place, `${phone} already has a subscription, on contract ${holder.contract_number}`);
    else return [{ ...row, contract_id, current }];
    return [];
  });
}

export const importSubscriptions: Importer = {
  summary: 'Adds subscriptions sold elsewhere, or extends them. It never shortens one.',
  async plan(plan) {
    const effects = plan.effectsOn(SUBSCRIPTIONS);
    const [kept, refunded] = [new Mentions(), new Mentions()];
    for await (const rows of readTable(plan, COLUMNS)) {
      const [added, extended] = [[], []] as [Values[], Values[]];
      const beforeRefunds = await expiriesBeforeRefunds(
        plan.store,
        rows.map((row) => row.phone),
      );
      for (const row of await withHoldings(rows, plan)) {
        const { contract_no, contract_id, phone, email = '', package_id, months, expires_at, current } = row;
        const gain = current?.package_id === package_id ? expires_at - (current.expires_at ?? Infinity) : -1;
        const subscriber = { contract_id, phone, email, package_id, months, expires_at };
        if ((!current || gain > 0) && expires_at <= (beforeRefunds.get(phone) ?? 0)) {
          effects.unchanged++;
          refunded.add(contract_no);
        } else if (!current) {
          effects.added.add(contract_no);
          added.push(subscriber);
        } else if (gain > 0) {
          effects.changed.add(`${contract_no}: expires_at`);
          extended.push(subscriber);
        } else {
          effects.unchanged++;
          if (gain < 0) kept.add(contract_no);
        }
      }
      await plan.keep({ ...SUBSCRIPTIONS, action: 'put', rows: added, columns: [] });
      while (extended.length)
        await plan.keep({
          ...SUBSCRIPTIONS,
          action: 'put',
          rows: extended.splice(0, EXTENSIONS_AT_ONCE),
          columns: ['expires_at'],
        });
    }
    const left = kept.count
      ? ` Left as they are, with a later expiry or another package: ${kept.counted}.`
      : '';
    if (refunded.count)
      plan.notes.push(
        `Left as they are, because the file's expiry includes days that were refunded: ${refunded.counted}.`,
      );
    return `Imported subscriptions: ${effects.added.count}, extended: ${effects.changed.count}, already known: ${effects.unchanged}.${left}`;
  },
  /** What a customer has bought since the file was checked stands. */
  async store(change, store) {
    const rows = change.rows as unknown as Subscriber[];
    if (change.action === 'put' && change.columns.length) {
      for (const row of rows) await extendTo(store, row);
      return;
    }
    await loadSubscribers(store, rows);
  },
};
