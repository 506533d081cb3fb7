import { OperatorError } from '../../server/platform/operator-error';
import { backup } from './backup';
import { build } from './build';
import { check } from './check';
import { customer } from './customer';
import { openapi, types } from './describe';
import { help } from './help';
import { importFile } from './import';
import { key } from './key';
import { link } from './link';
import { migrate } from './migrate';
import { newArea } from './new-area';
import { readArguments, usageError, type Command } from './options';
import { dev, test } from './own-areas';
import { readBuiltJson } from './package-files';
import { serve } from './serve';
import { staff } from './staff';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    serve,
    build,
    new: newArea,
    dev,
    test,
    import: importFile,
    link,
    staff,
    key,
    customer,
    backup,
    migrate,
    check,
    openapi,
    types,
  }),
);

async function run(args: string[]): Promise<void> {
  const { values: options, positionals } = readArguments(args);
  const [name = 'serve', ...values] = positionals;
  if (options.help || options.version || name === 'help') {
    console.log(
      options.version ? (await readBuiltJson<{ version: string }>('../package.json')).version : help(),
    );
    return;
  }
  const command = COMMANDS.get(name);
  if (!command)
    throw usageError(`There is no command "${name}". The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  const needed = command.takes.filter((word) => !word.startsWith('['));
  if (values.length < needed.length || values.length > command.takes.length) {
    throw usageError(`The form is: ${['telco-webview', name, ...command.takes].join(' ')} [options].`);
  }
  const stray = Object.keys(options).find((option) => !(command.options as string[]).includes(option));
  if (stray) throw usageError(`${name} takes no --${stray}.`);
  return command.run(values, { config: process.env.CONFIG_FILE, ...options });
}

export async function main(args: string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    // The system's own errors, such as a full disk, also say all there is to say.
    const plain = error instanceof OperatorError || (error instanceof Error && 'syscall' in error);
    console.error(plain ? error.message : error);
    process.exitCode = 1;
  }
}
