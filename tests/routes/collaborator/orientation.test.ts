import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeOrientation, uprightLayout } from '../../../routes/collaborator/photos/orientation';
import { jpegHeader, withOrientation } from '../../support/jpeg';

const view = (bytes) => new DataView(new Uint8Array(bytes).buffer);

test.each(['MM', 'II'])('a %s orientation is read once, and leaves the file upright', (order) => {
  const file = view(withOrientation(jpegHeader(4, 2), 6, order));
  expect([takeOrientation(file), takeOrientation(file)]).toEqual([6, 1]);
});

test('a damaged or cut-off file still gives an orientation', () => {
  const sound = withOrientation(jpegHeader(4, 2), 6);
  const place = fc.nat(sound.length - 1);
  const holds = fc.property(place, fc.nat(255), place, (at, byte, cut) => {
    const damaged = Buffer.from(sound)
      .fill(byte, at, at + 1)
      .subarray(0, sound.length - cut);
    expect([1, 2, 3, 4, 5, 6, 7, 8]).toContain(takeOrientation(view(damaged)));
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

// Where the stored picture's top left and top right corners belong.
test.each([
  [1, [0, 0], [40, 0]],
  [2, [40, 0], [0, 0]],
  [3, [40, 20], [0, 20]],
  [4, [0, 20], [40, 20]],
  [5, [0, 0], [0, 40]],
  [6, [20, 0], [20, 40]],
  [7, [20, 40], [20, 0]],
  [8, [0, 40], [0, 0]],
])('orientation %i is drawn upright', (orientation, left, right) => {
  const [a, b, , , e, f] = uprightLayout(40, 20, orientation, 1920).matrix;
  expect([
    [e, f],
    [a + e, b + f],
  ]).toEqual([left, right]);
});

test.each([
  [4000, 3000, 1, 1920, 1440],
  [4000, 3000, 6, 1440, 1920],
  [640, 480, 1, 640, 480],
  [20_000, 2, 1, 1920, 1],
])('%i × %i at orientation %i becomes %i × %i', (storedWidth, storedHeight, orientation, width, height) => {
  expect(uprightLayout(storedWidth, storedHeight, orientation, 1920)).toMatchObject({ width, height });
});
