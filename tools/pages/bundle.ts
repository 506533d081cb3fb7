import type { RouteEntry } from './route-table.ts';

/** `build/pages.json`: the compiled pages, still without an operator's settings. Writing a site from it needs no Vite. */
export interface PagesBundle {
  /** The hash of the code. */
  build: string;
  /** index.html, without its layout whitespace. */
  template: string;
  chunks: Record<string, Chunk>;
  /** The script that renders the prerendered views. */
  screens: string;
  routes: (RouteEntry & { chunk: string })[];
}

/** A CommonJS module, exactly as the compiler wrote it. */
export interface Chunk {
  code: string;
  css: string;
  imports: string[];
  lazyImports: string[];
}

/** The chunks that a page starts from, in the order in which they run. */
export const EARLY_TAP = 'early-tap';
export const LOADER = 'loader';
export const START = 'start';
export const SHELL = 'main';

export const SERVICE_WORKER = 'sw';
