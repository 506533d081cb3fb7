import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  array,
  assert,
  boolean,
  number,
  object,
  optional,
  pattern,
  record,
  string,
  union,
  type Infer,
} from 'superstruct';
import { areasIn, type Sources } from './sources.ts';

const Path = pattern(string(), /^(\/|\{buy\})/);

/** A name in the table of calls, alone or with what `FirstCall` says of its data. */
const FirstCall = union([
  string(),
  object({
    name: string(),
    data: optional(record(string(), union([string(), number()]))),
    given: optional(string()),
    as: optional(string()),
  }),
]);

const Entry = object({
  /** The file, within the area, that exports `screens`. It becomes one lazy chunk. */
  module: string(),
  views: record(string(), Path),
  signIn: optional(boolean()),
  /** What tracking ids call the area, where that is not its folder's name. */
  trackedAs: optional(string()),
  testing: optional(boolean()),
  /** Views that hold nothing of the customer's: their markup is in their HTML, and they show during sign-in. */
  prerender: optional(array(string())),
  /** For each view, what its HTML asks for straight after sign-in. */
  firstCalls: optional(record(string(), union([FirstCall, array(FirstCall)]))),
  /** What the tap on its main button needs: another `module` of the area, and reads from the table of calls. */
  prefetch: optional(object({ module: string(), calls: array(string()) })),
  /** A real address for each view whose path needs a parameter, for the checks that visit every route. */
  examples: optional(record(string(), Path)),
  /** For an operator's own area: how many kB it may weigh, if not 12. */
  budget: optional(number()),
});

export type RouteEntry = Infer<typeof Entry> & { area: string };

function readArea(project: string, folder: string, area: string): RouteEntry[] {
  const file = `${folder}/${area}/routes.json`;
  try {
    const entries: unknown = JSON.parse(new TextDecoder().decode(readFileSync(join(project, file))));
    assert(entries, array(Entry));
    return entries.map((entry) => ({ ...entry, area, module: `${folder}/${area}/${entry.module}` }));
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`${file} must list {module, views} entries, as docs/areas.md shows. ${reason}`, {
      cause,
    });
  }
}

/** Every `routes/<area>/routes.json` and then an operator's own, with `module` made a name for `sourceFile`. */
export const readRouteTable = (root: string, own?: Sources['own']): RouteEntry[] => [
  ...areasIn(join(root, 'routes')).flatMap((area) => readArea(root, 'routes', area)),
  ...(own?.areas.flatMap((area) => readArea(own.folder, 'areas', area)) ?? []),
];
