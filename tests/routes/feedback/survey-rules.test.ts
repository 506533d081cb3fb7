import { expect, test } from 'vitest';
import { answersToSend, answerTo, problemOf } from '../../../routes/feedback/survey-rules';

const choice = { id: 1, type: 'multiple', title: '', required: true, options: [{ id: 1, title: '' }] };
const free = { id: 2, type: 'unheard-of', title: '', required: false, options: [] };
const answer = (question_id, option_ids = [], text = '') => ({ question_id, option_ids, text });

test.each([
  [choice, [], /trả lời/],
  [choice, [answer(1, [9])], /trả lời/],
  [choice, [answer(1, [1])], /^$/],
  [free, [], /^$/],
  [{ ...free, required: true }, [answer(2, [], ' \n')], /trả lời/],
  [free, [answer(2, [], 'x'.repeat(1001))], /tối đa 1000/],
])('the problem with an answer (%#)', (question, draft, problem) => {
  expect(problemOf(question, answerTo(question, draft)) ?? '').toMatch(problem);
});

test('skipped questions, and what an old draft holds beyond the questions, are not sent', () => {
  const draft = [answer(1, [1, 9], 'old'), answer(2, [], '  '), answer(3, [1])];
  expect(answersToSend([choice, free], draft)).toEqual([answer(1, [1])]);
});
