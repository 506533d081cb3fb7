// After a walk every fault ends. Then the money must settle, the customer must hear of it, and Confirm must work.
import { isLocked } from '../../src/payment/state';
import * as page from './device';
import * as host from './host';
import { checkMoney, isSuspected } from './promises';
import * as server from './server';
import { fireTimer, passTime } from './steps';
import { demand, HOUR } from './world';

const MOST_TURNS = 100;

/** Lets all answers come, says yes to every question and closes every sheet, until the host opens or nothing is left. */
function calm(world, device) {
  for (let turns = 0; !device.sheet; turns++) {
    demand(turns < MOST_TURNS, 'nothing loops');
    world.tick++;
    if (device.requests.length) page.answer(world, device, device.requests[0], 0);
    else if (device.question) page.answerQuestion(world, device, true);
    else if (isLocked(device.state)) page.dispatch(world, device, { type: 'dismiss' });
    else return;
  }
}

function settleMoney(world) {
  for (const notice of world.notices.splice(0)) host.sendNotice(world, notice);
  for (const attempt of world.attempts) server.takeReport(world, attempt, attempt.finding);
  for (const charge of world.charges)
    for (let turns = 0; charge.refund && turns < MOST_TURNS; turns++) server.workOnRefund(charge, 'answered');
  checkMoney(world, true);
}

function comeToRest(world, device) {
  do {
    if (device.sheet) host.endSheet(world, device, 'walks away', 'silent');
    calm(world, device);
  } while (device.sheet);
}

export function windDown(world) {
  world.tick++;
  settleMoney(world);
  for (const device of world.devices) {
    const own = world.charges.filter((charge) => charge.device === device);
    comeToRest(world, device);
    if (!own.length) continue;
    fireTimer(world, device);
    calm(world, device);
    demand(!own.some((charge) => isSuspected(world, charge)), 'a late result shows by itself');
    if (own.every(({ seenPaid }) => seenPaid)) continue;
    page.reload(world, device);
    calm(world, device);
    // An order that the server called lapsed is looked up for an hour more, and after that only history has it.
    const isKnown = ({ seenPaid, ended, since }) => seenPaid || (ended && world.now - since >= HOUR);
    demand(own.every(isKnown), 'the next visit shows what became of every payment');
  }

  const device = world.devices[world.tick % 2];
  passTime(world, HOUR);
  // A tap may first bring up what became of an earlier order.
  for (let taps = 0; taps < 3 && !device.sheet; taps++) {
    page.openForm(world, device);
    if (!world.isShop && !device.form.shown && server.phoneIsTaken(world)) return;
    world.tick++;
    page.confirm(world, device, 0);
    calm(world, device);
  }
  demand(device.sheet, 'Confirm becomes usable again');
}
