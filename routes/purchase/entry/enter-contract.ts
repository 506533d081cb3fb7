import { confirm, navigate, notify, userPhone, withQuery } from 'telco-webview/kit';
import { settings } from '../../../src/config/settings';
import type { Contract, ContractCheck } from '../../../src/contract/purchase';
import { contactOf } from '../../../src/contract/rules/contact';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { SYSTEM_ERROR } from '../../../src/shell/failures';
import { navigateWithBack } from '../../../src/shell/navigation';
import { inFlowOf, pathTo } from '../places';
import { checkContract } from './check-contract';
import { outcomeOf } from './check-outcome';
import { beginPurchase } from './purchase-context';

/** Why a contract's check does not lead to a purchase. */
export function checkText({ status_name, data, msg }: ContractCheck, contractNo: string): string {
  if (status_name !== 'NOT_ACTIVATED') return msg || SYSTEM_ERROR;
  const { product } = settings.brand;
  const name = (data?.PackageName ?? '').replace(/^Gói /, '');
  return `Gói ${name} trên hợp đồng ${contractNo} chưa kích hoạt. Quý khách vui lòng kiểm tra lại gói ${product} trước đó đã đăng ký. Chi tiết liên hệ ${contactOf(settings.brand)}. Xin cảm ơn!`;
}

export function explainCheck(check: ContractCheck, contractNo: string) {
  const text = checkText(check, contractNo);
  void (check.status_name === 'NOT_ACTIVATED'
    ? notify(text)
    : confirm({ html: text, ok: 'Đã hiểu', cancel: false }));
}

/** Checks a contract from the screen `view`, and goes on to the package screen or says why not. */
export async function enterContract(
  view: string,
  contract: Contract,
  contracts: Contract[],
  backTo?: string,
) {
  const isCurrent = watchScreen();
  const check = await checkContract(contract.ObjId);
  if (!isCurrent()) return;
  const outcome = outcomeOf(check, userPhone.value, contract);
  if (outcome.next !== 'package') return explainCheck(check, contract.ObjContract);
  beginPurchase({
    contracts,
    contract,
    checked: { objId: contract.ObjId, contractNo: contract.ObjContract, current: check.data },
  });
  const url = withQuery(pathTo(inFlowOf(view, 'package')), { ...outcome.query, objID: contract.ObjId });
  if (backTo) navigateWithBack(url, backTo);
  else navigate(url);
}
