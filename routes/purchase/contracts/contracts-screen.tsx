import { useState } from 'react';
import {
  Await,
  Button,
  Card,
  Choices,
  navigate,
  Notice,
  TextField,
  useAction,
  useLoad,
  type ScreenProps,
} from 'telco-webview/kit';
import { settings } from '../../../src/config/settings';
import type { Contract } from '../../../src/contract/purchase';
import { phoneOrId } from '../../../src/fields/phone-or-id';
import { enterContract } from '../entry/enter-contract';
import { beginPurchase, purchaseContext } from '../entry/purchase-context';
import { Frame } from '../frame';
import { inFlowOf, isV2, pathTo } from '../places';
import { listContracts } from '../service-calls';
import { searchContracts } from './search-contracts';

const DOCUMENT = 'M6 3h8l4 4v14H6zM9 12h6M9 16h6';

/** Up to this many contracts are all in sight, and need no search box. */
const SHORT_LIST = 3;

const packageOn = ({ PackageName, PackagePhone }: Contract) =>
  PackageName && `Đã có gói ${PackageName}${PackagePhone ? ` cho số ${PackagePhone}` : ''}`;

function useContracts(view: string) {
  const [passed] = useState(purchaseContext.peek().contracts);
  const load = () => (passed && isV2(view) ? Promise.resolve(passed) : listContracts());
  const loaded = useLoad(load, '', { label: 'Đóng', quiet: passed !== undefined });
  return { ...loaded, data: loaded.data ?? passed };
}

export function ContractsScreen({ view, query }: ScreenProps) {
  const contracts = useContracts(view);
  const { busy, run } = useAction({ retry: true });
  const [search, setSearch] = useState('');
  const [chosenId, setChosenId] = useState(Number(query.objID ?? purchaseContext.peek().contract?.ObjId));
  const all = contracts.data ?? [];
  const found = searchContracts(all, search);
  const chosen = found.find(({ ObjId }) => ObjId === chosenId) ?? found[0];

  function enter(contract: Contract | undefined) {
    if (!contract) return;
    setChosenId(contract.ObjId);
    run(() => enterContract(view, contract, all));
  }
  function createNew() {
    beginPurchase();
    navigate(pathTo(inFlowOf(view, 'package')));
  }
  const newContract = (kind: 'primary' | 'secondary') => (
    <Button kind={kind} disabled={busy} onClick={createNew}>
      + Tạo hợp đồng mới
    </Button>
  );
  const proceed = (
    <Button busy={busy} disabled={!chosen} onClick={() => enter(chosen)}>
      Tiếp tục
    </Button>
  );
  const list = (
    <>
      <Card>
        <p>Chọn hợp đồng hiện có của Quý khách để mua {settings.brand.product}.</p>
        {all.length > SHORT_LIST && (
          <TextField
            label="Tìm hợp đồng"
            hideLabel
            kind={phoneOrId}
            placeholder="Số điện thoại, CCCD, CMND"
            hint="Bạn có thể tìm kiếm hợp đồng theo số điện thoại, CCCD hoặc CMND"
            value={search}
            submitted
            onChange={setSearch}
          />
        )}
        <Choices
          label="Hợp đồng"
          options={found.map((it) => ({
            id: it.ObjId,
            title: `SHĐ: ${it.ObjContract}`,
            detail: it.BillingAddress,
            note: packageOn(it),
          }))}
          value={chosen?.ObjId}
          disabled={busy}
          onChoose={(id) => enter(found.find(({ ObjId }) => ObjId === id))}
        />
        {!found.length && <p role="status">Không tìm thấy hợp đồng phù hợp.</p>}
      </Card>
      {newContract('secondary')}
    </>
  );
  const none = (
    <Notice title="Quý khách chưa có hợp đồng nào" icon={DOCUMENT}>
      Tạo hợp đồng mới để mua {settings.brand.product}.
    </Notice>
  );
  return (
    <Frame view={view} footer={contracts.data && (all.length ? proceed : newContract('primary'))}>
      <Await of={contracts} skeleton={[16, 3]}>
        {() => (all.length ? list : none)}
      </Await>
    </Frame>
  );
}
