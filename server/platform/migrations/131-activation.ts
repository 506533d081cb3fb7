import { sql, type Kysely } from 'kysely';

const SHARES_ITS_CONTRACT = `subscriptions.state != 'ended' and exists (select 1 from subscriptions as newer
  where newer.contract_id = subscriptions.contract_id and newer.state != 'ended' and newer.id > subscriptions.id)`;
const COPIED =
  'customer_id status id_number fullname address phone email address_no province_id district_id ward_id street_id'.split(
    ' ',
  );

const statements = (now: number) => [
  'alter table subscriptions add column waiting_since bigint',
  'alter table subscriptions add column expected_start bigint',
  `update subscriptions set waiting_since = ${now}, expected_start = 0 where state = 'waiting'`,
  "create index subscriptions_waiting on subscriptions (waiting_since) where state = 'waiting'",

  // Where a race left two accounts on one contract, the older keeps its time on a copy of that contract.
  `insert into contracts (number, ${COPIED.join()})
    select number || '#' || subscriptions.id, ${COPIED.map((name) => `contracts.${name}`).join()}
    from subscriptions join contracts on contracts.id = contract_id where ${SHARES_ITS_CONTRACT}`,
  `update subscriptions set contract_id = (
    select own.id from contracts as shared join contracts as own on own.number = shared.number || '#' || subscriptions.id
    where shared.id = subscriptions.contract_id) where ${SHARES_ITS_CONTRACT}`,
  "create unique index one_account_a_contract on subscriptions (contract_id) where state != 'ended'",

  'alter table outbox add column second_stream text',
  `create index outbox_second_streams on outbox (second_stream, id)
    where second_stream is not null and state in ('pending', 'failed')`,
];

export async function up(db: Kysely<unknown>) {
  for (const statement of statements(Date.now())) await sql.raw(statement).execute(db);
}
