// The pages' module loader. It stands in the HTML as written here, minified, so it keeps to ES2015.
// Unlike `import()` it runs on Chromium 56, takes chunks that are inlined in the page, and retries a failed file.

/**
 * @typedef {(module: {exports: object}, exports: object, require: (id: string) => object, load: (id: string) => Promise<object>) => void} Factory
 * @param {string} suffix What follows a chunk's id in its file name.
 * @param {number} limit How long a file may take, in ms.
 */
export function installLoader(suffix, limit) {
  /** @type {Record<string, [Factory, string?]>} */
  const defined = {};
  /** @type {Record<string, {exports: object}>} */
  const modules = {};
  /** @type {Record<string, Promise<unknown> | undefined>} */
  const fetching = {};
  // Until the page is parsed, a missing chunk may still be on its way inside it.
  const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));

  /** @param {string} id */
  function require(id) {
    const definition = defined[id];
    if (!definition) throw new Error(`Chunk ${id} did not load`);
    let module = modules[id];
    if (!module) {
      const [factory, css] = definition;
      module = modules[id] = { exports: {} };
      factory(module, module.exports, require, load);
      // After its imports have run, so that its rules follow theirs.
      if (css) document.head.appendChild(document.createElement('style')).textContent = css;
    }
    return module.exports;
  }

  /** @param {string} id */
  const fetchFile = (id) =>
    new Promise((resolve) => {
      const script = document.createElement('script');
      const timer = setTimeout(done, limit);
      function done() {
        clearTimeout(timer);
        script.remove();
        resolve((fetching[id] = undefined));
      }
      script.onload = script.onerror = done;
      script.src = `/assets/${id}${suffix}`;
      document.head.appendChild(script);
    });

  /** @param {string} id */
  const load = (id) =>
    parsed.then(() => defined[id] || fetching[id] || (fetching[id] = fetchFile(id))).then(() => require(id));

  Object.assign(window, {
    defineChunks: (/** @type {typeof defined} */ chunks) => Object.assign(defined, chunks),
  });
  return require;
}
