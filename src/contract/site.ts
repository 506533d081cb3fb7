/** `manifest.json` of a built site: for hosts that cache ahead, and for whatever serves the files. */
export interface SiteManifest {
  /** The hash in every asset's name. It changes whenever the code does. */
  build: string;
  /** Every file but the manifest. `x.br` and `x.gz` lie beside each `x`. */
  files: { path: string; bytes: number; sha256: string; immutable: boolean }[];
  /** One for each route. `route` may hold `:name` and `:name?` segments. */
  pages: SitePage[];
  /** Serves any other address: the shell alone, which shows the not-found page. */
  fallback: Omit<SitePage, 'route' | 'area'>;
  /** Security headers for every answer. */
  headers: Record<string, string>;
  /** The pages' Cache-Control. Without it, `no-cache`. */
  pageCaching?: string;
}

export interface SitePage {
  route: string;
  area: string;
  /** Such as `/telco/safe-go-buy/home/index.html`. */
  file: string;
  /** The Content-Security-Policy header, with the hashes of this page's scripts. */
  csp: string;
}

/** What the service worker knows of its site. */
export interface Release {
  id: string;
  /** Each file's SHA-256, in base64. */
  files: Record<string, string>;
  /** The first pattern that a path matches gives its page's file. */
  pages: { pattern: string; file: string; area: string }[];
  fallback: string;
  /** The shell's file, which kept pages name. */
  shell: string;
  /** For each area, the file of its `KeptPages`, and those of its code. */
  areas: Record<string, { pages: string; code: string[] }>;
}

/** By their files' names, pages in the form in which a phone keeps them: without the shell and their area's code. */
export type KeptPages = Record<string, { html: string; headers: Record<string, string> }>;
