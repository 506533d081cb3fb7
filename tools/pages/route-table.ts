import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  array,
  assert,
  boolean,
  object,
  optional,
  pattern,
  record,
  string,
  union,
  type Infer,
} from 'superstruct';

const Path = pattern(string(), /^(\/|\{buy\})/);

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
  /** For each view, the name or names in the table of calls of what its HTML asks for straight after sign-in. */
  firstCalls: optional(record(string(), union([string(), array(string())]))),
  /** What the tap on its main button needs: another `module` of the area, and reads from the table of calls. */
  prefetch: optional(object({ module: string(), calls: array(string()) })),
  /** A real address for each view whose path needs a parameter, for the checks that visit every route. */
  examples: optional(record(string(), Path)),
});

export type RouteEntry = Infer<typeof Entry> & { area: string };

/** Every `routes/<area>/routes.json`, with `module` made relative to the project. */
export function readRouteTable(root: string): RouteEntry[] {
  return readdirSync(join(root, 'routes'))
    .sort()
    .filter((area) => existsSync(join(root, 'routes', area, 'routes.json')))
    .flatMap((area) => {
      const entries: unknown = JSON.parse(readFileSync(join(root, 'routes', area, 'routes.json'), 'utf8'));
      assert(
        entries,
        array(Entry),
        `routes/${area}/routes.json must list {module, views} entries: see docs/areas.md`,
      );
      return entries.map((entry) => ({ ...entry, area, module: `routes/${area}/${entry.module}` }));
    });
}
