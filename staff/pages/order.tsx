import { useRoute } from 'preact-iso';
import { formatDateTime } from '../../src/contract/rules/dates';
import { endsOrder, type FulfilmentStep } from '../../src/contract/rules/fulfilment';
import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import { useCall, useMay } from '../api';
import { ChargeActions, problemOf } from '../ui/charge-actions';
import { CorrectNumber, CorrectTracking, UndoDelivery } from '../ui/corrections';
import { KIND_LABELS, RecordNumber } from '../ui/invoice';
import { CustomerLink, OrderBadges, OrderLink, StateBadge } from '../ui/labels';
import { LinkButton } from '../ui/link-button';
import { Facts, Loaded, Page, Panel } from '../ui/page';
import { PartRefund } from '../ui/part-refund';
import { SlipLink, StepButton } from '../ui/step-button';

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

const Charges = ({ charges, sale }: { charges: calls.Charge[]; sale: calls.Sale | null }) => (
  <ul className="charges">
    {charges.map((charge) => (
      <li key={charge.transaction_id}>
        <p>
          <strong>{formatMoney(charge.amount)}</strong> <StateBadge state={charge.state} />
          <small>
            {[calls.CHANNEL_LABELS[charge.gateway], charge.transaction_id, problemOf(charge)]
              .filter(Boolean)
              .join(' · ')}
          </small>
          {charge.advice && <small>{charge.advice}</small>}
        </p>
        <ChargeActions charge={charge} sale={sale} />
      </li>
    ))}
  </ul>
);

const INVOICE_STATES = { requested: 'Chờ xuất', issued: 'Số', void: 'Không xuất' };

const Invoices = ({ invoices }: { invoices: calls.Invoice[] }) => (
  <ul className="charges">
    {invoices.map((invoice) => (
      <li key={invoice.id}>
        <p>
          {KIND_LABELS[invoice.kind]} {formatMoney(invoice.amount)}
          <small>
            {INVOICE_STATES[invoice.state]} {invoice.number}
            {invoice.twin && (
              <>
                , trùng với đơn <OrderLink code={invoice.twin} />
              </>
            )}
          </small>
        </p>
        {invoice.state === 'requested' && <RecordNumber invoice={invoice} />}
        {invoice.state === 'issued' && <CorrectNumber invoice={invoice} />}
      </li>
    ))}
  </ul>
);

function Shipping({ parcel, corrections }: { parcel: calls.Parcel; corrections: string[] }) {
  const may = useMay();
  const { code, recipient, cash_due, tracking_code, slip_url } = parcel;
  return (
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
      {corrections.length > 0 && (
        <div className="buttons further">
          {corrections.includes('delivery') && (!cash_due || may('finance')) && (
            <UndoDelivery parcel={parcel} />
          )}
          {corrections.includes('tracking') && <CorrectTracking parcel={parcel} />}
        </div>
      )}
    </Panel>
  );
}

export function Order() {
  const { code = '' } = useRoute().params;
  const may = useMay();
  return (
    <Loaded query={useCall(calls.getOrder, { code }, { live: true })}>
      {({
        order,
        customer,
        lines,
        facts,
        charges,
        parcel,
        sale,
        invoices,
        corrections,
        next_steps,
        timeline,
      }) => {
        const paid = charges.find(({ state }) => state === 'PAID');
        const isOffered = (step: FulfilmentStep) =>
          !endsOrder(step) || !paid || (may('finance') && paid.refund !== 'under_way');
        return (
          <Page
            title={order.code}
            badges={<OrderBadges order={order} />}
            lead={`${order.title} · ${formatDateTime(order.created_at)}`}
            actions={
              <>
                {parcel?.slip_url && <SlipLink url={parcel.slip_url} />}
                {next_steps
                  .filter(isOffered)
                  .reverse()
                  .map((step) => (
                    <StepButton
                      key={step}
                      code={code}
                      step={step}
                      primary={!endsOrder(step)}
                      sale={sale}
                      paid={paid}
                    />
                  ))}
              </>
            }
          >
            <div className="columns">
              <div>
                {charges.length > 0 && (
                  <Panel title="Tiền đã nhận">
                    <Charges charges={charges} sale={sale} />
                    {sale && paid && !paid.part_owed && may('finance') && (
                      <PartRefund charge={paid} sale={sale} />
                    )}
                  </Panel>
                )}
                <Panel title="Diễn biến">
                  <Timeline entries={timeline} />
                </Panel>
              </div>
              <div>
                <Panel title="Nội dung">
                  <dl className="bill">
                    {[...lines, { name: 'Tổng cộng', amount: order.amount }].map(
                      ({ name, amount }, index) => (
                        <div key={index}>
                          <dt>{name}</dt>
                          <dd>{formatMoney(amount)}</dd>
                        </div>
                      ),
                    )}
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
                {parcel && <Shipping parcel={parcel} corrections={corrections} />}
                {invoices.length > 0 && (
                  <Panel title="Hóa đơn">
                    <Invoices invoices={invoices} />
                  </Panel>
                )}
              </div>
            </div>
          </Page>
        );
      }}
    </Loaded>
  );
}
