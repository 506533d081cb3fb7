// The pages' module loader. The build puts this one function into each page's first script, so it imports nothing.
// Unlike `import()` it runs on Chromium 56, takes chunks that are inlined in the page, and retries a failed file.

type Factory = (
  module: { exports: object },
  exports: object,
  require: (id: string) => object,
  load: (id: string) => Promise<object>,
) => void;

/** A chunk's code, and its CSS unless that is in the page already. */
type Definitions = Record<string, [Factory, string?] | undefined>;

/** `suffix` follows a chunk's id in its file name; `limit` is how long a file may take, in ms. */
export function installLoader(suffix: string, limit: number) {
  const defined: Definitions = {};
  const modules: Record<string, { exports: object } | undefined> = {};
  const fetching: Record<string, Promise<unknown> | undefined> = {};
  // Until the page is parsed, a missing chunk may still be on its way inside it.
  const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const addToHead = <Tag extends 'style' | 'script'>(tag: Tag) =>
    document.head.appendChild(document.createElement(tag));

  function run(id: string): object {
    const definition = defined[id];
    if (!definition) throw new Error(`Chunk ${id} did not load`);
    let module = modules[id];
    if (!module) {
      const [factory, css] = definition;
      module = modules[id] = { exports: {} };
      factory(module, module.exports, run, load);
      // After its imports have run, so that its rules follow theirs.
      if (css) addToHead('style').textContent = css;
    }
    return module.exports;
  }

  const fetchFile = (id: string) =>
    new Promise((resolve) => {
      const script = addToHead('script');
      const timer = setTimeout(done, limit);
      function done() {
        clearTimeout(timer);
        resolve((fetching[id] = undefined));
      }
      script.onload = script.onerror = done;
      script.src = `/assets/${id}${suffix}`;
    });

  const load = (id: string) =>
    parsed.then(() => defined[id] ?? (fetching[id] ??= fetchFile(id))).then(() => run(id));

  Object.assign(window, { defineChunks: (chunks: Definitions) => Object.assign(defined, chunks) });
  return run;
}
