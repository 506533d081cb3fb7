import { useLocation } from 'preact-iso';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { listParcels, PARCEL_STAGES } from '../../src/contract/staff-queues';
import { useAreas } from '../api';
import { placeOf } from '../places';
import { Badge, OrderLink, TwoLines } from '../ui/labels';
import { LinkButton } from '../ui/link-button';
import { Page, Tabs } from '../ui/page';
import { countText, useCounts } from '../ui/queues';
import { SlipLink, StepButton } from '../ui/step-button';
import { PagedTable } from '../ui/table';

const STAGES = {
  confirmed: { label: 'Chờ đóng gói', next: 'packed' },
  packed: { label: 'Chờ gửi', next: 'shipped' },
  shipped: { label: 'Đang giao', next: 'delivered' },
} as const;

export function Parcels() {
  const { query, route } = useLocation();
  const stage = PARCEL_STAGES.find((known) => known === query.stage) ?? 'confirmed';
  const counts = useCounts().data;
  return (
    <Page
      title="Giao hàng"
      lead="Để hủy đơn hoặc nhận trả hàng, hãy mở đơn đó."
      actions={useAreas().isOn('slip') && <LinkButton kind="slip" />}
    >
      <Tabs
        label="Giai đoạn"
        chosen={stage}
        choose={(chosen) => route(placeOf(`parcels?stage=${chosen}`), true)}
        tabs={PARCEL_STAGES.map((key) => [
          key,
          <>
            {STAGES[key].label} {counts && <span className="count">{countText(counts[key])}</span>}
          </>,
        ])}
      />
      <PagedTable
        entry={listParcels}
        request={{ stage }}
        label={STAGES[stage].label}
        empty="Không có đơn nào ở bước này."
        keyOf={({ code }) => code}
        columns={[
          [
            'Đơn hàng',
            ({ code, created_at }) => (
              <TwoLines below={formatDateTime(created_at)}>
                <OrderLink code={code} />
              </TwoLines>
            ),
          ],
          [
            'Người nhận',
            ({ recipient }) => (
              <TwoLines below={recipient.address}>
                {recipient.fullname}, {recipient.phone}
              </TwoLines>
            ),
          ],
          [
            'Vận đơn',
            ({ tracking_code, predates_steps }) =>
              predates_steps ? <Badge tone="warn">Đơn cũ, có thể đã gửi</Badge> : tracking_code || '–',
          ],
          ['Thu hộ', ({ cash_due }) => formatMoney(cash_due), 'number'],
          [
            'Thao tác',
            ({ code, slip_url }) => (
              <div className="buttons">
                {slip_url && <SlipLink url={slip_url} />}
                <StepButton code={code} step={STAGES[stage].next} />
              </div>
            ),
            'buttons',
          ],
        ]}
      />
    </Page>
  );
}
