import { expect, test } from 'vitest';
import { simulate } from './simulate';

test('in 10,000 interleavings of two devices, a host, a gateway and the server, every promise holds', () => {
  const { reached, failure } = simulate(0, 10_000);
  if (failure) expect.fail(failure);
  // The walks must come to every fate of money, or the rest proves nothing.
  expect(reached.delivered).toBeGreaterThan(5000);
  expect(Math.min(reached.refunded, reached.held, reached['cash orders'])).toBeGreaterThan(100);
});
