// What the console would otherwise add up from every row, each time that it is opened.
import { sql, type Kysely } from 'kysely';
import { primary, required } from '../database/columns';
import { createTrigger } from '../database/dialect';

const BATCH = 1000;

interface Answered {
  customer_id: string;
  survey_id: string;
  answers: string;
}

async function addWallets(db: Kysely<unknown>) {
  await db.schema
    .createTable('wallets')
    .addColumn('customer_id', 'text', primary)
    .addColumn('balance', 'bigint', required)
    .addColumn('paid_out', 'bigint', required)
    .execute();
  await sql`create index wallets_by_balance on wallets (balance desc, customer_id)`.execute(db);
  await createTrigger(
    db,
    'total_wallets',
    'after insert on commission_entries for each row',
    `insert into wallets values (new.customer_id, new.amount, case when new.kind = 'payout' then -new.amount else 0 end)
    on conflict (customer_id) do update
    set balance = wallets.balance + excluded.balance, paid_out = wallets.paid_out + excluded.paid_out`,
  );
  await sql`insert into wallets select customer_id, sum(amount), sum(case when kind = 'payout' then -amount else 0 end)
    from commission_entries group by customer_id`.execute(db);
}

/** Not in SQL: PostgreSQL's JSON refuses the half of an emoji that a cut text can end in. */
async function countAnswers(db: Kysely<unknown>) {
  const counts = new Map<string, number>();
  for (let after = ['', '']; ;) {
    const { rows } = await sql<Answered>`select customer_id, survey_id, answers from survey_answers
      where (customer_id, survey_id) > (${sql.join(after)}) order by customer_id, survey_id limit ${BATCH}`.execute(
      db,
    );
    if (!rows.length) return counts;
    for (const { customer_id, survey_id, answers } of rows) {
      const given = JSON.parse(answers) as { question_id: number; option_ids: number[] }[];
      const ticks = given.flatMap(({ question_id, option_ids }) => option_ids.map((id) => [question_id, id]));
      for (const tick of [[0, 0], ...ticks]) {
        const key = JSON.stringify([survey_id, ...tick]);
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
      after = [customer_id, survey_id];
    }
  }
}

export async function up(db: Kysely<unknown>) {
  await addWallets(db);
  await db.schema
    .createTable('survey_ticks')
    .addColumn('survey_id', 'text', required)
    .addColumn('question_id', 'bigint', required)
    .addColumn('option_id', 'bigint', required)
    .addColumn('people', 'bigint', required)
    .addPrimaryKeyConstraint('survey_ticks_key', ['survey_id', 'question_id', 'option_id'])
    .execute();
  for (const [key, people] of await countAnswers(db))
    await sql`insert into survey_ticks values (${sql.join(JSON.parse(key) as unknown[])}, ${people})`.execute(
      db,
    );
  await sql`create index survey_comments on survey_answers (survey_id, created_at)
    where replace(answers, '"text":""', '') like '%"text":"%'`.execute(db);
}
