// Another ending for a walk: the database is restored from a backup that was taken in the middle of it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { unsettled } from '../../server/orders/unsettled';
import { crash, openServer, setClock } from './backend';
import { hasGoneBack, refundsUnderWay } from './books';
import { endFaults, finish, importStatement, runJobs, sendNotice } from './gateway';
import { DAY, demand, HOUR, MINUTE, pick } from './world';

export async function backUp(world) {
  world.backup = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  await sql`vacuum into ${join(world.backup, 'telco-webview.sqlite')}`.execute(world.api.db);
}

const storedCharges = ({ api }) => api.db.selectFrom('charges').selectAll().execute();
const rowsFor = (rows, { transaction }) => rows.filter((row) => row.transaction_id === String(transaction));

async function work(world, ms) {
  await setClock(world, world.now + ms);
  await finish(world, runJobs(world));
}

/** The gateways repeat some of their notices, and finance imports their statement, before or after those. */
async function makeWhole(world) {
  const notices = [...world.told, ...world.notices].filter((_, index) => (index + world.tick) % 3);
  const steps = [
    async () => {
      for (const notice of [...notices, ...notices]) await finish(world, sendNotice(world, notice));
    },
    () => work(world, MINUTE),
    () => importStatement(world, world.charges),
  ];
  for (const turn of [0, 1, 2]) await pick(steps, world.tick + turn)();
  for (const ms of [HOUR, HOUR, DAY, DAY]) await work(world, ms);
}

export async function restore(world) {
  crash(world);
  await endFaults(world);
  const { api: lost } = world;
  await setClock(world, world.now + HOUR);
  const returned = world.charges.filter(
    (charge) => hasGoneBack(world, charge) + refundsUnderWay(world, charge) > charge.returns,
  );
  world.api = await openServer({ DATA_DIR: world.backup });
  // A refund that the backup does not show as sent may be sent again, and its gateway then refuses it.
  for (const charge of world.charges) charge.mayBeReturned = false;
  const before = await storedCharges(world);
  await setClock(world, world.now);
  await makeWhole(world);

  const after = await storedCharges(world);
  const queued = await unsettled({ db: world.api.db, now: world.now }).select('reference').execute();
  for (const charge of world.charges) {
    const [rows, [earlier]] = [rowsFor(after, charge), rowsFor(before, charge)];
    const isQueued = queued.some(({ reference }) => reference === charge.attempt.id);
    demand(world, rows.length === 1, 'after a restore, every payment is in the books once');
    demand(world, rows[0]?.state !== 'REFUNDING' || isQueued, 'after a restore, no refund is at rest unseen');
    const isRedone = returned.includes(charge) && !earlier && rows[0]?.state !== 'REVIEW';
    demand(
      world,
      !isRedone,
      'after a restore, money that has gone back is neither delivered nor refunded unseen',
    );
    charge.wasLost = !earlier;
  }
  const fault = world.api.logs.find(({ event }) => /failed/.test(event));
  demand(world, !fault, `the server meets no fault: ${JSON.stringify(fault)}`);
  await world.api.close();
  world.api = lost;
  rmSync(world.backup, { recursive: true });
}
