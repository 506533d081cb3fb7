import './survey.css';
import { useState } from 'react';
import { list } from '../../src/contract/fields';
import type { SurveyQuestion } from '../../src/contract/service';
import { Answer, takesText } from '../../src/contract/survey';
import { TextField } from '../../src/fields/text-field';
import { draftSlot } from '../../src/session/drafts';
import { Screen } from '../../src/shell/screen';
import { useAction } from '../../src/shell/use-action';
import { Button } from '../../src/ui/button';
import { Checkbox, Choices } from '../../src/ui/choices';
import { Notice } from '../../src/ui/notice';
import { FlaggedScreen, type FormProps } from './flagged-screen';
import { sendAnswers } from './sibling-calls';
import { answerKind, answersToSend, answerTo, problemOf } from './survey-rules';

const draft = draftSlot('survey', list(Answer));

interface QuestionProps {
  question: SurveyQuestion;
  answer: Answer;
  submitted: boolean;
  onChange: (changes: Partial<Answer>) => void;
}

function Options({ question, answer, submitted, onChange }: QuestionProps) {
  const { title, options } = question;
  const chosen = answer.option_ids;
  const error = submitted && problemOf(question, answer);
  const toggle = (id: number) =>
    onChange({ option_ids: chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id] });
  return (
    <>
      <h2 className={question.required ? 'required' : undefined}>{title}</h2>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
      {question.type === 'multiple' ? (
        <div role="group" aria-label={title}>
          {options.map(({ id, title: label }) => (
            <Checkbox label={label} checked={chosen.includes(id)} onToggle={() => toggle(id)} />
          ))}
        </div>
      ) : (
        <Choices
          label={title}
          options={options}
          value={chosen[0]}
          onChoose={(id) => onChange({ option_ids: [id] })}
        />
      )}
    </>
  );
}

function Question(props: QuestionProps) {
  const { question, answer, submitted, onChange } = props;
  return (
    <section className="card stack survey-question">
      {takesText(question) ? (
        <TextField
          label={question.title}
          required={question.required}
          kind={answerKind}
          placeholder="Nhập câu trả lời"
          value={answer.text}
          submitted={submitted}
          onChange={(text) => onChange({ text })}
        />
      ) : (
        <Options {...props} />
      )}
    </section>
  );
}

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
  const footer = questions.length > 0 && (
    <Button busy={busy} onClick={onSubmit}>
      Gửi khảo sát
    </Button>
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
    recorded="Ý kiến đánh giá trải nghiệm của Quý khách đã được ghi nhận."
  />
);
