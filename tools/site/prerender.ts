import { runInNewContext } from 'node:vm';
import { fillPath } from '../../src/contract/route-paths.ts';
import type { Settings } from '../../src/contract/settings.ts';
import type { PagesBundle } from '../pages/bundle.ts';
import type { RouteEntry } from '../pages/route-table.ts';

/** A view's markup with these settings, on one line. It runs the compiled components, so it needs no compiler. */
export function prerender(bundle: PagesBundle, settings: Settings, entry: RouteEntry, view: string): string {
  const exports: { render?: (module: string, view: string) => string } = {};
  // All of a browser that a first render may use: the page's settings and its address.
  const scope = {
    exports,
    URL,
    document: { getElementById: () => ({ textContent: JSON.stringify(settings) }) },
    location: new URL(fillPath(entry.views[view] ?? '', settings.names), 'https://pages.invalid'),
  };
  try {
    runInNewContext(bundle.screens, scope);
    return (exports.render?.(entry.module, view) ?? '').replace(/\r\n?|\n/g, '&#10;');
  } catch (cause) {
    const reason = `It may use the browser in effects and handlers only: ${String(cause)}`;
    throw new Error(`${entry.area}/${view} cannot be prerendered. ${reason}`, { cause });
  }
}
