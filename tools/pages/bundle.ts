import type { RouteEntry } from './route-table.ts';

/** `build/pages.json`: the compiled pages, still without an operator's settings. Writing a site from it needs no Vite. */
export interface PagesBundle {
  /** index.html, without its layout whitespace. */
  template: string;
  /** The chunk loader, as a function expression. */
  loader: string;
  chunks: Record<string, Chunk>;
  routes: (RouteEntry & { chunk: string })[];
}

/** A CommonJS module that reaches others through `require(id)` and `load(id)`. */
export interface Chunk {
  code: string;
  css: string;
  imports: string[];
  lazyImports: string[];
}

/** The chunk of the first script, and the one that it loads. */
export const START = 'start';
export const SHELL = 'main';
