import { Card, Row, Rows } from 'telco-webview/kit';
import { STEP_LABELS } from '../../../src/contract/rules/fulfilment';
import type { Order } from '../../../src/contract/shop-orders';
import { CopyButton } from '../../../src/ui/copy-button';

const LABELS: Partial<Record<string, string>> = STEP_LABELS;

/** What has become of an order since it was confirmed. A step that these pages do not know is left out. */
export function OrderSteps({ order: { steps, tracking_code } }: { order: Order }) {
  const known = steps.filter(({ step }) => LABELS[step]);
  if (!known.length) return null;
  return (
    <Card title="Hành trình đơn hàng">
      <Rows>
        {known.map(({ step, at }) => (
          <Row label={LABELS[step] ?? ''}>{at}</Row>
        ))}
        {tracking_code && (
          <Row label="Mã vận đơn">
            <CopyButton value={tracking_code} />
          </Row>
        )}
      </Rows>
    </Card>
  );
}
