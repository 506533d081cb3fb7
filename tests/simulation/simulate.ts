// Seeded walks through the steps, and the shortest sequence behind a broken promise.
import { openForm } from './device';
import { checkMoney } from './promises';
import { STEPS } from './steps';
import { windDown } from './wind-down';
import { createWorld, SETUPS, Violation } from './world';

const LONGEST_WALK = 80;
/** How many failing walks are shortened, in search of the shortest. */
const MOST_FAILURES = 20;

const WEIGHTED = STEPS.flatMap((step) => Array(step.weight).fill(step));

/** Mulberry32. A walk depends on its seed alone. */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % below;
  };
}

function tryMove(world, step, device, n) {
  world.tick++;
  if (step.run(world, world.devices[device], n) === false) return void world.tick--;
  checkMoney(world);
  return true;
}

/** Plays `walk` in a new world, and winds that down. */
function play(setup, walk) {
  const world = createWorld(setup);
  for (const device of world.devices) openForm(world, device);
  try {
    walk(world);
    windDown(world);
    return { world };
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    return { world, broken: error.message };
  }
}

function randomWalk(seed) {
  const random = randomFrom(seed);
  const setup = SETUPS[seed % SETUPS.length];
  const length = 20 + random(LONGEST_WALK - 19);
  // Some walks keep to one device, which goes deeper than two that take turns.
  const devices = random(4) ? 2 : 1;
  const moves = [];
  const outcome = play(setup, (world) => {
    while (moves.length < length) {
      const move = { step: WEIGHTED[random(WEIGHTED.length)], device: random(devices), n: random(60) };
      moves.push(move);
      if (!tryMove(world, move.step, move.device, move.n)) moves.pop();
    }
  });
  return { seed, setup, moves, ...outcome };
}

/** Drops runs of moves, down to single ones, for as long as the same promise breaks. */
function shorten(failure) {
  let { moves } = failure;
  const stillBreaks = (fewer) =>
    play(failure.setup, (world) => fewer.forEach(({ step, device, n }) => tryMove(world, step, device, n)))
      .broken === failure.broken;
  for (let before = Infinity; moves.length < before;) {
    before = moves.length;
    for (let size = 12; size > 0; size--) {
      for (let at = moves.length - size; at >= 0; at--) {
        const fewer = moves.toSpliced(at, size);
        if (stillBreaks(fewer)) moves = fewer;
      }
    }
  }
  return { ...failure, moves };
}

function describe({ seed, setup, moves, broken }) {
  const lines = moves.map(({ step, device, n }, index) => {
    const detail = step.detail ? ` (${step.detail(n)})` : '';
    return `${index + 1}. ${step.shared ? '' : `${'AB'[device]} `}${step.name}${detail}`;
  });
  const heading = `Broken: ${broken}.\nSeed ${seed}: ${Object.values(setup).join('; ')}.`;
  return [heading, ...lines, 'Then every fault ends.'].join('\n');
}

/** Walks `count` seeds from `first`. `reached` counts what the walks came to, so that a pass can be seen to mean something. */
export function simulate(first, count) {
  const reached = { walks: 0, steps: 0, charges: 0, delivered: 0, refunded: 0, held: 0, 'cash orders': 0 };
  const failures = [];
  for (let seed = first; seed < first + count && failures.length < MOST_FAILURES; seed++) {
    const walk = randomWalk(seed);
    if (walk.broken) failures.push(walk);
    reached.walks++;
    reached.steps += walk.moves.length;
    reached['cash orders'] += walk.world.orders.filter(({ cash }) => cash).length;
    for (const { state, delivered } of walk.world.charges) {
      reached.charges++;
      if (delivered) reached.delivered++;
      else if (state === 'REFUNDED') reached.refunded++;
      else if (state === 'REVIEW') reached.held++;
    }
  }
  const shortest = new Map();
  for (const failure of failures.map(shorten).sort((a, b) => a.moves.length - b.moves.length))
    if (!shortest.has(failure.broken)) shortest.set(failure.broken, describe(failure));
  return { reached, failure: [...shortest.values()].join('\n\n') };
}
