import { useRoute } from 'preact-iso';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import { useCall, useMay } from '../api';
import { ChargeActions } from '../ui/charge-actions';
import { CustomerLink, OrderBadges, StateBadge } from '../ui/labels';
import { LinkButton } from '../ui/link-button';
import { Facts, Loaded, Page, Panel } from '../ui/page';
import { endsOrder, SlipLink, StepButton } from '../ui/step-button';

const Timeline = ({ entries }: { entries: calls.TimelineEntry[] }) => (
  <ol className="timeline">
    {entries.map(({ at, kind, title, detail, failed }, index) => (
      <li key={index} className={failed ? 'failed' : kind}>
        <p>
          {title}
          <small>{detail}</small>
        </p>
        <time>{formatDateTime(at)}</time>
      </li>
    ))}
  </ol>
);

const Charges = ({ charges }: { charges: calls.Charge[] }) => (
  <ul className="charges">
    {charges.map((charge) => (
      <li key={charge.transaction_id}>
        <p>
          <strong>{formatMoney(charge.amount)}</strong> <StateBadge state={charge.state} />
          <small>
            {calls.CHANNEL_LABELS[charge.gateway]} · {charge.transaction_id}
            {charge.outcome !== 'delivered' &&
              charge.state !== 'PAID' &&
              ` · ${calls.VERDICT_LABELS[charge.outcome]}`}
          </small>
        </p>
        <ChargeActions charge={charge} />
      </li>
    ))}
  </ul>
);

const Shipping = ({
  parcel: { code, recipient, cash_due, tracking_code, slip_url },
}: {
  parcel: calls.Parcel;
}) => (
  <Panel title="Giao hàng">
    <Facts
      facts={[
        ['Người nhận', `${recipient.fullname}, ${recipient.phone}`],
        ['Địa chỉ', recipient.address],
        ['Thu hộ', cash_due > 0 && formatMoney(cash_due)],
        ['Mã vận đơn', tracking_code],
        ['Chia sẻ phiếu', slip_url && <LinkButton key={code} kind="slip" id={code} />],
      ]}
    />
  </Panel>
);

export function Order() {
  const { code = '' } = useRoute().params;
  const may = useMay();
  return (
    <Loaded query={useCall(calls.getOrder, { code }, { live: true })}>
      {({ order, customer, lines, facts, charges, parcel, next_steps, timeline }) => (
        <Page
          title={order.code}
          badges={<OrderBadges order={order} />}
          lead={`${order.title} · ${formatDateTime(order.created_at)}`}
          actions={
            <>
              {parcel?.slip_url && <SlipLink url={parcel.slip_url} />}
              {next_steps
                .filter((step) => !(endsOrder(step) && order.state) || may('finance'))
                .reverse()
                .map((step) => (
                  <StepButton key={step} code={code} step={step} primary={!endsOrder(step)} />
                ))}
            </>
          }
        >
          <div className="columns">
            <div>
              {charges.length > 0 && (
                <Panel title="Tiền đã nhận">
                  <Charges charges={charges} />
                </Panel>
              )}
              <Panel title="Diễn biến">
                <Timeline entries={timeline} />
              </Panel>
            </div>
            <div>
              <Panel title="Nội dung">
                <dl className="bill">
                  {[...lines, { name: 'Tổng cộng', amount: order.amount }].map(({ name, amount }, index) => (
                    <div key={index}>
                      <dt>{name}</dt>
                      <dd>{formatMoney(amount)}</dd>
                    </div>
                  ))}
                </dl>
              </Panel>
              <Panel title="Chi tiết">
                <Facts
                  facts={[
                    ['Khách hàng', customer && <CustomerLink id={customer.id} name={customer.fullname} />],
                    ['Điện thoại', customer?.phone],
                    ...facts.map(({ label, value }): [string, string] => [label, value]),
                  ]}
                />
              </Panel>
              {parcel && <Shipping parcel={parcel} />}
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
