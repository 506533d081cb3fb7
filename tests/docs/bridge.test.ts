import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { groups } from '../../src/contract/bridge/catalogue';
import * as core from '../../src/contract/bridge/core';
import { payment, paymentV2 } from '../../src/contract/bridge/pay';
import { SINCE } from '../../src/contract/rules/version';
import { bridgeReference } from '../../tools/reference/bridge';

it('keeps the reference of messages current', async () => {
  await expect(bridgeReference()).toMatchFileSnapshot('../../docs/reference/bridge.md');
});

it('lists every message of the contract', () => {
  const files = import.meta.glob('../../src/contract/bridge/*.ts', { eager: true });
  const defined = Object.values(files).flatMap((file) => Object.values(file).filter((it) => it.legacy));
  expect(new Set(Object.values(groups).flat())).toEqual(new Set(defined));
});

it('names the versions at which the bridge changes', () => {
  const guide = readFileSync('docs/bridge.md', 'utf8');
  for (const version of [SINCE.bridgeV2, SINCE.newPayment, SINCE.backToHome])
    expect(guide).toContain(version);
});

// Nothing compiles the Swift core, so this at least keeps it in step with the others.
it.each(['android/Bridge.kt', 'flutter/bridge.dart', 'ios/Bridge.swift'])(
  '%s takes what a purchase needs, and imports no platform',
  (file) => {
    const source = readFileSync(`hosts/${file}`, 'utf8');
    const { getToken, tokenExpire, deviceUserInfo, backToHome, home, backToPreviousScreen } = core;
    const needed = [getToken, tokenExpire, deviceUserInfo, backToHome, home, backToPreviousScreen];
    for (const { type } of [...needed, payment, paymentV2])
      expect(source).toMatch(new RegExp(`["']${type}["']`));
    expect(source).not.toMatch(/^import .*(android|UIKit|WebKit|package:)/m);
  },
);
