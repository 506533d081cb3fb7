import { useMemo, useState } from 'react';
import { AddressFields } from '../../../src/address/address-fields';
import type { Contract } from '../../../src/contract/purchase';
import { focusFirstError } from '../../../src/fields/field';
import { invoiceName } from '../../../src/fields/purchase-fields';
import { TextField } from '../../../src/fields/text-field';
import { Await } from '../../../src/shell/await';
import { goBack } from '../../../src/shell/back';
import type { ScreenProps } from '../../../src/shell/route-types';
import { useLoad } from '../../../src/shell/use-load';
import { Button, ButtonRow } from '../../../src/ui/button';
import { Card, Row, Rows } from '../../../src/ui/card';
import { Notice } from '../../../src/ui/notice';
import { purchaseContext } from '../entry/purchase-context';
import { Frame } from '../frame';
import { openDraft } from '../package/draft';
import { readTarget } from '../package/sale';
import { headerOf } from '../places';
import { listContracts } from '../service-calls';
import { cancelVat, confirmVat, editVat, hasInvoice, vatForm } from './vat-store';

const leave = () => goBack(headerOf('vat').back);

async function findContract(objId: number): Promise<{ contract?: Contract }> {
  const contracts = purchaseContext.peek().contracts ?? (await listContracts());
  return { contract: contracts.find(({ ObjId }) => ObjId === objId) };
}

function ContractInvoice({ objId }: { objId: number }) {
  const found = useLoad(() => findContract(objId), objId, { label: 'Đóng' });
  return (
    <Frame view="vat" footer={<Button onClick={leave}>Xác nhận</Button>}>
      <Await of={found} skeleton={[11]}>
        {({ contract }) =>
          contract ? (
            <Card title="Thông tin khách hàng">
              <Rows>
                <Row label="Họ tên khách hàng">{contract.FullName}</Row>
                <Row label="Địa chỉ">{contract.BillingAddress}</Row>
              </Rows>
              <p className="muted small">
                Hóa đơn được xuất theo thông tin của hợp đồng {contract.ObjContract}.
              </p>
            </Card>
          ) : (
            <Notice title="Không tìm thấy hợp đồng" />
          )
        }
      </Await>
    </Frame>
  );
}

function InvoiceForm() {
  const [submitted, setSubmitted] = useState(false);
  const { name, address } = vatForm.value;

  function onConfirm() {
    if (confirmVat()) return leave();
    setSubmitted(true);
    focusFirstError();
  }
  function onCancel() {
    cancelVat();
    leave();
  }
  const footer = (
    <ButtonRow>
      <Button kind="secondary" disabled={!hasInvoice.value} onClick={onCancel}>
        Hủy
      </Button>
      <Button onClick={onConfirm}>Xác nhận</Button>
    </ButtonRow>
  );
  return (
    <Frame view="vat" footer={footer}>
      <Card title="Thông tin khách hàng">
        <TextField
          {...invoiceName}
          value={name}
          submitted={submitted}
          onChange={(value) => editVat({ name: value })}
          onEnter={onConfirm}
        />
      </Card>
      <Card title="Địa chỉ">
        <AddressFields
          value={address}
          submitted={submitted}
          onChange={(value) => editVat({ address: value })}
        />
      </Card>
    </Frame>
  );
}

/** Its query is that of the package screen which opened it. */
export function VatScreen({ query }: ScreenProps) {
  const objId = useMemo(() => {
    openDraft(query);
    return readTarget(query).objId;
  }, []);
  return objId !== undefined ? <ContractInvoice objId={objId} /> : <InvoiceForm />;
}
