import { useMemo, useState } from 'react';
import {
  Await,
  Button,
  Callout,
  Card,
  focusFirstError,
  Hotline,
  ListButton,
  navigate,
  Notice,
  Row,
  Rows,
  useLoad,
  withQuery,
  type ScreenProps,
} from 'telco-webview/kit';
import { Consent } from '../../../src/checkout/consent';
import { checkout } from '../../../src/checkout/subscription-checkout';
import type { Contract } from '../../../src/contract/purchase';
import { navigateWithBack } from '../../../src/shell/navigation';
import { Frame } from '../frame';
import { hasErrors } from '../order/order-rules';
import { PayingElsewhere, usePayingElsewhere } from '../order/paying-elsewhere';
import { submit } from '../order/submit';
import { pathTo } from '../places';
import { ContactCard } from './contact-card';
import { draft, dropPhoneInUse, editDraft, openDraft } from './draft';
import { HeldCard } from './held-card';
import { InvoiceCard } from './invoice-card';
import { offerKnown, StandingInvoice } from './last-invoice';
import { Codes, takeLinkedCode } from './lazy-codes';
import { billFor, pickOffer } from './offer';
import { OrderBar } from './order-bar';
import { loadSale } from './sale';
import { ServiceCard } from './service-card';

const ContractCard = ({ contract, onOpenVat }: { contract: Contract; onOpenVat: () => void }) => (
  <Card title="Thông tin hợp đồng">
    <Rows>
      <Row label="Số hợp đồng">{contract.ObjContract}</Row>
      <Row label="Địa chỉ">{contract.BillingAddress}</Row>
    </Rows>
    {!!contract.ObjLocationId && !draft.value.wantsVat && (
      <ListButton
        title="Hóa đơn VAT xuất theo hợp đồng"
        onClick={() => {
          editDraft({ forCompany: false });
          onOpenVat();
        }}
      />
    )}
  </Card>
);

function PackageForm({ view, query }: ScreenProps) {
  useMemo(() => openDraft(query), []);
  const loaded = useLoad(() =>
    Promise.all([loadSale(query), dropPhoneInUse(query), takeLinkedCode()]).then(([found]) =>
      offerKnown(found),
    ),
  );
  const [submitted, setSubmitted] = useState(false);
  const sale = loaded.data;
  const elsewhere = usePayingElsewhere(sale !== undefined, loaded.reload);
  const offer = sale && pickOffer(sale.packages, sale.mode, sale.current?.SubServiceId, draft.value);
  const bill = offer && billFor(offer, draft.value);
  const { codeNotice } = draft.value;

  function openVat() {
    if (checkout.locked.value) return;
    navigateWithBack(withQuery(pathTo('vat'), query));
  }
  function onConfirm() {
    if (!sale || !bill) return;
    if (!hasErrors(sale, draft.value)) return submit(sale, bill, loaded.reload);
    setSubmitted(true);
    focusFirstError();
  }

  const change = (
    <Button onClick={() => navigate(withQuery(pathTo(view), { ...query, status: 'upgrade' }), true)}>
      Thay đổi gói
    </Button>
  );
  const isWithdrawn = sale?.mode === 'renewal' && !offer && sale.packages.length > 0;
  const phone = sale?.current?.PhoneNumber ?? draft.value.phone;
  const footer = bill ? (
    <OrderBar bill={bill} phone={phone} isRenewal={sale.mode === 'renewal'} onConfirm={onConfirm} />
  ) : (
    isWithdrawn && change
  );
  const nothing = isWithdrawn ? (
    <Notice title="Gói hiện tại đã ngừng cung cấp" tone="orange">
      Gói này không thể gia hạn. Quý khách vui lòng đổi sang gói khác.
    </Notice>
  ) : (
    <Notice title="Hiện chưa có gói dịch vụ nào">
      Quý khách vui lòng quay lại sau hoặc liên hệ <Hotline />.
    </Notice>
  );
  return (
    <Frame view={view} footer={footer}>
      <PayingElsewhere code={elsewhere} />
      <Await of={loaded} skeleton={[22, 16]}>
        {(ready) =>
          bill ? (
            <>
              {codeNotice && <Callout tone="orange">{codeNotice}</Callout>}
              <ServiceCard sale={ready} bill={bill} />
              <ContactCard current={ready.current} submitted={submitted} />
              {ready.mode === 'new' && ready.contract && (
                <ContractCard contract={ready.contract} onOpenVat={openVat} />
              )}
              <HeldCard sale={ready} />
              <StandingInvoice current={ready.current} />
              {bill.total > 0 && <InvoiceCard sale={ready} onOpenVat={openVat} />}
              <Codes bill={bill} />
              <Consent button="Xác nhận" />
            </>
          ) : (
            <>
              <HeldCard sale={ready} />
              {nothing}
            </>
          )
        }
      </Await>
    </Frame>
  );
}

/** Another query is another purchase, with a form of its own. */
export const PackageScreen = (props: ScreenProps) => (
  <PackageForm key={JSON.stringify(props.query)} {...props} />
);
