import { useMemo } from 'react';
import { Await, Button, Card, Notice, Row, Rows, useLoad, type ScreenProps } from 'telco-webview/kit';
import type { Contract } from '../../../src/contract/purchase';
import { purchaseContext } from '../entry/purchase-context';
import { Frame } from '../frame';
import { openDraft } from '../package/draft';
import { readTarget } from '../package/sale';
import { listContracts } from '../service-calls';
import { CompanyForm, leave, PersonForm } from './invoice-forms';
import { isForCompany } from './vat-store';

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

/** Its query is that of the package screen which opened it. */
export function VatScreen({ query }: ScreenProps) {
  const objId = useMemo(() => {
    openDraft(query);
    return readTarget(query).objId;
  }, []);
  if (isForCompany.value) return <CompanyForm onContract={objId !== undefined} />;
  return objId !== undefined ? <ContractInvoice objId={objId} /> : <PersonForm />;
}
