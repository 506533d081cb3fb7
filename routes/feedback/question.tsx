import './survey.css';
import { Checkbox, Choices, TextField } from 'telco-webview/kit';
import type { SurveyQuestion } from '../../src/contract/service';
import { takesText, type Answer } from '../../src/contract/survey';
import { answerKind, problemOf } from './survey-rules';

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

export function Question(props: QuestionProps) {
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
