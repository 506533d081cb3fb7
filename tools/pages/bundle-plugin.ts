import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { minifySync, transformWithOxc, type Plugin, type Rolldown } from 'vite';
import type { Chunk, PagesBundle } from './bundle.ts';
import { readRouteTable } from './route-table.ts';
import { sizeSamples } from './size-samples.ts';

const idOf = (fileName: string) => basename(fileName, '.js');

/** `routes/shop/screens.tsx` becomes `shop.screens`, so that an area's budget can name all of its files. */
export function chunkName(root: string, chunk: Rolldown.PreRenderedChunk): string {
  const area = /^routes\/([^/]+)\//.exec(
    relative(root, chunk.facadeModuleId ?? chunk.moduleIds.at(-1) ?? ''),
  )?.[1];
  return area ? `${area}.[name].js` : '[name].js';
}

async function compileLoader(root: string): Promise<string> {
  const file = join(root, 'src/loader.ts');
  const lowered = await transformWithOxc(readFileSync(file, 'utf8'), file, { target: 'es2015' });
  const { code } = minifySync('loader.js', lowered.code, { module: true, compress: { target: 'es2015' } });
  return code.slice(code.indexOf('function')).replace(/;?export\{.*$/s, '');
}

/** A row of `exports.a=b` as one object, which gzips smaller. */
function asOneObject(assignments: string): string {
  const pairs = [...assignments.matchAll(/exports\.([\w$]+)=([\w$]+)/g)].map((match) =>
    match.slice(1).join(':'),
  );
  return `Object.assign(exports,{${pairs.join(',')}})`;
}

/** Points a chunk's imports at the loader. Rolldown writes `import()` for old engines as a deferred `require`. */
function forLoader({ code, fileName, imports, dynamicImports }: Rolldown.OutputChunk): string {
  const rewritten = code
    .replace(/\brequire\(["`]\.\/([\w.-]+)\.js["`]\)/g, 'require("$1")')
    .replace(/Promise\.resolve\(\)\.then\(\(\)=>require\(("[\w.-]+")\)\)/g, 'load($1)')
    // No export is ever reassigned (the linter sees to that), so none needs a getter on every use.
    .replace(
      /Object\.defineProperty\(exports,"([\w$]+)",\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g,
      'exports.$1=$2',
    )
    .replace(/(exports\.[\w$]+=[\w$]+[,;]?){2,}\s*$/, asOneObject)
    .trim();
  const missed = dynamicImports.find(
    (file) => !imports.includes(file) && rewritten.includes(`require("${idOf(file)}")`),
  );
  if (missed)
    throw new Error(`${fileName} imports ${missed} lazily: import() a module of ours that wraps it`);
  return rewritten;
}

/** Turns Rolldown's CommonJS output into `pages.json`, with each chunk's CSS beside its code. */
export function bundlePlugin(root: string): Plugin {
  return {
    name: 'pages-bundle',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, output) {
      const chunks: Record<string, Chunk> = {};
      const byModule = new Map<string, string>();
      const cssOf = (fileName: string) => {
        const file = output[fileName];
        return file?.type === 'asset'
          ? String(file.source)
              .replace(/\/\*\$vite\$:\d+\*\//, '')
              .trim()
          : '';
      };
      for (const file of Object.values(output)) {
        if (file.type !== 'chunk') continue;
        chunks[idOf(file.fileName)] = {
          code: forLoader(file),
          css: [...(file.viteMetadata?.importedCss ?? [])].map(cssOf).join(''),
          imports: file.imports.map(idOf),
          lazyImports: file.dynamicImports.map(idOf),
        };
        if (file.facadeModuleId)
          byModule.set(relative(root, file.facadeModuleId).replaceAll('\\', '/'), idOf(file.fileName));
      }
      const bundle: PagesBundle = {
        template: readFileSync(join(root, 'index.html'), 'utf8')
          .replace(/<!-- .*? -->/g, '')
          .replace(/>\s+</g, '><')
          .replaceAll(' />', '>')
          .trim(),
        loader: await compileLoader(root),
        chunks,
        routes: readRouteTable(root).map((entry) => ({
          ...entry,
          chunk:
            byModule.get(entry.module) ??
            this.error(`${entry.module} must be imported by its routes.json alone`),
        })),
      };
      for (const fileName of Object.keys(output)) Reflect.deleteProperty(output, fileName);
      this.emitFile({ type: 'asset', fileName: 'pages.json', source: JSON.stringify(bundle) });
      for (const [name, source] of sizeSamples(bundle))
        this.emitFile({ type: 'asset', fileName: `size/${name}.js`, source });
    },
  };
}
