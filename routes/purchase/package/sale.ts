import { call, loadCustomer, userPhone, type ScreenProps } from 'telco-webview/kit';
import {
  listContractPackages,
  listPackages,
  Package,
  type Contract,
  type CurrentPackage,
} from '../../../src/contract/purchase';
import { ApiFailure } from '../../../src/http/failure';
import { apiOffers } from '../../../src/session/store';
import { checkContract } from '../entry/check-contract';
import { outcomeOf, type Mode } from '../entry/check-outcome';
import { checkText } from '../entry/enter-contract';
import { purchaseContext } from '../entry/purchase-context';
import { readContractId } from '../places';
import { listContracts } from '../service-calls';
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
  const objId = readContractId(query);
  return mode && objId !== undefined ? { mode, objId } : { mode: '' };
}

async function fetchPackages(objId: number | undefined) {
  const all = await (objId === undefined
    ? call(listPackages, {})
    : call(listContractPackages, { ObjId: objId }));
  // Only a list that names an offer has to wait for the API's capabilities. Without them it is shown plain.
  if (all.some((item) => item.TrialDays ?? item.SalesPolicyServices.some((plan) => plan.ListPrice)))
    await loadCustomer().catch(() => undefined);
  return all;
}

/** Leaves out the offers whose capability the API lacks. A trial is for a new account alone. */
const withOffers = (item: Package, mode: Mode): Package => ({
  ...item,
  TrialDays: apiOffers('trial') && !changesSubscription(mode) ? item.TrialDays : undefined,
  SalesPolicyServices: item.SalesPolicyServices.map((plan) =>
    apiOffers('list_price') ? plan : { ...plan, ListPrice: undefined },
  ),
});

/** For a reload, a link and the tap on Confirm. Without it the warning about lost time could be skipped. */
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

/** Fills what an API leaves out of a contract's package with what is known otherwise. */
const completed = (data: CurrentPackage | undefined, known: Partial<CurrentPackage>) => ({
  ...data,
  PhoneNumber: data?.PhoneNumber || known.PhoneNumber || '',
  Email: data?.Email || known.Email || '',
  SubServiceId: currentPackageId(data?.SubServiceId ?? known.SubServiceId),
  PackageName: data?.PackageName ?? '',
  ToDate: data?.ToDate ?? '',
});

/** The subscription of a sale, as it is now. */
export const readPresent = async ({ objId, current }: Sale) =>
  objId === undefined ? undefined : completed(await checkAgain(objId), current ?? {});

/** Only for its name on the form, so a fault is no reason to stop. */
const findContract = (objId: number) =>
  listContracts().then(
    (contracts) => contracts.find(({ ObjId }) => ObjId === objId),
    () => undefined,
  );

export async function loadSale(query: Query): Promise<Sale> {
  const { mode, objId } = readTarget(query);
  const context = purchaseContext.peek();
  const passed = objId !== undefined && context.checked?.objId === objId ? context.checked : undefined;
  const mustCheck = objId !== undefined && changesSubscription(mode) && !passed?.current;
  // What the screen before has found serves once. A later load is there because it may have changed.
  if (passed) purchaseContext.value = { ...context, checked: { ...passed, current: undefined } };
  const [all, data, contract] = await Promise.all([
    fetchPackages(objId),
    mustCheck ? checkAgain(objId) : passed?.current,
    mustCheck && !passed ? findContract(objId) : passed && context.contract,
  ]);
  const known = {
    PhoneNumber: contract?.PhoneSMS || query.phone,
    Email: contract?.EmailRef || query.email,
    SubServiceId: Number(query.SubServiceId) || undefined,
  };
  return {
    // After a trial any package can be bought.
    mode: mode === 'renewal' && data?.Trial ? 'upgrade' : mode,
    objId,
    checked: passed !== undefined || mustCheck,
    contract,
    contractNo: passed?.contractNo ?? contract?.ObjContract ?? data?.ContractNo ?? '',
    packages: all.filter((item) => item.SalesPolicyServices.length).map((item) => withOffers(item, mode)),
    current: changesSubscription(mode) ? completed(data, known) : undefined,
  };
}
