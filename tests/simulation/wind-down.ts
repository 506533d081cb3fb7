// After a walk every fault ends. Then the money must settle, the customer must hear of it, and Confirm must work.
import { isDenied, isSettled } from './books';
import * as page from './device';
import { endFaults, finish, importStatement, runJobs, sendNotice } from './gateway';
import { answer } from './network';
import { chargesOn, isSuspected } from './promises';
import { passTime, settle } from './steps';
import { DAY, demand, HOUR, MINUTE } from './world';

const MOST_TURNS = 100;
const PATIENCE = [0, MINUTE, MINUTE, HOUR, HOUR, DAY, MINUTE, HOUR];

/** Lets all answers come, says yes to every question and closes every sheet, until the host opens or nothing is left. */
async function calm(world, device) {
  for (let turns = 0; !device.sheet && !world.broken; turns++) {
    demand(world, turns < MOST_TURNS, 'nothing loops');
    if (device.requests.length) await answer(world, device.requests[0]);
    else if (device.question) page.answerQuestion(world, 'yes', device);
    else if (device.runner.locked.value) device.runner.dismiss();
    else return;
    await settle(world);
  }
}

/** The customer walks away from every payment screen that opens. */
async function comeToRest(world, device) {
  do {
    device.sheet = undefined;
    await calm(world, device);
  } while (device.sheet && !world.broken);
}

async function sendNotices(world) {
  await finish(world);
  await settle(world);
  for (const notice of [...world.notices]) {
    sendNotice(world, notice);
    await settle(world);
  }
  await finish(world);
  await settle(world);
}

async function wait(world, ms) {
  await passTime(world, ms);
  await settle(world);
}

export async function windDown(world) {
  await endFaults(world);
  await sendNotices(world);
  for (const device of world.devices) await comeToRest(world, device);
  await wait(world, 10_000);
  for (const device of world.devices) {
    await calm(world, device);
    const isUnseen = (charge) => charge.row && isSuspected(world, charge);
    demand(world, !chargesOn(world, device).some(isUnseen), 'a late result shows by itself');
  }

  for (const ms of PATIENCE) {
    if (world.charges.every(isSettled)) break;
    await wait(world, ms);
    await finish(world, runJobs(world));
    await settle(world);
    await importStatement(world, world.charges.filter(isDenied));
    await settle(world);
  }
  demand(world, world.charges.every(isSettled), 'no charge is left behind');

  // An order that the server called lapsed is looked up for an hour more, and after that only history has it.
  const isKnown = ({ seenPaid, ended, since, quirk }) =>
    seenPaid || quirk === 'wrong amount' || (ended && world.now - since >= HOUR);
  for (const device of world.devices.filter((it) => !chargesOn(world, it).every(isKnown))) {
    await page.reload(world, device);
    await calm(world, device);
    demand(
      world,
      chargesOn(world, device).every(isKnown),
      'the next visit shows what became of every payment',
    );
  }

  const device = world.devices[world.tick % 2];
  await wait(world, HOUR);
  await calm(world, device);
  // A tap may first bring up what became of an earlier order.
  for (let taps = 0; taps < 3 && !device.sheet; taps++) {
    await page.openForm(world, device);
    if (world.held && !device.form.shown) return;
    await page.confirm(world, 'renewal', device);
    await settle(world);
    await calm(world, device);
  }
  demand(world, device.sheet, 'Confirm becomes usable again');
  if (world.charges.some(({ row }) => row.state === 'REFUNDING')) await wait(world, 2 * DAY);
}
