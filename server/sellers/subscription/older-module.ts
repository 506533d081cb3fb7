import type { Offer } from '../../../src/contract/legacy-purchase';
import * as calls from '../../../src/contract/legacy-purchase';
import { DEFAULT_PACKAGE } from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import type { Feature } from '../../platform/feature';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import { write } from '../../platform/http/write';
import { notActivated, sellingContract } from './contracts';
import { revisionOf } from './lifecycle';
import { listPackages } from './packages';
import { orderOnContract } from './place-order';

/** Never another package than the contract's own: a change forfeits time, and only the current module warns of that. */
const getOffer = read(calls.getOffer, async ({ contractId }, call): Promise<Offer> => {
  const { current } = await sellingContract(call, contractId);
  if (current?.expires_at === null) throw notActivated(current);

  const packages = await listPackages(call.db, call.now);
  const wanted = packages.find((item) => item.SubServiceId === (current?.package_id ?? DEFAULT_PACKAGE));
  const offered = wanted ?? (current ? undefined : packages[0]);
  if (!offered) {
    throw refusal(
      current
        ? `Gói ${current.package_name} đã ngừng cung cấp. Quý khách vui lòng đổi sang gói khác.`
        : 'Hiện chưa có gói dịch vụ nào.',
    );
  }
  return {
    subServiceId: offered.SubServiceId,
    packageName: offered.SubServiceName,
    plans: offered.SalesPolicyServices.map((plan) => ({
      prePaid: plan.PrePaid,
      title: plan.Title,
      price: plan.PriceVAT,
    })),
    current: current && {
      phone: current.phone,
      email: current.email,
      expire: formatDateTime(current.expires_at),
      revision: revisionOf(current),
    },
  };
});

export const feature: Feature = {
  handlers: [getOffer, write(calls.createOrder, orderOnContract)],
};
