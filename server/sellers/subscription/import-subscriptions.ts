import type { Database } from '../../platform/database/tables';
import { email, phone, EXPIRY_HEADINGS, PHONE_HEADINGS } from '../../platform/imports/cells';
import { findStored, storeChange, type Values } from '../../platform/imports/changes';
import { deadline } from '../../platform/imports/date-cells';
import { target, type Importer, type Plan } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { column, optionalColumn, type Row } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { contractNumber } from './import-contracts';
import { PACKAGE_COLUMNS } from './import-packages';
import { phaseOf } from './lifecycle';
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

/** A reminder or an expiry that is already due counts as told: it is no news to the operator, who sent the file. */
function term(expires_at: number, now: number) {
  const phase = phaseOf({ contract_status: 'active', expires_at }, now);
  return {
    expires_at,
    reminded_for: phase === 'running' ? null : expires_at,
    expired_for: expires_at > now ? null : expires_at,
  };
}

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
  const holders = new Map(onPhones.filter(({ state }) => state === 'active').map((one) => [one.phone, one]));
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
  summary: 'Adds subscriptions sold elsewhere, or extends them. It never shortens one, and sends nothing.',
  async plan(plan) {
    const { now } = plan.store;
    const effects = plan.effectsOn(SUBSCRIPTIONS);
    const kept = new Mentions();
    for await (const rows of readTable(plan, COLUMNS)) {
      const [added, extended] = [[], []] as [Values[], Values[]];
      for (const row of await withHoldings(rows, plan)) {
        const { contract_no, contract_id, phone, email = '', package_id, months, expires_at, current } = row;
        const gain = current?.package_id === package_id ? expires_at - (current.expires_at ?? Infinity) : -1;
        if (!current) {
          effects.added.add(contract_no);
          added.push({
            contract_id,
            state: 'active',
            phone,
            email,
            package_id,
            months,
            ...term(expires_at, now),
          });
        } else if (gain > 0) {
          effects.changed.add(`${contract_no}: expires_at`);
          extended.push({ id: current.id, months, expires_at });
        } else {
          effects.unchanged++;
          if (gain < 0) kept.add(contract_no);
        }
      }
      await plan.keep({ ...SUBSCRIPTIONS, action: 'put', rows: added, columns: [] });
      await plan.keep({ ...SUBSCRIPTIONS, action: 'put', rows: extended, columns: ['months', 'expires_at'] });
    }
    const left = kept.count
      ? ` Left as they are, with a later expiry or another package: ${kept.counted}.`
      : '';
    return `Imported subscriptions: ${effects.added.count}, extended: ${effects.changed.count}, already known: ${effects.unchanged}.${left}`;
  },
  /** What a customer has bought since the file was checked stands. */
  async store(change, store) {
    const { db, now } = store;
    if (change.rows.every(({ id }) => !id)) {
      const taken = await onContracts(
        db,
        change.rows.map(({ contract_id }) => Number(contract_id)),
      );
      const rows = change.rows.filter(({ contract_id }) => !taken.has(Number(contract_id)));
      if (rows.length) await storeChange({ ...change, rows }, store);
      return;
    }
    for (const { id, months, expires_at } of change.rows) {
      await db
        .updateTable('subscriptions')
        .set({ months: Number(months), ...term(Number(expires_at), now) })
        .where((where) => where.and({ id: Number(id), state: 'active' }))
        .where('expires_at', '<', Number(expires_at))
        .execute();
    }
  },
};
