import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

/** What the pages are compiled from. */
export interface Sources {
  /** The package, whose areas are in `routes/`. */
  root: string;
  /** An operator's folder, and which of the areas in its `areas/` to take. */
  own?: { folder: string; areas: string[] };
}

const withSlashes = (path: string) => path.replaceAll('\\', '/');

/** The names of the areas in `routes/` or `areas/`. */
export const areasIn = (folder: string) =>
  existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .filter((area) => existsSync(join(folder, area, 'routes.json')))
    : [];

/** The file behind a name such as `routes/care/screens.tsx` or `areas/bills/screens.tsx`. */
export const sourceFile = ({ root, own }: Sources, name: string) =>
  withSlashes(join(own && name.startsWith('areas/') ? own.folder : root, name));

/** The reverse of `sourceFile`. `node_modules` may be a link to elsewhere, and some modules are the compiler's own. */
export function sourceName({ root, own }: Sources, id: string): string {
  const from = (folder: string) => withSlashes(relative(folder, id.replace('\0', '')));
  const isOwn = own && (from(own.folder).startsWith('areas/') || from(root).startsWith('../'));
  return from(isOwn ? own.folder : root).replace(/.*(?=node_modules\/)/, '');
}
