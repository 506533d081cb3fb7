import { useState, type FunctionComponent, type ReactNode } from 'react';
import { Await, Button, Notice, pathOf, Screen, useLoad } from 'telco-webview/kit';
import { returnTo } from '../../src/shell/navigation';
import type { CustomerStatus } from '../../src/contract/service';
import { CHECK } from '../../src/ui/icon';
import { loadStatus } from './calls';

export interface FormProps {
  title: string;
  status: CustomerStatus;
  onSent: () => void;
  /** Given while what was sent is being corrected. */
  onCancel?: () => void;
}

interface Props {
  title: string;
  flag: 'register' | 'survey';
  Form: FunctionComponent<FormProps>;
  /** What shows in place of the form, once it is `sent` from here or closed for any other reason. */
  closed: (sent: boolean, correct: () => void) => ReactNode;
}

export const backToService = <Button onClick={() => returnTo(pathOf('{buy}/home'))}>Về trang dịch vụ</Button>;

export const Thanks = ({ children }: { children: string }) => (
  <Notice title="Xin cảm ơn!" icon={CHECK} tone="green">
    <p role="status">{children}</p>
  </Notice>
);

/** Shows a form while the status check's flag is 1, however the customer got here. */
export function FlaggedScreen({ title, flag, Form, closed }: Props) {
  const status = useLoad(loadStatus);
  const [sent, setSent] = useState(false);
  const [correcting, setCorrecting] = useState(false);
  function onSent() {
    setSent(true);
    setCorrecting(false);
  }
  if (status.data && (correcting || (status.data[flag] === 1 && !sent)))
    return (
      <Form
        title={title}
        status={status.data}
        onSent={onSent}
        onCancel={correcting ? () => setCorrecting(false) : undefined}
      />
    );

  return (
    <Screen title={title} footer={status.data && backToService}>
      <Await of={status} skeleton={[14, 10]}>
        {() => closed(sent, () => setCorrecting(true))}
      </Await>
    </Screen>
  );
}
