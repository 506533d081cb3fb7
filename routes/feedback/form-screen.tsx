import { useState } from 'react';
import {
  Button,
  ButtonRow,
  Card,
  draftSlot,
  email,
  focusFirstError,
  fullName,
  Hotline,
  Notice,
  phone,
  problemWith,
  Row,
  Rows,
  Screen,
  TextField,
  useAction,
  useLoad,
  userPhone,
} from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { Registration } from '../../src/contract/survey';
import { ADVICE_RECORDED, adviceClosed, knownRequest, sentRequest } from '../../src/service-intro/advice';
import { customer, device } from '../../src/session/store';
import { Skeleton } from '../../src/ui/skeleton';
import { FlaggedScreen, Thanks, type FormProps } from './flagged-screen';
import { sendRegistration } from './calls';

const FIELDS = [
  { name: 'fullname', label: 'Họ tên khách hàng', kind: fullName, required: true },
  { name: 'phone', label: 'Số điện thoại', kind: phone, required: true },
  { name: 'email', label: 'Email', kind: email, required: false, placeholder: 'Không bắt buộc' },
] as const;

const draft = draftSlot('registration', Registration);

function RegistrationForm({ title, status, onSent, onCancel }: FormProps) {
  const [typed, setTyped] = useState(() => draft.read());
  const [submitted, setSubmitted] = useState(false);
  const { busy, run } = useAction({ retry: true });
  const form = typed ?? {
    fullname: device.value?.fullname || customer.value?.fullname || '',
    phone: userPhone.value,
    email: status.email,
  };

  function edit(next: Registration) {
    setTyped(next);
    draft.write(next);
  }
  function onSubmit() {
    setSubmitted(true);
    if (FIELDS.some(({ name, kind, required }) => problemWith(kind, form[name], required)))
      return focusFirstError();
    run(async () => {
      const given = {
        fullname: fullName.clean(form.fullname),
        phone: phone.clean(form.phone),
        email: email.clean(form.email),
      };
      await sendRegistration(given);
      sentRequest.write(given);
      draft.clear();
      onSent();
    });
  }
  const footer = (
    <ButtonRow>
      {onCancel && (
        <Button kind="secondary" disabled={busy} onClick={onCancel}>
          Huỷ
        </Button>
      )}
      <Button busy={busy} onClick={onSubmit}>
        {onCancel ? 'Gửi lại' : 'Gửi đăng ký'}
      </Button>
    </ButtonRow>
  );
  return (
    <Screen title={title} footer={footer}>
      <Card title="Thông tin liên hệ">
        <p className="muted">
          {settings.brand.provider} sẽ liên hệ để tư vấn gói {settings.brand.product} phù hợp với Quý khách.
        </p>
        {FIELDS.map(({ name, ...field }) => (
          <TextField
            {...field}
            value={form[name]}
            submitted={submitted}
            onChange={(value) => edit({ ...form, [name]: value })}
            onEnter={onSubmit}
          />
        ))}
      </Card>
    </Screen>
  );
}

/** It thanks only for a request that is known to be recorded. */
function Closed({ sent, onCorrect }: { sent: boolean; onCorrect: () => void }) {
  const { data } = useLoad(knownRequest);
  const request = data?.request ?? (sent ? sentRequest.read() : undefined);
  if (!request)
    return data ? (
      <Notice title="Liên hệ để được tư vấn">
        <p role="status">{adviceClosed()}</p>
      </Notice>
    ) : (
      <Skeleton heights={[14, 10]} />
    );
  const correct = () => {
    draft.write(request);
    onCorrect();
  };
  return (
    <>
      <Thanks>{ADVICE_RECORDED}</Thanks>
      <Card title="Thông tin liên hệ">
        <Rows>
          {FIELDS.map(({ name, label }) => (
            <Row label={label}>{request[name]}</Row>
          ))}
        </Rows>
        {data &&
          (data.correctable ? (
            <Button kind="secondary" onClick={correct}>
              Sửa thông tin
            </Button>
          ) : (
            <p className="muted small">
              Để sửa thông tin, xin liên hệ <Hotline />.
            </p>
          ))}
      </Card>
    </>
  );
}

export const FormScreen = () => (
  <FlaggedScreen
    title="Đăng ký nhận tư vấn"
    flag="register"
    Form={RegistrationForm}
    closed={(sent, correct) => <Closed sent={sent} onCorrect={correct} />}
  />
);
