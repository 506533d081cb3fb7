import * as calls from '../../../src/contract/purchase';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import { confirmByReceiver } from './activation';
import { checkCode, listCodes } from './codes';
import { checkContract, getListContracts, reachContract } from './contracts';
import { detail } from './detail';
import { reviewSubscriptions } from './expiry';
import { importContracts } from './import-contracts';
import { importPackages } from './import-packages';
import { importSubscriptions } from './import-subscriptions';
import { getOrderCode, orderHistory } from './orders';
import { listPackages } from './packages';
import { checkPhone } from './phones';
import { createContractOrder, createStandaloneOrder } from './place-order';
import { reviseReminder } from './reminders';

export const feature: Feature = {
  handlers: [
    detail,
    getListContracts,
    checkContract,
    checkPhone,
    read(calls.listPackages, (_data, { db, now, customer }) => listPackages(db, now, customer.id)),
    read(calls.listContractPackages, async ({ ObjId }, call) => {
      await reachContract(call, ObjId);
      return listPackages(call.db, call.now, call.customer.id);
    }),
    listCodes,
    checkCode,
    createStandaloneOrder,
    createContractOrder,
    getOrderCode,
    orderHistory,
  ],
  whenDone: { 'subscription.activated': confirmByReceiver },
  jobs: { expiry: reviewSubscriptions },
  revisers: { reminder: reviseReminder },
  importers: { packages: importPackages, contracts: importContracts, subscriptions: importSubscriptions },
};
