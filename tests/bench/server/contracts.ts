// A billing system sends all its contracts through the operator's API, one batch after another.
import { addKey } from '../../../server/operator/keys';
import { LARGEST_BATCH, putContracts } from '../../../src/contract/operator';
import { phoneOf } from '../../deploy/support/operator';
import { reportBystanders, withBystanders } from './bystanders';
import { many, newSite } from './site';

const CONTRACTS = Number(process.env.BENCH_CONTRACTS ?? 1_000_000);
const LEAST_RATE = 2000;

/** In no order, as an export's numbers often are. */
function contractOf(index) {
  const number = 10_000_000 + ((index * 7919) % 10_000_019);
  return {
    ...{
      contract_no: `HD${number}`,
      customer_id: `K${number}`,
      fullname: 'Nguyễn Văn Mẫu',
      status: 'active',
    },
    ...{ phone: phoneOf(number), email: `k${number}@example.com` },
    address: 'Số 1 đường Mẫu, phường Mẫu, Thành phố Hà Nội',
  };
}

export async function contracts(run) {
  const site = await (await newSite(run)).start();
  const headers = { Authorization: `Bearer ${await site.withDatabase((db) => addKey(db, 'billing'))}` };
  const seen = await withBystanders(site, async () => {
    let added = 0;
    for (let first = 0; first < CONTRACTS; first += LARGEST_BATCH) {
      const batch = many(Math.min(LARGEST_BATCH, CONTRACTS - first), (index) => contractOf(first + index));
      const { detail, msg } = await site.send(putContracts, { contracts: batch }, headers);
      if (!detail?.added) throw new Error(`The batch from ${first} was answered: ${msg}`);
      added += detail.added;
    }
    return added;
  });
  const rate = Math.round(seen.result / seen.seconds);
  run.target(
    `${seen.result} of ${CONTRACTS} contracts were added, in batches of ${LARGEST_BATCH}, at ${rate}/s (target ≥ ${LEAST_RATE})`,
    seen.result === CONTRACTS && rate >= LEAST_RATE,
  );
  reportBystanders(run, 'that', seen);
}
