import { setImmediate } from 'node:timers/promises';
import type { Infer } from 'superstruct';
import * as calls from '../../src/contract/operator';
import { lock } from '../platform/database/dialect';
import { badRequest } from '../platform/http/answers';
import type { Change } from '../platform/imports/changes';
import { Plan } from '../platform/imports/plan';
import { OperatorError } from '../platform/operator-error';
import { CONTRACT_COLUMNS, CONTRACTS, planContracts } from '../sellers/subscription/import-contracts';
import { storeContracts } from '../sellers/subscription/store-contracts';
import { readFields, refuseMistakes } from './fields';
import { operate, type OperatorCall } from './operate';

const BATCH_BYTES = 1024 * 1024;

type Sent = Infer<typeof calls.putContract.request>;

/** Judges the rows as the import does, and stores them with the same function. */
async function put(sent: Sent[], call: OperatorCall) {
  // One batch, or one slice of an import, is stored at a time, so each is judged against what it will meet.
  await lock(call.db, 'import');
  const changes: Change[] = [];
  const plan = new Plan(Buffer.alloc(0), call, {
    keep: (change) => Promise.resolve(void changes.push(change)),
    carryOn: () => Promise.resolve(),
    onRead: () => undefined,
  });
  try {
    const rows = sent.map((fields, index) => {
      const [place, mistakes] = [`row ${index + 1}`, [] as string[]];
      const row = readFields(CONTRACT_COLUMNS, fields, mistakes);
      for (const mistake of mistakes) plan.problems.add(place, mistake);
      return Object.assign(row, { place });
    });
    plan.problems.throwIfAny();
    // SQLite answers without yielding, so customers' calls are let in between the steps.
    await setImmediate();
    await planContracts(plan, rows);
    plan.problems.throwIfAny();
  } catch (error) {
    throw error instanceof OperatorError ? refuseMistakes(error.message.trim().split(/\n\s*/)) : error;
  } finally {
    plan.problems.close();
  }
  await setImmediate();
  for (const change of changes) await storeContracts(change, call, call.account);
  const { added, changed, unchanged } = plan.effectsOn(CONTRACTS);
  return { added: added.count, changed: changed.count, unchanged };
}

export const contractHandlers = [
  operate(calls.putContract, (row, call) => put([row], call)),
  operate(
    calls.putContracts,
    ({ contracts }, call) => {
      if (contracts.length > calls.LARGEST_BATCH)
        throw badRequest(`Mỗi lần chỉ gửi được tối đa ${calls.LARGEST_BATCH} hợp đồng.`);
      return put(contracts, call);
    },
    BATCH_BYTES,
  ),
];
