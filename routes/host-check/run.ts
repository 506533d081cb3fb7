// One run of the checks. It goes through a reload, and storage is on trial, so it crosses in `window.name`.
import { signal } from '@preact/signals';
import { send } from 'telco-webview/kit';
import { host } from '../../src/bridge/protocol';
import { wait } from '../../src/config/timings';
import { clearCache } from '../../src/contract/bridge/core';
import { isRecord, parseJson } from '../../src/contract/json';
import { pageAnswers } from '../../src/http/reachable';
import { forgetReload, reloadPage } from '../../src/shell/reload';
import { localStore, sessionStore } from '../../src/storage/stores';
import {
  checkChannel,
  checkDevice,
  checkProtocol,
  checkRenewal,
  checkSignIn,
  checkToken,
} from './bridge-checks';
import { CHECKS, fail, pass, untried, type Check, type Finding, type Findings } from './findings';

const KEY = 'host_check';
const STORES = { localStorage: localStore, sessionStorage: sessionStore };
const CLEARING_MS = 300;
const RELOAD_MS = 10_000;

/** Undefined until a run starts. */
export const findings = signal<Findings | undefined>(undefined);

export function record(check: Check, finding: Finding) {
  findings.value = { ...findings.value, [check]: finding };
}

/** Leaves `next` for the next document, and returns what the last one left. */
function handOver(next?: Findings) {
  const stored = parseJson(window.name);
  const others = isRecord(stored) ? stored : {};
  if (next ?? others.findings) window.name = JSON.stringify({ ...others, findings: next });
  return others.findings as Findings | undefined;
}

async function reload() {
  if (!navigator.onLine || !(await pageAnswers())) {
    for (const check of ['Reload', 'Storage'] as const) record(check, untried('The site does not answer.'));
    return;
  }
  for (const store of Object.values(STORES)) store.set(KEY, '1');
  await send(clearCache);
  await wait(CLEARING_MS);
  handOver(findings.value);
  forgetReload(KEY);
  void reloadPage(KEY);
  await wait(RELOAD_MS);
  record('Reload', fail('reload dropped', 'The page asked to reload, and is still the same.'));
  record('Storage', untried('It needs a reload.'));
}

export async function start() {
  findings.value = {};
  host.version = '';
  const channel = await checkChannel();
  record('Channel', channel);
  if (channel.verdict === 'fail') {
    for (const check of CHECKS.slice(1)) record(check, untried('There is no channel.'));
    return;
  }
  const { finding, token } = await checkToken();
  record('Token', finding);
  record('Device info', await checkDevice());
  record('Protocol', await checkProtocol());
  record('Sign-in', await checkSignIn(token));
  record('Renewal', await checkRenewal(token));
  await reload();
}

/** Goes on with a run that has just reloaded the page. */
export async function resume() {
  const earlier = handOver();
  if (!earlier) return;
  findings.value = earlier;
  const lost = Object.entries(STORES).filter(([, store]) => !store.get(KEY));
  for (const store of Object.values(STORES)) store.remove(KEY);
  const hasChannel = (await checkChannel()).verdict === 'pass';
  // This document has yet to learn the protocol, which the payment needs.
  const device = hasChannel ? await checkDevice() : undefined;
  const hasGoneDeaf = device?.verdict === 'fail' && earlier['Device info']?.verdict === 'pass';
  record(
    'Reload',
    hasChannel && !hasGoneDeaf
      ? pass('The page reloaded, with its channel.')
      : fail('channel lost', 'It no longer works after a reload.'),
  );
  record(
    'Storage',
    lost.length
      ? fail(
          'storage lost',
          `${lost.map(([name]) => name).join(' and ')} did not outlive clearCache and a reload.`,
        )
      : pass('Both stores outlive clearCache and a reload.'),
  );
}
