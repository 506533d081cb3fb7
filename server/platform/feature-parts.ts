import type { Feature } from './feature';

type Named = 'links' | 'importers' | 'jobs' | 'revisers' | 'metrics';
type Entry<Part extends Named> = NonNullable<Feature[Part]>[string];

/** One named part of all features together. A Map, because the names come from outside. */
export function partsOf<Part extends Named>(features: Record<string, Feature>, part: Part) {
  const entries = Object.values(features).flatMap((feature) => Object.entries<unknown>(feature[part] ?? {}));
  return new Map(entries as [string, Entry<Part>][]);
}
