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

const kilobytes = (value: number) => `${(value / 1e3).toFixed(1)} kB`;

/** A target holds for the worst of the measures whose names start with `of`. One in `times` is a share of the limit. */
const TARGETS = [
  { name: 'Cold: the specified API', of: 'cold: prices, specified API', limit: 1.15, unit: times },
  {
    name: 'Second visit: the specified API',
    of: 'second visit: prices, specified API',
    limit: 1.2,
    unit: times,
  },
  { name: 'Cold: that API on another origin', of: 'cold: prices, another origin', limit: 1.4, unit: times },
  {
    name: 'Second visit: on another origin',
    of: 'second visit: prices, another origin',
    limit: 1.2,
    unit: times,
  },
  { name: 'Cold: our server', of: 'cold: prices, our server', limit: 0.95, unit: times },
  { name: 'Second visit: our server', of: 'second visit: prices, our server', limit: 0.8, unit: times },
  { name: "Cold: home's button", of: 'cold: button, specified API', limit: 1.15, unit: times },
  { name: "Preloaded, to home's button", of: 'preloaded', limit: 275, unit: ms },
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
  'bytes of a release': kilobytes,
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
  const withoutPlace = (name: string) => name.replace(/, [^,]*$/, '');
  const shareOf = (name: string) =>
    median(samples[name]) / median(samples[`${withoutPlace(name)}, limit`] ?? []);
  for (const [name, values] of Object.entries(samples)) {
    const unit = UNITS[withoutPlace(name)] ?? ms;
    const range = `${unit(Math.min(...values))} to ${unit(Math.max(...values))}`;
    line([56, 10, 22], name, unit(median(values)), range, shareOf(name) ? times(shareOf(name)) : '');
  }
  const widths = [40, 10, 10, 7];
  console.log();
  line(widths, 'Measure', 'Median', 'At most');
  let allMet = true;
  for (const { name, of, limit, unit } of TARGETS) {
    const measures = Object.keys(samples).filter((measure) => measure.startsWith(of));
    const [worst] = measures.sort((a, b) => median(samples[b]) - median(samples[a]));
    if (!worst) continue;
    const value = unit === times ? shareOf(worst) : median(samples[worst]);
    allMet &&= value <= limit;
    const which = measures.length > 1 ? `worst: ${worst.slice(of.length)}` : '';
    line(widths, name, unit(value), unit(limit), value <= limit ? 'met' : 'MISSED', which);
  }
  return allMet;
}
