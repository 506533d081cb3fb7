import { defaultSettings } from '../../src/contract/default-settings';
import { colorProblem } from '../../src/contract/rules/palette';
import type { Settings } from '../../src/contract/settings';
import { checkAreas, deadMenuEntries } from './check-areas';
import { checkCalls } from './check-calls';
import { ListOf, Rule, SHAPE, type Shape } from './rules';

/** First path segments that the site or the server already uses. */
export const TAKEN =
  `api assets billing blog commission contact ctv datlich deeplink health host-check incident incident-confirm
  lichsu preload ready sandbox santa simulator test test-parts testcam user-guide`.split(/\s+/);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown) => JSON.stringify(value).slice(0, 80);
const bare = (key: string) => key.toLowerCase().replace(/[^a-z\d]|s$/g, '');

function unknownKey(path: string[], key: string, known: string[]): string {
  const meant = known.find((candidate) => bare(candidate) === bare(key));
  const fix = meant ? `Did you mean "${meant}"?` : `The keys here are: ${known.join(', ')}.`;
  return `${[...path, key].join('.')} is not a setting. ${fix}`;
}

/** `value` laid over its default. Every mistake in it is added to `problems`. */
function merge(shape: Shape, value: unknown, standard: unknown, path: string[], problems: string[]): unknown {
  const mistake = (wanted: string) => {
    problems.push(`${path.join('.') || 'The file'} must be ${wanted}; it is ${shown(value)}.`);
    return standard;
  };
  if (shape instanceof Rule) {
    const tidied = typeof value === 'string' ? shape.tidy(value.trim().normalize('NFC')) : value;
    return shape.holds(tidied) ? tidied : mistake(shape.wanted);
  }
  if (shape instanceof ListOf) {
    if (!Array.isArray(value)) return mistake('a list in [ ]');
    if (value.length > shape.most) return mistake(`a list of at most ${shape.most}`);
    return value.map((item, index) => merge(shape.item, item, '', [...path, String(index)], problems));
  }
  if (!isObject(value)) return mistake('an object in { }');
  const defaults = isObject(standard) ? standard : {};
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const inner = Object.hasOwn(shape, key) && shape[key];
    if (inner) return [[key, merge(inner, item, defaults[key], [...path, key], problems)] as const];
    problems.push(unknownKey(path, key, Object.keys(shape)));
    return [];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
}

function clashes({ names, environments, stagingHosts }: Settings): string[] {
  const problems = (['operator', 'shop', 'intro'] as const)
    .filter((key) => TAKEN.includes(names[key]))
    .map((key) => `names.${key} cannot be "${names[key]}", which is already a route. Choose another name.`);
  if (names.svc === 'health')
    problems.push('names.svc cannot be "health", which is already a route. Choose another name.');
  for (const group of [['operator', 'shop', 'intro'] as const, ['svc', 'tv', 'game'] as const]) {
    if (new Set(group.map((key) => names[key])).size < group.length) {
      problems.push(
        `${group.map((key) => `names.${key}`).join(', ')} share a path, so each needs its own name.`,
      );
    }
  }
  const { domain } = environments.production;
  if (domain && stagingHosts.includes(new URL(domain).hostname)) {
    problems.push(
      `stagingHosts lists the production domain, which would open the test pages there. Remove it.`,
    );
  }
  return problems;
}

/** Reads the parsed settings file, which need hold only what differs from the defaults. `ownAreas` are the operator's. */
export function checkSettings(value: unknown, ownAreas: string[] = []) {
  const problems: string[] = [];
  const { terms, calls, ...plain } = merge(SHAPE, value, defaultSettings, [], problems) as Omit<
    Settings,
    'calls'
  > & {
    terms?: string;
    calls?: Record<string, unknown>;
  };
  const overrides = calls && checkCalls(calls, problems);
  const settings: Settings = overrides ? { ...plain, calls: overrides } : plain;
  if (settings.areas) settings.areas = checkAreas(settings.areas, ownAreas, problems);
  const pale = colorProblem(settings.brand.color);
  if (pale) problems.push(`brand.color ${settings.brand.color} ${pale}. Choose a darker one.`);
  return {
    settings,
    termsFile: terms,
    problems: [...problems, ...clashes(settings), ...deadMenuEntries(settings)],
  };
}
