// docs/deploy.md, followed to the letter: its commands, its unit's command line, its nginx blocks and its script are
// taken from its text. Only the names of this machine's folders, addresses and accounts are filled in.
import { execFile, execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { SignJWT } from 'jose';
import { signMessage } from '../../server/orders/gateways/momo-wire';
import { defaultSettings } from '../../src/contract/default-settings';
import { freePort, startPostgres } from '../../tools/postgres.mjs';
import { authPath, servicePath } from '../support/paths';
import { launch, ROOT, scratchFolder } from './support/command';
import { startNginx } from './support/nginx';

const MOMO = { partnerCode: 'MAU', accessKey: 'an-access-key', secret: 'a-secret-key' };
const PASSWORD = 'a sample password';
const appKeys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

test.use({ ignoreHTTPSErrors: true });

const undo = [];
test.afterEach(async () => {
  while (undo.length) await undo.pop()();
});

/** Uses the addresses that a payment names. It answers no query with a result, so only its notice settles an order. */
async function startMomo(request) {
  const momo = { origin: '', sale: undefined, noticeStatus: 0 };
  const server = createServer(async (incoming, response) => {
    if (incoming.method === 'POST') {
      const isCreate = incoming.url.endsWith('/create');
      if (isCreate) momo.sale = await json(incoming);
      const answer = isCreate ? { resultCode: 0, payUrl: `${momo.origin}/pay` } : { resultCode: 1000 };
      return response.end(JSON.stringify(answer));
    }
    const { orderId, requestId, amount, ipnUrl, redirectUrl } = momo.sale;
    const data = signMessage(MOMO, 'notice', { orderId, requestId, amount, transId: 4001, resultCode: 0 });
    momo.noticeStatus = (await request.post(ipnUrl, { data })).status();
    response.writeHead(303, { Location: `${redirectUrl}?${new URLSearchParams(data)}` }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  undo.push(() => server.close().closeAllConnections());
  return Object.assign(momo, { origin: `http://127.0.0.1:${server.address().port}` });
}

/** What the guide expects its reader to have: the package, the app's public key and certificates. */
function prepare(root) {
  const home = join(root, 'opt/webview');
  for (const folder of [`${home}/node_modules/.bin`, `${root}/etc/ssl`])
    mkdirSync(folder, { recursive: true });
  symlinkSync(join(ROOT, 'tools/telco-webview.mjs'), `${home}/node_modules/.bin/telco-webview`);
  writeFileSync(`${home}/package.json`, '{}');
  writeFileSync(`${home}/app-public.pem`, appKeys.publicKey.export({ type: 'spki', format: 'pem' }));
  for (const name of ['webview', 'staff']) {
    const args = `req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout ${name}.key -out ${name}.pem`;
    execFileSync('openssl', args.split(' '), { cwd: `${root}/etc/ssl`, stdio: 'pipe' });
  }
}

/** The guide's code blocks of one language, with each example replaced by the reader's own value. */
function guideWith(values) {
  let text = readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8');
  for (const [example, own] of Object.entries(values)) {
    expect(text).toContain(example);
    text = text.replaceAll(example, own);
  }
  return (language) =>
    Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, code]) => code).join(
      '',
    );
}

test("the guide's server takes a MoMo payment behind nginx, and shows it to staff", async ({
  page,
  request,
}) => {
  test.setTimeout(300_000);
  const root = scratchFolder();
  undo.push(() => rmSync(root, { recursive: true, force: true }));
  prepare(root);
  const [postgres, momo] = [await startPostgres(), await startMomo(request)];
  undo.push(postgres.remove);
  const [port, publicPort, staffPort] = [await freePort(), await freePort(), await freePort()];
  const origin = `https://127.0.0.1:${publicPort}`;
  const blocks = guideWith({
    '/opt/': `${root}/opt/`,
    '/etc/': `${root}/etc/`,
    'postgres://webview:PASSWORD@db.example.com/webview': await postgres.createDatabase('webview'),
    'https://webview.example.com': origin,
    'https://payment.momo.vn': momo.origin,
    YOUR_PARTNER_CODE: MOMO.partnerCode,
    YOUR_ACCESS_KEY: MOMO.accessKey,
    YOUR_SECRET_KEY: MOMO.secret,
    'listen 443': `listen 127.0.0.1:${publicPort}`,
    'listen 10.0.0.5:443': `listen 127.0.0.1:${staffPort}`,
    '127.0.0.1:4173': `127.0.0.1:${port}`,
    '127.0.0.1:4273': `127.0.0.1:${port + 100}`,
  });

  const shell = (script, input = '') =>
    execFileSync('bash', ['-ec', script], {
      env: {
        PATH: process.env.PATH,
        HOME: root,
        npm_config_offline: 'true',
        npm_config_update_notifier: 'false',
      },
      cwd: root,
      input,
      encoding: 'utf8',
    });
  shell(blocks('sh'), `${PASSWORD}\n`);

  const unit = (key) => new RegExp(`^${key}=(.*)$`, 'm').exec(blocks('ini'))[1];
  const env = JSON.parse(
    shell(`set -a; . ${unit('EnvironmentFile')}; node -p 'JSON.stringify(process.env)'`),
  );
  const [command, ...args] = unit('ExecStart').split(' ');
  const server = await launch(args, { command, cwd: '/', env: { ...env, PORT: String(port) } });
  undo.push(server.stop);
  undo.push(await startNginx(root, publicPort, blocks('nginx')));
  expect(await (await request.get(`${origin}/ready`)).json()).toMatchObject({ status: 1 });
  await page.goto(`${origin}/telco/safe-go-buy/home`);
  await expect(page.getByText('MyTel').first()).toBeAttached();

  const app = await new SignJWT({ phone: '0900000001', fullname: 'Khách Mẫu' })
    .setProtectedHeader({ alg: 'ES256' })
    .setSubject('C1')
    .setExpirationTime('1h')
    .sign(appKeys.privateKey);
  writeFileSync(`${root}/first-sale.mjs`, blocks('js'));
  // Not synchronously, which would hold up the stand-in for MoMo in this process.
  const { stdout } = await promisify(execFile)(process.execPath, [`${root}/first-sale.mjs`], {
    env: { APP_TOKEN: app },
  });
  const [order_id, payUrl] = stdout.split('\n');

  await page.goto(payUrl);
  await expect(page.getByRole('heading', { name: 'Mời quay lại ứng dụng' })).toBeVisible();
  expect([momo.noticeStatus, new URL(momo.sale.ipnUrl).origin, new URL(page.url()).origin]).toEqual([
    204,
    origin,
    origin,
  ]);
  const post = async (path, data, headers) => (await request.post(origin + path, { data, headers })).json();
  const { token } = await post(authPath(defaultSettings), {}, { Token: app });
  const { detail: order } = await post(
    servicePath(defaultSettings),
    { type_request: 'get_order_code', data: { order_id_payment: order_id } },
    { Token: token, Authorization: `Bearer ${app}` },
  );
  expect(order.payment_status).toBe('SUCCESS');

  expect((await request.get(`${origin}/staff`)).status()).toBe(404);
  await page.goto(`https://127.0.0.1:${staffPort}/staff`);
  await page.getByLabel('Tên đăng nhập').fill('admin');
  await page.getByLabel('Mật khẩu').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: order.orderCode })).toContainText('123.000đ');

  const warnings = server.output().match(/^.*"level":"(warn|error)".*$/gm);
  expect(warnings).toBeNull();
});
