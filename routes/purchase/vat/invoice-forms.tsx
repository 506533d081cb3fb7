import { useState, type ReactNode } from 'react';
import {
  Await,
  Button,
  ButtonRow,
  Card,
  Choices,
  focusFirstError,
  TextField,
  useLoad,
} from 'telco-webview/kit';
import { AddressFields } from '../../../src/address/address-fields';
import { CompanyOffer } from '../../../src/address/company-offer';
import { invoiceName } from '../../../src/fields/purchase-fields';
import { goBack } from '../../../src/shell/back';
import { loadChunk } from '../../../src/shell/chunks';
import { Frame } from '../frame';
import { editDraft } from '../package/draft';
import { headerOf } from '../places';
import { offersCompany } from '../package/draft';
import * as store from './vat-store';

export const leave = () => goBack(headerOf('vat').back);

const BUYERS = [
  { id: 'person', title: 'Cá nhân' },
  { id: 'company', title: 'Công ty' },
];

const BuyerChoice = () => (
  <Card title="Xuất hóa đơn cho">
    <Choices
      label="Xuất hóa đơn cho"
      options={BUYERS}
      value={store.isForCompany.value ? 'company' : 'person'}
      onChoose={(id) => (id === 'company' ? store.switchToCompany() : editDraft({ forCompany: false }))}
    />
  </Card>
);

interface FrameProps {
  onConfirm: () => void;
  /** The form's fields have not arrived. */
  isEmpty?: boolean;
  children: ReactNode;
}

function FormFrame({ onConfirm, isEmpty, children }: FrameProps) {
  function onCancel() {
    store.cancelVat();
    leave();
  }
  const footer = (
    <ButtonRow>
      <Button kind="secondary" disabled={!store.hasInvoice.value} onClick={onCancel}>
        Hủy
      </Button>
      <Button disabled={isEmpty} onClick={onConfirm}>
        Xác nhận
      </Button>
    </ButtonRow>
  );
  return (
    <Frame view="vat" footer={footer}>
      {children}
    </Frame>
  );
}

export function PersonForm() {
  const [submitted, setSubmitted] = useState(false);
  const { name, address } = store.vatForm.value;

  function onConfirm() {
    if (store.confirmVat()) return leave();
    setSubmitted(true);
    focusFirstError();
  }
  return (
    <FormFrame onConfirm={onConfirm}>
      {offersCompany() && <BuyerChoice />}
      <Card title="Thông tin khách hàng">
        <TextField
          {...invoiceName}
          value={name}
          submitted={submitted}
          onChange={(value) => store.editVat({ name: value })}
          onEnter={onConfirm}
        />
        {offersCompany() && <CompanyOffer name={name} onAccept={store.switchToCompany} />}
      </Card>
      <Card title="Địa chỉ">
        <AddressFields
          value={address}
          submitted={submitted}
          onChange={(value) => store.editVat({ address: value })}
        />
      </Card>
    </FormFrame>
  );
}

const loadFields = () => loadChunk('company-invoice', () => import('../../../src/fields/company-invoice'));

/** On a contract there is no person to choose: without a company, the invoice is the contract's. */
export function CompanyForm({ onContract }: { onContract: boolean }) {
  const [submitted, setSubmitted] = useState(false);
  const fields = useLoad(loadFields, '', { quiet: true });
  const typed = store.companyForm.value;

  async function onConfirm() {
    const rules = fields.data;
    if (!rules) return;
    setSubmitted(true);
    if (!rules.isCompanyInvoiceComplete(typed)) return focusFirstError();
    if (!(await rules.confirmTaxCode(typed.tax_code))) return;
    store.confirmCompany(rules.cleanCompanyInvoice(typed));
    leave();
  }
  return (
    <FormFrame isEmpty={!fields.data} onConfirm={() => void onConfirm()}>
      {!onContract && <BuyerChoice />}
      <Await of={fields} skeleton={[24]}>
        {({ CompanyInvoiceFields }) => (
          <Card title="Thông tin công ty">
            <CompanyInvoiceFields value={typed} submitted={submitted} onChange={store.editCompany} />
          </Card>
        )}
      </Await>
    </FormFrame>
  );
}
