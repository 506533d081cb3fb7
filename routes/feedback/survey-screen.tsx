import { useState } from 'react';
import { Button, draftSlot, list, Notice, Screen, useAction } from 'telco-webview/kit';
import type { SurveyQuestion } from '../../src/contract/service';
import { Answer } from '../../src/contract/survey';
import { backToService, FlaggedScreen, Thanks, type FormProps } from './flagged-screen';
import { Question } from './question';
import { sendAnswers } from './calls';
import { answersToSend, answerTo, problemOf } from './survey-rules';

const draft = draftSlot('survey', list(Answer));

function SurveyForm({ title, status: { questions }, onSent }: FormProps) {
  const [answers, setAnswers] = useState(() => draft.read() ?? []);
  const [submitted, setSubmitted] = useState(false);
  const { busy, run } = useAction({ retry: true });

  function edit(question: SurveyQuestion, changes: Partial<Answer>) {
    const next = questions.map((each) => ({ ...answerTo(each, answers), ...(each === question && changes) }));
    setAnswers(next);
    draft.write(next);
  }
  function onSubmit() {
    setSubmitted(true);
    const faulty = questions.findIndex((question) => problemOf(question, answerTo(question, answers)));
    const card = document.querySelectorAll('.survey-question')[faulty];
    if (card) return card.querySelector<HTMLElement>('button,textarea')?.focus();
    run(async () => {
      await sendAnswers(answersToSend(questions, answers));
      draft.clear();
      onSent();
    });
  }
  const footer = questions.length ? (
    <Button busy={busy} onClick={onSubmit}>
      Gửi khảo sát
    </Button>
  ) : (
    backToService
  );
  return (
    <Screen title={title} footer={footer}>
      {!questions.length && <Notice title="Hiện chưa có câu hỏi khảo sát nào" />}
      {questions.map((question) => (
        <Question
          key={question.id}
          question={question}
          answer={answerTo(question, answers)}
          submitted={submitted}
          onChange={(changes) => edit(question, changes)}
        />
      ))}
    </Screen>
  );
}

export const SurveyScreen = () => (
  <FlaggedScreen
    title="Khảo sát trải nghiệm"
    flag="survey"
    Form={SurveyForm}
    closed={() => <Thanks>Ý kiến đánh giá trải nghiệm của Quý khách đã được ghi nhận.</Thanks>}
  />
);
