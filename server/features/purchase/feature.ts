import { servicePath } from '../../../src/contract/service';
import { signedIn } from '../../auth/guards';
import type { Feature } from '../../feature';
import { events, Nothing, read } from '../../http/route';
import { activateSubscription } from './activate';
import { checkContract, getListContracts, OnContract, ownContract } from './contracts';
import { detail } from './detail';
import { importContracts } from './import-contracts';
import { importPackages } from './import-packages';
import { getOrderCode, orderHistory } from './orders';
import { listPackages } from './packages';
import { PERSONAS } from './personas';
import { checkPhone } from './phones';
import { createContractOrder, createStandaloneOrder, PAYMENT_KIND } from './place-order';
import { addSamplePackages } from './sample-packages';
import { addCustomerSamples } from './samples';

export const feature: Feature = {
  routes: (settings) => [
    events(servicePath(settings), signedIn, {
      detail,
      get_list_contracts: getListContracts,
      check_contract: checkContract,
      check_phone_nb: checkPhone,
      get_list_sa_services: read(Nothing, (_data, { db }) => listPackages(db)),
      get_list_services: read(OnContract, async ({ ObjId }, call) => {
        await ownContract(call, ObjId);
        return listPackages(call.db);
      }),
      create_sa_order: createStandaloneOrder,
      create_order: createContractOrder,
      get_order_code: getOrderCode,
      order_history: orderHistory,
    }),
  ],
  settlements: { [PAYMENT_KIND]: activateSubscription },
  importers: { packages: importPackages, contracts: importContracts },
  personas: Object.fromEntries(Object.entries(PERSONAS).map(([id, { description }]) => [id, description])),
  sharedSamples: addSamplePackages,
  customerSamples: addCustomerSamples,
};
