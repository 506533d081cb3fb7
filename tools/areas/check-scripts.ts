// Holds an operator's scripts to their types and to the oldest engines. The compiler rewrites syntax, but adds no API.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { CompatData, Identifier, SupportStatement } from '@mdn/browser-compat-data';
import ts from 'typescript';
import type { RouteEntry } from '../pages/route-table';
import { sourceName, type Sources } from '../pages/sources';

const FLOOR = [
  { browser: 'chrome_android', version: 56, name: 'Chromium 56' },
  { browser: 'safari_ios', version: 12, name: 'iOS 12' },
] as const;

/** Every page has these, from src/polyfills.ts. */
const POLYFILLED = ['queueMicrotask'];

/** TypeScript's errors for a built-in or a literal that `lib` and `target` do not have. */
const NEWER_BUILT_IN = [2550, 2583, 2585];
const NEWER_LITERAL = [1501, 1503, 2737];
const NEWER_PATTERN = /(?<!\\)(\(\?<[=!]|\\[pP]\{)/;

const require = createRequire(import.meta.url);
const { api } = require('@mdn/browser-compat-data') as CompatData;

/** An entry without a number says nothing certain, and passes. */
const supports = (support: SupportStatement | undefined, version: number) =>
  [support ?? []]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !(prefix ?? alternative_name ?? flags))
    .some(({ version_added: since }) => since !== false && !(Number(since) > version));

function engineLacking(feature: Identifier | undefined) {
  const support = feature?.__compat?.support;
  return support && FLOOR.find(({ browser, version }) => !supports(support[browser], version));
}

/** The browser's feature that a name stands for: a member of a DOM interface, or a global. */
function featureOf(node: ts.Identifier, checker: ts.TypeChecker): Identifier | undefined {
  const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declared?.getSourceFile().fileName.endsWith('/lib.dom.d.ts') || ts.isPartOfTypeNode(node)) return;
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    if (ts.isTypeElement(declared)) return;
    return api[text] ?? api.Window?.[text];
  }
  // A member may be declared by a mixin, which the data lists under each interface that has it.
  const owner = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const withBases = (type: ts.Type): string[] => [
    type.getSymbol()?.name ?? '',
    ...(type.isIntersection() ? type.types : (type.getBaseTypes() ?? [])).flatMap(withBases),
  ];
  const owners = withBases(owner);
  // What gave such an object has been judged already.
  if (engineLacking(api[owners[0] ?? ''])) return;
  return (
    owners.map((name) => api[name]?.[text]).find(Boolean) ??
    api[parent.expression.getText()]?.[`${text}_static`] ??
    (owners.includes('Window') ? api[text] : undefined)
  );
}

function floorProblem(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  if (ts.isRegularExpressionLiteral(node) && NEWER_PATTERN.test(node.text))
    return 'Chromium 56 has no lookbehind and no \\p{…} in a pattern.';
  if (!ts.isIdentifier(node) || POLYFILLED.includes(node.text)) return;
  if (node.text === 'globalThis' && !ts.isPartOfTypeNode(node))
    return 'Chromium 56 lacks globalThis. Use window.';
  const engine = engineLacking(featureOf(node, checker));
  if (!engine || RegExp(`['"]${node.text}['"] in `).test(node.getSourceFile().text)) return;
  return `${engine.name} lacks ${node.text}. Do without it, or first test for it in this file: '${node.text}' in …`;
}

function typeProblem({ code, messageText }: ts.Diagnostic, isTyped: boolean): string | undefined {
  const message = ts.flattenDiagnosticMessageText(messageText, '\n    ');
  if (NEWER_BUILT_IN.includes(code))
    return `Chromium 56 lacks ${/'(\w+)'/.exec(message)?.[1] ?? 'this'}. Write it with what ES2016 has.`;
  if (NEWER_LITERAL.includes(code)) return `Chromium 56 cannot read this. ${message}`;
  return isTyped ? message : undefined;
}

/** Else the route would open, and say that there is no such page. */
function missingScreens(file: ts.SourceFile, views: string[], checker: ts.TypeChecker): string[] {
  const module = checker.getSymbolAtLocation(file);
  const exported = module && checker.tryGetMemberInModuleExports('screens', module);
  const screens = exported && checker.getTypeOfSymbol(exported);
  if (screens?.getStringIndexType()) return [];
  return views
    .filter((view) => !screens?.getProperty(view))
    .map((view) => `routes.json names the view "${view}", so this file must export it in "screens".`);
}

/** Each line names a file, a line in it, and what is wrong there. Plain JavaScript is held to the engines alone. */
export function scriptProblems(sources: Required<Sources>, routes: RouteEntry[]): string[] {
  const { root, own } = sources;
  const config = { extends: join(root, 'tools/areas/tsconfig.json'), include: own.areas };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, join(own.folder, 'areas'));
  // In a workspace, Preact may be installed anywhere above.
  const compat = [join(require.resolve('preact/package.json'), '../compat')];
  const paths = { ...options.paths, react: compat, 'react-dom': compat };
  const program = ts.createProgram(fileNames, {
    ...options,
    paths,
    checkJs: true,
    configFilePath: config.extends,
  });
  const checker = program.getTypeChecker();

  return program.getSourceFiles().flatMap((file) => {
    const name = sourceName(sources, file.fileName);
    if (!name.startsWith('areas/')) return [];
    const isTyped = /\.tsx?$/.test(name);
    const views = routes.flatMap((entry) => (entry.module === name ? Object.keys(entry.views) : []));
    const found = [
      ...missingScreens(file, views, checker).map((problem): readonly [number, string?] => [0, problem]),
      ...program.getSyntacticDiagnostics(file).map((it) => [it.start, typeProblem(it, true)] as const),
      ...program.getSemanticDiagnostics(file).map((it) => [it.start ?? 0, typeProblem(it, isTyped)] as const),
    ];
    const visit = (node: ts.Node) => {
      found.push([node.getStart(), floorProblem(node, checker)]);
      node.forEachChild(visit);
    };
    visit(file);
    return found
      .filter(([, problem]) => problem)
      .sort(([a], [b]) => a - b)
      .map(([at, problem = '']) => `${name}:${file.getLineAndCharacterOfPosition(at).line + 1} ${problem}`);
  });
}
