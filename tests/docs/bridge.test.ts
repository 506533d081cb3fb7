import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SINCE } from '../../src/contract/rules/version';
import { bridgeReference } from '../../tools/reference/bridge';

it('keeps the reference of messages current', async () => {
  await expect(bridgeReference()).toMatchFileSnapshot('../../docs/reference/bridge.md');
});

it('names the versions at which the bridge changes', () => {
  const guide = readFileSync('docs/bridge.md', 'utf8');
  for (const version of [SINCE.bridgeV2, SINCE.newPayment, SINCE.backToHome])
    expect(guide).toContain(version);
});
