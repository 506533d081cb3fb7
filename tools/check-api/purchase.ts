import * as legacy from '../../src/contract/legacy-purchase';
import {
  listDistricts,
  listProvinces,
  listStreets,
  listWards,
  readPlace,
} from '../../src/contract/locations';
import * as purchase from '../../src/contract/purchase';
import { getStatus } from '../../src/contract/service';
import {
  createContractOrder,
  createStandaloneOrder,
  getOrderStatus,
  ORDER_TYPE,
  type StandaloneOrder,
} from '../../src/contract/subscription-orders';
import { checkOrder } from './ordering';
import type { Trial } from './trial';

const orderFor = (phone: string, subServiceId: number, prePaid: number): StandaloneOrder => ({
  registration_phone: phone,
  registration_mail: '',
  vat_info: null,
  package: { subServiceId, prePaid },
  new_payment: true,
});

const statusIn = (trial: Trial) => (order_id_payment: string) =>
  trial.try(getOrderStatus, { order_id_payment });

async function checkPlaces(trial: Trial) {
  const provinceId = readPlace('province', (await trial.try(listProvinces, {}))?.provinces[0])?.id;
  if (provinceId === undefined) return;
  const districtId =
    readPlace('district', (await trial.try(listDistricts, { provinceId }))?.districts[0])?.id ?? 0;
  const wardId = readPlace('ward', (await trial.try(listWards, { provinceId, districtId }))?.wards[0])?.id;
  if (wardId !== undefined) await trial.try(listStreets, { provinceId, districtId, wardId });
}

/** An order on a contract that has a package is its renewal, so that paying it by mistake would lose no time. */
async function checkContract(trial: Trial, ObjId: number, phone: string) {
  const check = await trial.try(purchase.checkContract, { ObjId });
  const packages = await trial.try(purchase.listContractPackages, { ObjId });
  const current = check?.status_name === 'BUY_MORE' ? undefined : check?.data;
  const item = packages?.find(({ SubServiceId }) => !current || SubServiceId === current.SubServiceId);
  const plan = item?.SalesPolicyServices[0];
  if (!trial.target.write || !check || !item || !plan) return;
  const data = {
    ...orderFor(current?.PhoneNumber ?? phone, item.SubServiceId, plan.PrePaid),
    objId: ObjId,
    order_type: current ? ORDER_TYPE.renewal : ORDER_TYPE.new,
  };
  await checkOrder(trial, {
    area: 'purchase',
    entry: createContractOrder,
    data,
    price: plan.PriceVAT,
    status: statusIn(trial),
  });
}

export async function checkPurchase(trial: Trial, phone: string) {
  await trial.try(getStatus, { survey_id: trial.target.settings.codes.survey });
  await trial.try(purchase.getSubscription, {}, { mayRefuse: 'Try a customer who has a subscription.' });
  await trial.try(purchase.getHistory, { sessionPhone: phone });
  await checkPlaces(trial);
  const [contract] = (await trial.try(purchase.listContracts, {})) ?? [];
  if (contract) await checkContract(trial, contract.ObjId, phone);
  const [item] = (await trial.try(purchase.listPackages, {})) ?? [];
  const plan = item?.SalesPolicyServices[0];
  if (!phone) return;
  await trial.try(purchase.checkPhone, { phoneNb: phone });
  if (!trial.target.write || !item || !plan) return;
  const data = orderFor(phone, item.SubServiceId, plan.PrePaid);
  await checkOrder(trial, {
    area: 'purchase',
    entry: createStandaloneOrder,
    data,
    price: plan.PriceVAT,
    status: statusIn(trial),
  });
}

export async function checkLegacyPurchase(trial: Trial, phone: string) {
  const listed = await trial.try(legacy.listContracts, { provider_id: trial.target.settings.codes.provider });
  const contractId = listed?.list_contract[0]?.contractId;
  if (contractId === undefined) return;
  const offer = await trial.try(
    legacy.getOffer,
    { contractId },
    { mayRefuse: 'Try a customer with an active contract.' },
  );
  const plan = offer?.plans[0];
  if (!trial.target.write || !offer || !plan) return;
  const data = {
    ...orderFor(offer.current?.phone ?? phone, offer.subServiceId, plan.prePaid),
    objId: contractId,
    order_type: offer.current ? ORDER_TYPE.renewal : ORDER_TYPE.new,
  };
  await checkOrder(trial, {
    area: 'legacy-purchase',
    entry: legacy.createOrder,
    data,
    price: plan.price,
    status: statusIn(trial),
  });
}
