// Each name that the kit offers is in node_modules/telco-webview/docs/areas.md.
import { useState } from 'react';
import { type } from 'superstruct';
import {
  Await,
  Button,
  call,
  Card,
  defineCall,
  focusFirstError,
  note,
  Nothing,
  notify,
  problemWith,
  Row,
  Rows,
  Screen,
  send,
  shareContent,
  text,
  TextField,
  useAction,
  useLoad,
} from 'telco-webview/kit';

/** The sandbox answers this call. Describe your own in the same way. */
const getProfile = defineCall({
  purpose: 'see their own details',
  path: '{shoppingV2}/v1/web/customer/events',
  event: 'get_info',
  caller: 'customer',
  request: Nothing,
  answer: type({ fullname: text, phone: text }),
});

function Home() {
  const profile = useLoad(() => call(getProfile, {}));
  const [message, setMessage] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const { busy, run } = useAction();

  function share() {
    setSubmitted(true);
    if (problemWith(note, message, true)) return focusFirstError();
    run(async () => {
      const sent = await send(shareContent, { content: note.clean(message) });
      if (!sent.ok) await notify('Chưa chia sẻ được. Quý khách vui lòng thử lại.');
    });
  }

  const footer = (
    <Button busy={busy} onClick={share}>
      Chia sẻ
    </Button>
  );
  return (
    <Screen title="Xin chào" back="home" footer={footer}>
      <Await of={profile} skeleton={[8]}>
        {({ fullname, phone }) => (
          <Card title="Thông tin của Quý khách">
            <Rows>
              <Row label="Họ tên">{fullname}</Row>
              <Row label="Số điện thoại">{phone}</Row>
            </Rows>
          </Card>
        )}
      </Await>
      <Card>
        <TextField
          label="Lời nhắn"
          kind={note}
          required
          value={message}
          onChange={setMessage}
          submitted={submitted}
        />
      </Card>
    </Screen>
  );
}

/** A screen for each view of routes.json. */
export const screens = { home: Home };
