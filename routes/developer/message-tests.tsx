import './developer.css';
import { useState } from 'react';
import { Button, Card, send } from 'telco-webview/kit';
import { catalogue } from '../../src/contract/bridge/catalogue';
import type { AnyMessage, Message } from '../../src/contract/bridge/message';
import { isRecord, parseJson } from '../../src/contract/json';
import { Field } from '../../src/fields/field';
import { sampleParams } from './sample-params';

const LONGEST_SHOWN = 2_000;

const asJson = (value: unknown) => JSON.stringify(value, null, 2);

/** The parameters go as typed, right or wrong: how the app takes wrong ones is worth seeing too. */
function MessageForm({ message }: { message: AnyMessage }) {
  const [typed, setTyped] = useState(() => asJson(sampleParams(message)));
  const [shown, setShown] = useState('');
  const params = parseJson(typed);

  async function post() {
    setShown('Đang chờ ứng dụng…');
    const outcome = await send(message as Message<object, unknown>, params as object);
    setShown(outcome.ok && !message.reply ? 'Đã gửi. Thông điệp này không có trả lời.' : asJson(outcome));
  }
  return (
    <>
      {message.params && (
        <Field label="Tham số" error={isRecord(params) ? undefined : 'Tham số phải là một đối tượng JSON'}>
          {(wiring) => (
            <textarea
              {...wiring}
              className="control"
              rows={5}
              spellcheck={false}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <Button disabled={!isRecord(params)} onClick={() => void post()}>
        Gửi thông điệp
      </Button>
      <pre className="developer-output" role="status">
        {shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…` : shown}
      </pre>
    </>
  );
}

export function MessageTests() {
  const [name, setName] = useState('deviceUserInfo');
  const message = catalogue.find(({ type }) => type === name);
  return (
    <Card title="Thông điệp gửi ứng dụng">
      <Field label="Thông điệp">
        {(wiring) => (
          <select
            {...wiring}
            className="control developer-select"
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          >
            {catalogue.map(({ type }) => (
              <option key={type}>{type}</option>
            ))}
          </select>
        )}
      </Field>
      {message && <MessageForm key={name} message={message} />}
    </Card>
  );
}
