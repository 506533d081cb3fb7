import { getSurveyResults, listIncidents } from '../../../src/contract/staff-books';
import type { Answer } from '../../../src/contract/survey';
import { pageOf } from '../../http/paging';
import { read } from '../../http/read';
import { questionsOf } from '../survey/questions';
import { asPage } from './audit';

const MOST_COMMENTS = 100;

export const incidents = read(listIncidents, async (page, { db }) => {
  const query = db
    .selectFrom('incidents')
    .select(['id', 'name', 'occurred_at', 'decision', 'note', 'decided_at']);
  return asPage(await pageOf(query.orderBy('occurred_at', 'desc').orderBy('id', 'desc'), page));
});

export const surveyResults = read(getSurveyResults, async (_data, { db, settings }) => {
  // Most people tick the same few boxes and write nothing, so there are far fewer of these than respondents.
  const rows = await db
    .selectFrom('survey_answers')
    .select(({ fn }) => [
      'answers',
      fn.countAll<number>().as('people'),
      fn.max('created_at').as('created_at'),
    ])
    .where('survey_id', '=', settings.codes.survey)
    .groupBy('answers')
    .execute();
  const answers = rows.flatMap(({ answers: json, ...row }) =>
    (JSON.parse(json) as Answer[]).map((answer) => ({ ...answer, ...row })),
  );
  const peopleIn = (groups: { people: number }[]) => groups.reduce((sum, { people }) => sum + people, 0);
  return {
    respondents: peopleIn(rows),
    questions: (await questionsOf(db, settings.codes.survey))
      .filter(({ options }) => options.length)
      .map((question) => ({
        title: question.title,
        options: question.options.map(({ id, title }) => ({
          title,
          count: peopleIn(
            answers.filter((answer) => answer.question_id === question.id && answer.option_ids.includes(id)),
          ),
        })),
      })),
    comments: answers
      .filter(({ text }) => text)
      .sort((a, b) => b.created_at - a.created_at)
      .slice(0, MOST_COMMENTS)
      .map(({ text, created_at }) => ({ text, created_at })),
  };
});
