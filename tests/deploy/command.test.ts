import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { launch, mustRun, run, scratchFolder } from './support/command';
import { appToken, SECRETS } from './support/operator';

let cwd;
beforeEach(() => void (cwd = scratchFolder()));
afterEach(() => rmSync(cwd, { recursive: true, force: true }));

const LIVE = { ...SECRETS, DATA_DIR: 'data' };
const SANDBOX = ['serve', '--sandbox'];

async function serve(args, env = {}) {
  const server = await launch(args, { cwd, env });
  onTestFinished(() => server.stop());
  return server;
}

test.each([
  [['frobnicate'], 'There is no command "frobnicate"'],
  [['--prod'], "Unknown option '--prod'"],
  [['import', 'packages'], 'The form is: telco-webview import KIND FILE'],
  [['import', 'cats', 'x.csv'], 'Cannot import "cats"'],
  [['import', 'packages', 'x.csv'], 'there is no such file'],
  [['backup', 'copy.sqlite'], 'There is no data/telco-webview.sqlite'],
  [['serve', '--sandbox', '--production'], 'either --sandbox or --production'],
  [['build', '--port', '1'], 'build takes no --port'],
  [['serve', '--site', 'nowhere'], 'nowhere holds no site'],
  [['staff', 'add'], 'The forms are: staff list'],
  [['staff', 'add', 'mau'], '--role must be one of support, finance, catalogue, admin'],
  [['staff', 'add', 'mau', '--role', 'admin'], 'The password must have 8 to 200 characters'],
  [['staff', 'disable', 'nobody'], 'There is no account nobody'],
  [['link', 'slip', 'NOTHING'], 'nothing with the id "NOTHING"'],
])('%j is explained in one line', (args, words) => {
  const { status, stderr } = run(args, { cwd, env: LIVE });
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(words)]]);
});

const IMPORT = ['import', 'collaborators', 'list.csv'];
const ADD_STAFF = ['staff', 'add', 'mau', '--role', 'admin'];

function runWithInput(args, env = {}) {
  writeFileSync(join(cwd, 'list.csv'), 'customer_id,status\nC1,active');
  return run(args, { cwd, env, input: 'a sample password' });
}

test.each([[['serve']], [IMPORT], [ADD_STAFF], [['link', 'slip', 'DH1']], [['backup', 'copy']]])(
  '%j makes no database of its own accord',
  (args) => {
    const { status, stderr } = runWithInput(args, SECRETS);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Set DATABASE_URL or DATA_DIR')]);
    expect(readdirSync(cwd)).toEqual(['list.csv']);
  },
);

test.each([[IMPORT], [ADD_STAFF]])('after %j the database is not for the sandbox', async (args) => {
  expect(runWithInput(args, LIVE)).toMatchObject({ status: 0, stderr: '' });
  expect(run(SANDBOX, { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("operator's data"),
  });
  await serve(['serve', '--api-only'], LIVE);
});

test("with --sandbox a command fills the sandbox's database, which production refuses", async () => {
  expect(runWithInput([...IMPORT, '--sandbox'])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['serve'], { cwd, env: LIVE }).stderr).toContain("sandbox's sample data");
  await serve(SANDBOX);
});

test('only their owner can read the database and its backup', async () => {
  await serve(['serve', '--api-only'], LIVE);
  mustRun(['backup', 'copy'], { cwd, env: LIVE });
  const files = ['copy', 'data', ...readdirSync(join(cwd, 'data')).map((name) => `data/${name}`)];
  expect(files.map((file) => statSync(join(cwd, file)).mode & 0o077)).toEqual([0, 0, 0, 0, 0]);
});

test('metrics have a listener of their own, and /health names the build that is served', async () => {
  const spare = createServer();
  await once(spare.listen(0, '127.0.0.1'), 'listening');
  const METRICS_PORT = String(spare.address().port);
  expect(run(SANDBOX, { cwd, env: { METRICS_PORT, PORT: '0' } }).stderr).toContain(
    'set METRICS_PORT to another',
  );
  await once(spare.close(), 'close');

  const server = await serve(SANDBOX, { METRICS_PORT });
  const get = (path) => fetch(server.origin + path);
  const { build } = await (await get('/manifest.json')).json();
  expect(await (await get('/health')).json()).toEqual({ status: 1, msg: 'ok', build });
  expect(await (await get('/metrics')).text()).not.toContain('webview_build_info');
  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain(`webview_build_info{build="${build}"} 1`);
  expect(metrics).toMatch(/webview_request_duration_seconds_count{.*route="\/health".*} 1/);
  expect(metrics).toContain('webview_outbox_messages{state="failed"} 0');
  expect(await server.stop()).toBe(0);
});

test("production's console appears on its own listener with its first account, whose name is taken once", async () => {
  const { origin: open, staffOrigin: origin } = await serve(['serve'], LIVE);
  const staff = (...args) =>
    run(['staff', ...args], { cwd, env: LIVE, input: '\ufeffa sample password\r\n' });
  expect((await fetch(`${origin}/staff`)).status).toBe(404);
  expect([1, 2].map(() => staff('add', 'Mau', '--role', 'finance').status)).toEqual([0, 1]);
  expect(staff('list').stdout).toBe('mau\tfinance\tactive\n');
  expect((await fetch(`${origin}/staff`)).status).toBe(200);
  const body = JSON.stringify({ name: 'mau', password: 'a sample password' });
  const headers = { 'Content-Type': 'application/json' };
  expect((await fetch(`${origin}/staff/api/sign-in`, { method: 'POST', body, headers })).status).toBe(200);
  expect((await fetch(`${open}/staff/api/sign-in`, { method: 'POST', body, headers })).status).toBe(404);
  expect((await fetch(`${open}/staff`)).status).toBe(404);
});

test('a port in use is explained in one line', async () => {
  const { port } = new URL((await serve(SANDBOX)).origin);
  expect(run([...SANDBOX, '--port', port], { cwd })).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use: stop what holds it, or set PORT to another.\n`,
  });
});

test('production names all missing secrets, and writes nothing', () => {
  const { status, stderr } = run(['serve'], { cwd });
  expect(status).toBe(1);
  for (const name of Object.keys(SECRETS)) expect(stderr).toContain(`${name} is not set`);
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test('production serves the pages, and neither simulator nor sandbox', async () => {
  const { origin } = await serve(['serve'], LIVE);
  const status = async (path, method = 'GET') =>
    (await fetch(origin + path, { method, redirect: 'manual' })).status;
  expect(await status('/telco/safe-go-buy/home')).toBe(200);
  expect(await (await fetch(`${origin}/user-guide`)).text()).not.toMatch(/1900 0000|Telco|example\.com/);
  expect(await status('/')).not.toBe(302);
  for (const path of ['/simulator', '/simulator/', '/sandbox/settings'])
    expect(await status(path), path).toBe(404);
  expect(await status('/sandbox/token', 'POST')).toBe(404);
});

test('on SIGTERM a request under way is answered, and the log stays JSON', async () => {
  const server = await serve(['serve', '--production', '--api-only'], LIVE);
  const headers = { Token: await appToken(1), Expect: '100-continue', 'Content-Length': 2 };
  const slow = request(`${server.origin}/api/auth/v1/web/auth`, { method: 'POST', headers });
  await once(slow, 'continue');
  const exit = server.stop();
  await expect.poll(server.output, { timeout: 10_000 }).toContain('"stopping"');
  const [response] = await once(slow.end('{}'), 'response');
  expect([response.statusCode, await exit]).toEqual([200, 0]);
  const events = server
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);
  expect(events).toEqual(['listening', 'stopping', 'request']);
});

test("the link command's token is accepted by the server", async () => {
  const { origin } = await serve(SANDBOX);
  const sample = await (
    await fetch(`${origin}/sandbox/link`, { method: 'POST', body: '{"kind":"slip"}' })
  ).json();
  const subject = decodeURIComponent(new URL(sample.url, origin).pathname.split('/').pop());
  const token = new URL(mustRun(['link', 'slip', subject, '--sandbox'], { cwd })).searchParams.get('token');
  const slip = await fetch(`${origin}/api/billing/v1/billing/merchant/partner/printing-order`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(await slip.json()).toMatchObject({ status: 1 });
});

test('a second build keeps the old assets and drops the old pages', () => {
  mustRun(['build'], { cwd });
  writeFileSync(join(cwd, 'dist/assets/old.js'), '');
  writeFileSync(join(cwd, 'settings.json'), '{"names": {"operator": "other"}}');
  mustRun(['build', '--config', 'settings.json'], { cwd });
  const files = ['assets/old.js', 'other/safe-go-buy/home/index.html', 'telco/safe-go-buy/home/index.html'];
  expect(files.map((file) => existsSync(join(cwd, 'dist', file)))).toEqual([true, true, false]);
});

test('build writes into no folder but its own', () => {
  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  expect(run(['build', '--out', '.'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a built site'),
  });
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('mine');
});

test("new area adds to an operator's files, and replaces nothing of theirs", () => {
  const scripts = { build: 'make', test: 'echo "Error: no test specified" && exit 1' };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts, devDependencies: { vite: '8.4.0' } }));
  writeFileSync(join(cwd, 'settings.json'), '\ufeff{\r\n\t"areas": ["purchase"]\r\n}');
  mustRun(['new', 'area', 'gift-cards'], { cwd });
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  expect(read('settings.json')).toBe('{\n\t"areas": [\n\t\t"purchase",\n\t\t"gift-cards"\n\t]\n}\n');
  expect(JSON.parse(read('package.json'))).toMatchObject({
    scripts: { build: 'make', test: 'telco-webview test --config settings.json' },
    devDependencies: { vite: '8.4.0', preact: expect.any(String) },
  });

  const refusals = {
    'gift-cards': 'there already',
    shop: 'our own',
    ctv: 'already a route',
    '../up': 'small letters',
  };
  for (const [name, reason] of Object.entries(refusals))
    expect(run(['new', 'area', name], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  expect(readdirSync(join(cwd, 'areas'))).toEqual(['gift-cards', 'tsconfig.json']);
});
