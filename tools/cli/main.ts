import { OperatorError } from '../../server/platform/operator-error';
import { readArguments, usageError, type Command } from './options';
import { readBuiltJson } from './package-files';

/** Each loads only its own code: the whole server with its libraries takes longer to load than most take to run. */
const COMMANDS = new Map<string, () => Promise<Command>>(
  Object.entries({
    serve: async () => (await import('./serve')).serve,
    build: async () => (await import('./build')).build,
    new: async () => (await import('./new-area')).newArea,
    dev: async () => (await import('./own-areas')).dev,
    test: async () => (await import('./own-areas')).test,
    import: async () => (await import('./import')).importFile,
    link: async () => (await import('./link')).link,
    staff: async () => (await import('./staff')).staff,
    key: async () => (await import('./key')).key,
    customer: async () => (await import('./customer')).customer,
    backup: async () => (await import('./backup')).backup,
    migrate: async () => (await import('./migrate')).migrate,
    check: async () => (await import('./check')).check,
    openapi: async () => (await import('./describe')).openapi,
    types: async () => (await import('./describe')).types,
  }),
);

async function run(args: string[]): Promise<void> {
  const { values: options, positionals } = readArguments(args);
  const [name = 'serve', ...values] = positionals;
  if (options.help || options.version || name === 'help') {
    console.log(
      options.version
        ? (await readBuiltJson<{ version: string }>('../package.json')).version
        : (await import('./help')).help(),
    );
    return;
  }
  const command = await COMMANDS.get(name)?.();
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
