// Each command as an operator runs it, on a new database and on a large one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, mustRun } from '../../deploy/support/command';
import { median } from '../report';
import { filledSite } from './fill';
import { LARGE } from './growth';
import { csv } from './site';

const RUNS = Number(process.env.BENCH_RUNS ?? 5);

/** The processor time of this process's children that have ended. Linux counts it in hundredths of a second. */
function childrenMs() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

/** By their names. Each takes the number of its run, and may give what ends it, which the clock leaves out. */
function commandsOn({ env, folder }) {
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const command = (...args) => void mustRun(args, { env, input: 'a password for the benchmark' });
  const serve = async (...args) => (await launch(['serve', ...args], { env })).stop;
  const brand = (run) => file('settings.json', JSON.stringify({ brand: { provider: `Mẫu ${run}` } }));
  const incidents = (run) =>
    csv('incident_id,name,occurred_at,customers', 100, (row) => `B${run}-${row},Sự cố mẫu,2020-01-01,1`);
  return {
    '--version': () => command('--version'),
    '--help': () => command('--help'),
    openapi: () => command('openapi'),
    types: () => command('types'),
    build: (run) => command('build', '--config', brand(run), '--out', join(folder, `site${run}`)),
    'serve, until it listens': (run) => serve('--config', brand(run)),
    'serve --api-only': () => serve('--api-only'),
    migrate: () => command('migrate'),
    'staff list': () => command('staff', 'list'),
    'staff add': (run) => command('staff', 'add', `bench${run}`, '--role', 'support'),
    'key add': (run) => command('key', 'add', `bench${run}`),
    'import, 100 rows': (run) => command('import', 'incidents', file('incidents.csv', incidents(run))),
    link: (run) => command('link', 'incident', `B${run}-1`),
    'customer export': () => command('customer', 'export', 'C0'),
    backup: () => command('backup', join(folder, 'backup')),
  };
}

export async function commands(run) {
  for (const orders of [100, LARGE]) {
    const site = await filledSite(run, orders);
    await site.stop();
    run.note(`With ${orders.toLocaleString('en')} orders:`);
    for (const [name, command] of Object.entries(commandsOn(site))) {
      const times = [];
      for (let count = 0; count < (name === 'backup' ? 1 : RUNS); count++) {
        const [start, used] = [performance.now(), childrenMs()];
        const end = await command(count);
        const ms = performance.now() - start;
        await end?.();
        times.push({ ms, cpu: childrenMs() - used });
      }
      const [ms, cpu] = ['ms', 'cpu'].map((key) => Math.round(median(times.map((time) => time[key]))));
      run.note(`  ${name}: ${ms} ms, and ${cpu} ms of processor time`);
    }
  }
}
