import { getSurveyResults, listIncidents } from '../../src/contract/staff-books';
import type { Answer } from '../../src/contract/survey';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { HAS_COMMENT } from '../features/survey/answers';
import { questionsOf } from '../features/survey/questions';
import { asPage } from './audit';

const MOST_COMMENTS = 100;

export const incidents = read(listIncidents, async (page, { db }) => {
  const query = db
    .selectFrom('incidents')
    .select(['id', 'name', 'occurred_at', 'decision', 'note', 'decided_at']);
  return asPage(await pageOf(query.orderBy('occurred_at', 'desc').orderBy('id', 'desc'), page));
});

export const surveyResults = read(getSurveyResults, async (_data, { db, settings }) => {
  const { survey } = settings.codes;
  const ticks = await db.selectFrom('survey_ticks').selectAll().where('survey_id', '=', survey).execute();
  const count = (question: number, option: number) =>
    ticks.find((tick) => tick.question_id === question && tick.option_id === option)?.people ?? 0;
  const commented = await db
    .selectFrom('survey_answers')
    .select(['answers', 'created_at'])
    .where('survey_id', '=', survey)
    .where(HAS_COMMENT)
    .orderBy('created_at', 'desc')
    .limit(MOST_COMMENTS)
    .execute();
  return {
    respondents: count(0, 0),
    questions: (await questionsOf(db, survey))
      .filter(({ options }) => options.length)
      .map((question) => ({
        title: question.title,
        options: question.options.map(({ id, title }) => ({ title, count: count(question.id, id) })),
      })),
    comments: commented
      .flatMap(({ answers, created_at }) =>
        (JSON.parse(answers) as Answer[]).map(({ text }) => ({ text, created_at })),
      )
      .filter(({ text }) => text)
      .slice(0, MOST_COMMENTS),
  };
});
