import { hasArea, isArea } from '../../src/contract/areas';
import type { ApiCall } from '../../src/contract/call';
import { calls, isKept } from '../../src/contract/calls';
import { readAs } from '../../src/contract/json';
import type { Settings } from '../../src/contract/settings';
import { checkCors } from './cors';
import * as others from './other-areas';
import { checkLegacyPurchase, checkPurchase } from './purchase';
import { checkSession } from './session';
import { checkShop } from './shop';
import { Trial, type Result, type Target } from './trial';

/** No customer's page calls these on the operator's API. */
const NOT_THEIRS = ['staff', 'operator', 'gateways', 'sandbox', 'telemetry'];

export const neededCalls = calls.filter(({ area, call }) => !NOT_THEIRS.includes(area) && !call.sandbox);
const neededWith = (settings: Settings) => neededCalls.filter(({ call }) => isKept(call, settings));
export const areasToCheck = (settings: Settings) => [
  ...new Set(neededWith(settings).map(({ area }) => area)),
];

const WALKS: Partial<Record<string, (trial: Trial, phone: string) => Promise<void>>> = {
  purchase: checkPurchase,
  'legacy-purchase': checkLegacyPurchase,
  shop: checkShop,
  collaborator: others.checkCollaborator,
  appointments: others.checkAppointments,
  care: others.checkCare,
  'mini-app': others.checkMiniApp,
  slip: others.checkSlip,
  incident: others.checkIncident,
};

async function checkArea(trial: Trial, area: string, phone: string) {
  const { settings } = trial.target;
  // The shop alone needs the lists of places, which bear the purchase's name.
  if (!isArea(area) || hasArea(settings, area)) await WALKS[area]?.(trial, phone);
  // A read that takes nothing needs no walk, so a new one is tried as soon as it is in the table.
  for (const { name, call } of neededWith(settings).filter((listed) => listed.area === area)) {
    const data = readAs(call.request, {});
    if (trial.results.has(name) || call.writes || call.method || !data) continue;
    if (call.caller === 'customer') await trial.try(call as ApiCall<object>, data);
    if (call.caller === 'collaborator') await trial.try(call as ApiCall<object>, data, others.NOT_ADMITTED);
  }
}

function whyUntried({ caller, writes, file }: ApiCall, { write }: Target): string {
  if (file) return 'The checker downloads no files.';
  if (writes) return write ? 'It cannot be undone, or this customer had nothing to try it on.' : 'It writes.';
  if (caller === 'slip link') return 'Give a link’s token with --slip-token.';
  if (caller === 'incident link') return 'Give a link’s token with --incident-token.';
  return 'It needs an id that no other answer gave.';
}

/** One result for each call that the areas need, and for each further check. */
export async function checkApi(target: Target): Promise<Result[]> {
  const trial = new Trial(target);
  const areas = areasToCheck(target.settings);
  const session = await checkSession(trial);
  for (const area of session ? areas.filter((name) => trial.wants(name)) : []) {
    await checkArea(trial, area, session?.customer?.phone ?? '');
  }
  await checkCors(trial);
  for (const { call } of neededWith(target.settings)) {
    trial.recordCall(call, 'untried', [], session ? whyUntried(call, target) : 'Sign-in failed.');
  }
  return [...trial.results.values()].sort((a, b) => areas.indexOf(a.area) - areas.indexOf(b.area));
}
