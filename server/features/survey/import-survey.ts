import type { SurveyQuestion } from '../../../src/contract/service';
import { CellError, oneOf, words, type Cell } from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column, optionalColumn } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { OperatorError } from '../../platform/operator-error';
import { numbered, questionsOf } from './questions';

/** The answers to all of them travel in one request. */
const MOST_QUESTIONS = 30;
const MOST_OPTIONS = 30;

const options: Cell<string[]> = (text) => {
  const titles = text
    .split(/[|\r\n]/)
    .map(words())
    .filter(Boolean);
  if (titles.length >= 2 && titles.length <= MOST_OPTIONS) return titles;
  throw new CellError(`must be 2 to ${MOST_OPTIONS} choices, with | or a line break between them`);
};

const COLUMNS = {
  title: column(words(), 'question', 'câu hỏi'),
  type: column(
    oneOf({ single: ['chọn một'], multiple: ['chọn nhiều'], text: ['tự luận', 'văn bản'] }),
    'loại',
  ),
  required: optionalColumn(oneOf({ yes: ['1', 'true', 'x', 'có'], no: ['0', 'false', 'không'] }), 'bắt buộc'),
  options: optionalColumn(options, 'lựa chọn'),
};

export const importSurvey: Importer = {
  summary: 'The questions of the survey that the setting codes.survey names, until it has answers.',
  async plan(plan) {
    const { db, settings } = plan.store;
    const id = settings.codes.survey;
    const questions: SurveyQuestion[] = [];
    for await (const rows of readTable(plan, COLUMNS)) {
      for (const { place, title, type, required, options = [] } of rows) {
        if ((type === 'text') !== !options.length)
          plan.problems.add(
            place,
            `a question of the type ${type} ${options.length ? 'takes no' : 'needs'} options`,
          );
        questions.push({
          id: questions.length + 1,
          type,
          title,
          required: required === 'yes',
          options: numbered(...options),
        });
      }
      if (questions.length > MOST_QUESTIONS)
        throw new OperatorError(`  A survey has at most ${MOST_QUESTIONS} questions.`);
    }
    plan.problems.throwIfAny();
    const answers = db.selectFrom('survey_answers').select('survey_id').where('survey_id', '=', id).limit(1);
    const differs = JSON.stringify(questions) !== JSON.stringify(await questionsOf(db, id));
    if (differs && (await answers.executeTakeFirst())) {
      throw new OperatorError(
        `  Customers have answered the survey ${id}, and their answers would be read against these questions. Give codes.survey a new value in the settings file, and import again.`,
      );
    }
    await plan.put(target('surveys', 'id'), [{ id, questions: JSON.stringify(questions) }]);
    return `Imported questions: ${questions.length}, as the survey ${id}.`;
  },
};
