// The host app's payment screen, and behind it a gateway that takes every payment that it is offered.
import { dispatch } from './device';
import { noteHostResult } from './promises';
import { receive, receiveNothing, startAttempt, takeReport } from './server';

/** A charge carries on from its payment screen, with all that the device has heard and shown of it. */
export function charge(world, device, sheet) {
  const { order, attempt } = sheet;
  const atServer = { state: undefined, isOwn: false, delivered: false, refund: undefined, returns: 0 };
  const taken = { ...sheet, ...atServer, device, tick: world.tick, reported: false };
  // A gateway that takes money after saying that it took none has misled the server, and through it the page.
  if (attempt?.state === 'abandoned') taken.excused = true;
  world.charges.push(taken);
  world.notices.push({ order, attempt, charge: taken });
  if (attempt) Object.assign(attempt, { finding: 'confirming', charge: taken });
  return taken;
}

/** False where the server refuses to start a payment, so that none can be made. */
export function reachGateway(world, sheet) {
  if (world.setup.api !== 'gateway') return true;
  sheet.attempt ??= startAttempt(world, sheet.order);
  if (sheet.attempt) sheet.attempt.sheet = sheet;
  return sheet.attempt !== undefined;
}

/** The customer `pays`, `is declined`, `cancels` or `walks away`. The host is `truthful`, `silent` or `lying`. */
export function endSheet(world, device, deed, host) {
  const { sheet } = device;
  const { order } = sheet;
  device.sheet = undefined;
  const reached = reachGateway(world, sheet);
  const { attempt } = sheet;
  const paid = reached && deed === 'pays';
  if (paid) charge(world, device, sheet);
  else if (reached && (deed === 'is declined' || (attempt && deed === 'cancels'))) {
    if (attempt) attempt.finding = deed === 'cancels' ? 'cancelled' : 'declined';
    if (deed === 'is declined') order.declinedOn.push(device);
    world.notices.push({ order, attempt, charge: undefined });
  }
  if (host !== 'silent')
    device.results.push({ sheet: sheet.id, order, at: world.now, paid: paid !== (host === 'lying') });
}

/** As the bridge does: every result is heard as it comes, and one that answers the waiting call is heard as that too. */
export function sendResult(world, device, result) {
  const { call } = device;
  const { host } = world.setup;
  const orderId = host.endsWith('no order') ? '' : result.order.id;
  const answersCall = call.standing === 'pending' && (host !== 'host with ids' || result.sheet === call.id);
  const event = { type: 'host-result', paid: result.paid, orderId, key: undefined, call: call.standing };
  noteHostResult(world, device, result, false, orderId !== '');
  dispatch(world, device, event);
  if (!answersCall) return;
  noteHostResult(world, device, result, true, orderId !== '');
  call.standing = 'over';
  dispatch(world, device, { ...event, key: call.key, call: 'over' });
}

/** The bank has answered, whether or not the notice then arrives. */
export function confirmAtBank({ attempt, charge: taken }) {
  if (attempt && taken) attempt.finding = 'paid';
}

export function sendNotice(world, notice) {
  const { order, attempt, charge: taken } = notice;
  confirmAtBank(notice);
  if (attempt) takeReport(world, attempt, taken ? 'paid' : attempt.finding);
  else if (taken) receive(world, taken);
  else receiveNothing(world, order, 'declined');
}
