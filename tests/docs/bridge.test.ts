import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { catalogue } from '../../src/contract/bridge/catalogue';
import { CALLBACKS } from '../../src/contract/bridge/message';
import { SINCE } from '../../src/contract/rules/version';

const doc = readFileSync('docs/bridge.md', 'utf8');
const FOLDER = 'src/contract/bridge';

const codeIn = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map((match) => match[1]);
const duration = (ms: number) => (ms > 60_000 ? `${ms / 60_000} min` : `${ms / 1000} s`);

const rows = doc
  .slice(doc.indexOf('\n## Messages'), doc.indexOf('\n## Payment'))
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .flatMap((line) => {
    const [names, params, fields, callback, limit] = line.split('|').slice(1);
    return names.split(',').map((name) => {
      const [type, legacy = type] = codeIn(name);
      const reply = { fields: codeIn(fields), callback: codeIn(callback)[0], limit: limit.trim() };
      return { type, legacy, params: codeIn(params).sort(), ...reply };
    });
  });

/** Parameters exist only as types, so the compiler is asked for them. */
async function parameterNames() {
  const files = readdirSync(FOLDER).map((file) => `${FOLDER}/${file}`);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.Preserve,
    lib: ['lib.es2020.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const names = new Map<unknown, string[]>();
  for (const file of files) {
    const values = await import(/* @vite-ignore */ `../../${file}`);
    for (const symbol of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)!)!,
    )) {
      if (!catalogue.includes(values[symbol.name])) continue;
      const [params] = checker.getTypeArguments(checker.getTypeOfSymbol(symbol) as ts.TypeReference);
      names.set(
        values[symbol.name],
        params.getProperties().map(({ name }) => name),
      );
    }
  }
  return names;
}

it('lists each message once, with its names, parameters, reply, callback and limit', async () => {
  const params = await parameterNames();
  const expected = catalogue.map((message) => ({
    type: message.type,
    legacy: message.legacy,
    params: params.get(message)!.sort(),
    fields: Object.keys(message.reply?.shape.schema ?? {}),
    callback: message.reply?.callback,
    limit: message.reply ? duration(message.reply.limit) : '',
  }));
  const byType = (a, b) => a.type.localeCompare(b.type);
  expect(rows.sort(byType)).toEqual(expected.sort(byType));
});

it('names every callback, and the versions at which the bridge changes', () => {
  for (const callback of CALLBACKS) expect(doc).toContain(`\`${callback}\``);
  for (const version of [SINCE.bridgeV2, SINCE.newPayment, SINCE.backToHome]) expect(doc).toContain(version);
});
