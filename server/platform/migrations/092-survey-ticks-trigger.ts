import type { Kysely } from 'kysely';
import { createTrigger, isPostgres } from '../database/dialect';

// PostgreSQL's JSON refuses the half of an emoji that a cut text can end in. Only the ids are read here, so every such
// escape is first turned into a harmless one.
const POSTGRES_TICKS = `select (answer ->> 'question_id')::bigint, chosen::bigint
  from json_array_elements(replace(new.answers, chr(92) || 'u', chr(92) || 'n')::json) as answer,
    json_array_elements_text(answer -> 'option_ids') as chosen`;
const SQLITE_TICKS = `select json_extract(answer.value, '$.question_id'), chosen.value
  from json_each(new.answers) as answer, json_each(answer.value, '$.option_ids') as chosen`;

export async function up(db: Kysely<unknown>) {
  // Question 0 counts all who answered. The rows are locked in one order, so two customers cannot wait for each other.
  await createTrigger(
    db,
    'count_survey_ticks',
    'after insert on survey_answers for each row',
    `insert into survey_ticks select new.survey_id, question_id, option_id, 1
    from (select 0 as question_id, 0 as option_id union ${isPostgres(db) ? POSTGRES_TICKS : SQLITE_TICKS}) as ticks
    where true order by question_id, option_id
    on conflict (survey_id, question_id, option_id) do update set people = survey_ticks.people + 1`,
  );
}
