import {
  listContractPackages,
  listPackages,
  Package,
  type Contract,
  type CurrentPackage,
} from '../../../src/contract/purchase';
import { ApiFailure } from '../../../src/http/failure';
import { call } from '../../../src/session/call';
import { userPhone } from '../../../src/session/store';
import type { ScreenProps } from '../../../src/shell/route-types';
import { outcomeOf, type Mode } from '../entry/check-outcome';
import { checkText } from '../entry/enter-contract';
import { purchaseContext } from '../entry/purchase-context';
import { checkContract } from '../service-calls';
import { changesSubscription, currentPackageId, readMode } from './offer';

/** Everything about a purchase that the customer does not type or choose. */
export interface Sale {
  mode: Mode;
  /** Undefined for a standalone purchase. */
  objId?: number;
  /** Whether `check_contract` has passed this contract on this page. */
  checked: boolean;
  contract?: Contract;
  contractNo: string;
  /** For an upgrade or a renewal. */
  current?: CurrentPackage & { SubServiceId: number };
  packages: Package[];
}

type Query = ScreenProps['query'];

/** A `status` without a contract to act on can only be a standalone purchase. */
export function readTarget(query: Query): { mode: Mode; objId?: number } {
  const mode = readMode(query.status);
  return mode && /^\d{1,15}$/.test(query.objID ?? '') ? { mode, objId: Number(query.objID) } : { mode: '' };
}

const fetchPackages = (objId: number | undefined) =>
  objId === undefined ? call(listPackages, {}) : call(listContractPackages, { ObjId: objId });

/** For a reload or a link. Without it the warning about lost time could be skipped. */
async function checkAgain(objId: number): Promise<CurrentPackage | undefined> {
  const check = await checkContract(objId);
  const outcome = outcomeOf(check, userPhone.value);
  if (outcome.next === 'package' && outcome.query.status !== 'new') return check.data;
  const msg =
    outcome.next === 'package'
      ? 'Hợp đồng này chưa có gói để gia hạn hoặc thay đổi.'
      : checkText(check, 'này');
  throw new ApiFailure('refused', { status: 0, msg, detail: null });
}

export async function loadSale(query: Query): Promise<Sale> {
  const { mode, objId } = readTarget(query);
  const context = purchaseContext.peek();
  const passed = objId !== undefined && context.checked?.objId === objId ? context.checked : undefined;
  const mustCheck = objId !== undefined && changesSubscription(mode) && !passed?.current;
  const [all, data] = await Promise.all([
    fetchPackages(objId),
    mustCheck ? checkAgain(objId) : passed?.current,
  ]);
  const contract = passed && context.contract;
  return {
    mode,
    objId,
    checked: passed !== undefined || mustCheck,
    contract,
    contractNo: passed?.contractNo ?? '',
    packages: all.filter((item) => item.SalesPolicyServices.length),
    current: changesSubscription(mode)
      ? {
          PhoneNumber: data?.PhoneNumber || contract?.PhoneSMS || query.phone || '',
          Email: data?.Email || contract?.EmailRef || query.email || '',
          SubServiceId: currentPackageId(data?.SubServiceId ?? (Number(query.SubServiceId) || undefined)),
          PackageName: data?.PackageName ?? '',
          ToDate: data?.ToDate ?? '',
        }
      : undefined,
  };
}
