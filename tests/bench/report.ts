/** Each measure's samples, one a round. */
export type Samples = Record<string, number[]>;

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const ms = (value: number) => `${Math.round(value)} ms`;
const times = (value: number) => `${value.toFixed(2)}×`;
const score = (value: number) => value.toFixed(4);
const megabytes = (value: number) => `${(value / 1e6).toFixed(2)} MB`;
const percent = (value: number) => `${(value * 100).toFixed(1)}%`;

/** A target holds for the worst of the measures whose names start with `of`. */
const TARGETS = [
  { name: "Cold: home's button", of: 'cold: button', limit: 0.33, unit: times },
  { name: 'Cold: prices, after one tap', of: 'cold: prices', limit: 0.7, unit: times },
  { name: 'Second visit: the button', of: 'second visit: button', limit: 0.22, unit: times },
  { name: 'Second visit: the prices', of: 'second visit: prices', limit: 0.52, unit: times },
  { name: "Preloaded, to home's button", of: 'preloaded', limit: 0.1, unit: times },
  { name: 'Cold: any other purchase route', of: 'route: ', limit: 0.68, unit: times },
  { name: 'Tap to its screen, beyond its calls', of: 'screen: ', limit: 200, unit: ms },
  { name: 'To the prices, waiting for the network', of: 'waiting', limit: 0, unit: ms },
  { name: 'Tap or key to the next paint', of: 'response: ', limit: 100, unit: ms },
  { name: 'Layout shift over a purchase', of: 'shift', limit: 0.02, unit: score },
  { name: 'Heap after a purchase', of: 'heap', limit: 6e6, unit: megabytes },
  { name: 'Heap growth over 200 navigations', of: 'growth', limit: 0.1, unit: percent },
];

const UNITS = {
  shift: score,
  heap: megabytes,
  growth: percent,
  'with compiled code': percent,
  'further growth': percent,
};

const line = (widths: number[], ...cells: string[]) =>
  console.log(
    cells
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join(' ')
      .trimEnd(),
  );

/** Prints every median with its range, then the targets. True when all that were measured are met. */
export function report(samples: Samples): boolean {
  for (const [name, values] of Object.entries(samples)) {
    const unit = UNITS[name] ?? ms;
    line(
      [48, 10],
      name,
      unit(median(values)),
      `${unit(Math.min(...values))} to ${unit(Math.max(...values))}`,
    );
  }
  const widths = [40, 10, 10, 7];
  console.log();
  line(widths, 'Measure', 'Median', 'At most');
  let allMet = true;
  for (const { name, of, limit, unit } of TARGETS) {
    const measures = Object.keys(samples).filter((measure) => measure.startsWith(of));
    const [worst] = measures.sort((a, b) => median(samples[b]) - median(samples[a]));
    if (!worst) continue;
    const value = median(samples[worst]) / (unit === times ? median(samples['start: React']) : 1);
    allMet &&= value <= limit;
    const which = measures.length > 1 ? `worst: ${worst.slice(of.length)}` : '';
    line(widths, name, unit(value), unit(limit), value <= limit ? 'met' : 'MISSED', which);
  }
  return allMet;
}
