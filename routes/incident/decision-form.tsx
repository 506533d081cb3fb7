import { useLayoutEffect, useRef, useState } from 'react';
import {
  Button,
  ButtonRow,
  Card,
  confirm,
  displayDateTime,
  focusFirstError,
  note,
  problemWith,
  Row,
  Rows,
  Screen,
  TextField,
  useAction,
  type FieldKind,
} from 'telco-webview/kit';
import { AGREED, REASON_LIMIT, REJECTED, type Decision, type Incident } from '../../src/contract/incident';
import { sessionStore } from '../../src/storage/stores';
import { decide, type Ending, type Link } from './incident-calls';

/** Sent as typed, so its spaces count towards the limit. */
const reasonKind: FieldKind = {
  ...note,
  clean: (value) => value,
  limit: REASON_LIMIT,
  missing: 'Vui lòng nhập lý do từ chối',
};

const Details = ({ incident }: { incident: Incident }) => (
  <>
    <Card title="Thông tin sự cố">
      <Rows>
        <Row label="Mã sự cố">{incident.incident_id}</Row>
        <Row label="Tên sự cố">{incident.name}</Row>
        <Row label="Thời gian xảy ra">{displayDateTime(incident.t_occur)}</Row>
        <Row label="Số khách hàng bị ảnh hưởng">{incident.info_num_customer?.num_customer_name}</Row>
      </Rows>
    </Card>
    <Card title="Mô tả sự cố">
      <p className="incident-description">{incident.description || 'Không có mô tả.'}</p>
    </Card>
  </>
);

interface Props {
  link: Link;
  incident: Incident;
  onEnd: (ending: Ending) => void;
}

export function DecisionForm({ link, incident, onEnd }: Props) {
  const draftKey = `incident_reason_${link.incident_id}`;
  const [reason, setReason] = useState(() => sessionStore.get(draftKey) ?? '');
  const [rejecting, setRejecting] = useState(reason !== '');
  const [submitted, setSubmitted] = useState(false);
  const { busy, run } = useAction({ retry: true });
  const reasonBox = useRef<HTMLDivElement>(null);
  const asking = useRef(false);
  useLayoutEffect(() => reasonBox.current?.querySelector('textarea')?.focus(), [rejecting]);

  function onType(value: string) {
    setReason(value);
    sessionStore.set(draftKey, value);
  }
  async function send(decision: Decision, verb: string, text: string) {
    // A double click must not queue a second question.
    if (asking.current) return;
    asking.current = true;
    const sure = await confirm({ message: `Quý khách có chắc chắn muốn ${verb} sự cố này?` });
    asking.current = false;
    if (!sure) return;
    run(async () => {
      onEnd(await decide(link, { state_code: decision, note: text }));
      sessionStore.remove(draftKey);
    });
  }
  function onReject() {
    setSubmitted(true);
    if (problemWith(reasonKind, reason, true)) focusFirstError();
    else void send(REJECTED, 'từ chối', reason);
  }
  function toggleMode() {
    setSubmitted(false);
    setRejecting(!rejecting);
  }

  const footer = (
    <ButtonRow>
      <Button kind="secondary" disabled={busy} onClick={toggleMode}>
        {rejecting ? 'Quay lại' : 'Từ chối'}
      </Button>
      <Button busy={busy} onClick={rejecting ? onReject : () => void send(AGREED, 'đồng ý với', '')}>
        {rejecting ? 'Xác nhận từ chối' : 'Đồng ý'}
      </Button>
    </ButtonRow>
  );
  return (
    <Screen title="Thông báo" back={false} footer={footer}>
      <Details incident={incident} />
      {rejecting && (
        <div ref={reasonBox} className="card">
          <TextField
            label="Nhập lý do từ chối:"
            required
            kind={reasonKind}
            value={reason}
            submitted={submitted}
            onChange={onType}
          />
        </div>
      )}
    </Screen>
  );
}
