import { expect, it } from 'vitest';
import { callsReference, eventsReference } from '../../tools/reference/calls';

it('keeps the reference of calls current', async () => {
  await expect(callsReference()).toMatchFileSnapshot('../../docs/reference/calls.md');
});

it('keeps the reference of events current', async () => {
  await expect(eventsReference()).toMatchFileSnapshot('../../docs/reference/events.md');
});
