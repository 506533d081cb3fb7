// Seeded walks through the steps, and the shortest sequence behind a broken promise.
import { vi } from 'vitest';
import { crash, serverIdle, setClock } from './backend';
import { openBooks } from './books';
import { createDevice, reload } from './device';
import { endFaults } from './gateway';
import { backUp, restore } from './restore';
import { settle, STEPS } from './steps';
import { windDown } from './wind-down';
import { createWorld, pick, SETUPS, START } from './world';

const WITH_GATEWAYS = SETUPS.filter(({ api }) => api === 'gateway');
const WEIGHTED = STEPS.flatMap((step) => Array(step.weight).fill(step));

/** Mulberry32. */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % below;
  };
}

/** Tries `moves` in a new world until `length` of them have happened, and winds that world down or restores it. */
async function play(backend, seed, moves, length = Infinity) {
  const { restores } = backend;
  const world = createWorld(backend, pick(restores ? WITH_GATEWAYS : SETUPS, seed));
  await endFaults(world);
  await setClock(world, START);
  world.devices = (await openBooks(world)).map(createDevice);
  for (const device of world.devices) await reload(world, device);
  const made = [];
  for (const move of moves) {
    if (world.broken || made.length === length) break;
    const device = world.devices[move.device];
    const option = pick(move.step.options(world, device), move.n);
    if (option === undefined || (await move.step.act(world, option, device, move.n >> 10)) === false)
      continue;
    made.push({ ...move, words: [option].flat().filter((word) => word && typeof word !== 'object') });
    await settle(world);
    // The backup is taken at the start, or just after the first order, attempt or charge.
    const moments = [
      [world],
      world.orders,
      world.attempts,
      world.attempts,
      world.charges.filter(({ row }) => row),
    ];
    if (restores && !world.backup && pick(moments, seed).length) await backUp(world);
  }
  if (!world.broken) await (world.backup ? restore : windDown)(world);
  await serverIdle(world);
  crash(world);
  vi.clearAllTimers();
  return { seed, world, moves: made };
}

export function walk(backend, seed) {
  const random = randomFrom(seed);
  // Some walks keep to one device, which goes deeper than two that take turns.
  const devices = random(4) ? 2 : 1;
  function* moves() {
    for (;;)
      yield { step: pick(WEIGHTED, random(WEIGHTED.length)), device: random(devices), n: random(2 ** 20) };
  }
  return play(backend, seed, moves(), 30 + random(70));
}

/** Drops runs of moves, down to single ones, for as long as the same promise breaks. A true race cannot be replayed. */
export async function shorten(backend, failure) {
  for (const size of backend.isConcurrent ? [] : [16, 8, 4, 2, 1, 1]) {
    for (let at = failure.moves.length - size; at >= 0; at = Math.min(at, failure.moves.length) - size) {
      const shorter = await play(backend, failure.seed, failure.moves.toSpliced(at, size));
      if (shorter.world.broken === failure.world.broken) failure = shorter;
    }
  }
  return failure;
}

export function describeWalk({ seed, world, moves }) {
  const lines = moves.map(
    ({ step, device, words }) =>
      `- ${step.isOfPhone ? `${'AB'[device]} ` : ''}${[step.name, ...words].join(', ')}`,
  );
  const orders = world.orders.map(({ state, reason }) => `${state}${reason ? ` (${reason})` : ''}`);
  const heading = `Seed ${seed}: ${Object.values(world.setup).join('; ')}.`;
  return [heading, ...lines, `Then every fault ends. The orders: ${orders.join(', ')}.`].join('\n');
}
