import { useState } from 'react';
import {
  Button,
  Card,
  draftSlot,
  email,
  focusFirstError,
  fullName,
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
import { ADVICE_RECORDED, adviceClosed, recordedRequest } from '../../src/service-intro/advice';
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

function RegistrationForm({ title, status, onSent }: FormProps) {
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
      await sendRegistration({
        fullname: fullName.clean(form.fullname),
        phone: phone.clean(form.phone),
        email: email.clean(form.email),
      });
      draft.clear();
      onSent();
    });
  }
  const footer = (
    <Button busy={busy} onClick={onSubmit}>
      Gửi đăng ký
    </Button>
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
function Closed({ sent }: { sent: boolean }) {
  const { data } = useLoad(async () => ({ recorded: await recordedRequest() }));
  const request = data?.recorded;
  if (!sent && !request)
    return data ? (
      <Notice title="Liên hệ để được tư vấn">
        <p role="status">{adviceClosed()}</p>
      </Notice>
    ) : (
      <Skeleton heights={[14, 10]} />
    );
  return (
    <>
      <Thanks>{ADVICE_RECORDED}</Thanks>
      {request && (
        <Card title="Thông tin liên hệ">
          <Rows>
            {FIELDS.map(({ name, label }) => (
              <Row label={label}>{request[name]}</Row>
            ))}
          </Rows>
        </Card>
      )}
    </>
  );
}

export const FormScreen = () => (
  <FlaggedScreen
    title="Đăng ký nhận tư vấn"
    flag="register"
    Form={RegistrationForm}
    closed={(sent) => <Closed sent={sent} />}
  />
);
