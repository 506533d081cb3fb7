// The pages' module loader, which opens each page's first script and so imports nothing. Unlike `import()` it runs on
// Chromium 56, takes chunks that are inlined in the page, and retries a failed file.

type Factory = (module: { exports: object }, exports: object, require: (file: string) => object) => void;

/** A chunk's code, and its CSS unless that is in the page already. */
type Definitions = Record<string, [Factory, string?] | undefined>;

/** How long a file may take, in ms. */
const LIMIT = 60_000;
/** This pause lets sign-in leave before a prefetch, whose file still comes down the line straight after the page. */
const PREFETCH_AFTER = 50;

const { build = '' } = document.documentElement.dataset;
const defined: Definitions = {};
const modules: Record<string, { exports: object } | undefined> = {};
const fetching: Record<string, Promise<unknown> | undefined> = {};
// Until the page is parsed, a missing chunk may still be on its way inside it.
const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));

const addToHead = <Tag extends 'style' | 'script'>(tag: Tag) =>
  document.head.appendChild(document.createElement(tag));

function run(id: string): object {
  const definition = defined[id];
  if (!definition) throw Object.assign(new Error(`Chunk ${id} did not load`), { name: 'ChunkLoadError' });
  let module = modules[id];
  if (!module) {
    const [factory, css] = definition;
    module = modules[id] = { exports: {} };
    try {
      factory(module, module.exports, requireChunk);
    } catch (error) {
      // Else the next attempt would get half a module, and no error.
      modules[id] = undefined;
      throw error;
    }
    // After its imports have run, so that its rules follow theirs.
    if (css) addToHead('style').textContent = css;
  }
  return module.exports;
}

const fetchFile = (id: string, file = id) =>
  new Promise((resolve) => {
    const script = addToHead('script');
    const timer = setTimeout(done, LIMIT);
    function done() {
      clearTimeout(timer);
      resolve((fetching[id] = undefined));
    }
    script.onload = script.onerror = done;
    script.src = `/assets/${file}-${build}.js`;
  });

/**
 * What a chunk imports statically always arrives with it. `import()` is compiled to a `require` inside a promise's
 * `then`, so for a chunk that is still to be fetched, a promise of its exports serves.
 */
function requireChunk(file: string): object {
  const id = file.slice('./'.length, -'.js'.length);
  if (defined[id]) return run(id);
  return parsed.then(() => defined[id] ?? (fetching[id] ??= fetchFile(id))).then(() => run(id));
}

function defineChunks(chunks: Definitions, entry?: string) {
  Object.assign(defined, chunks);
  if (entry) run(entry);
}

/** `file` holds the chunk, less what this page has. */
function prefetchChunk(id: string, file: string) {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!connection?.saveData)
    setTimeout(() => defined[id] ?? (fetching[id] ??= fetchFile(id, file)), PREFETCH_AFTER);
}

Object.assign(window, { defineChunks, prefetchChunk });
