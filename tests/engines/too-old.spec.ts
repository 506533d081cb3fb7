import { join } from 'node:path';
import { PNG } from 'pngjs';
import { fillPath } from '../../src/contract/route-paths';
import { qtFolder, TOO_OLD } from '../../tools/engines/catalogue.mjs';
import { announced, startDisplay } from './drivers/display';
import { expect, test } from './support/fixtures';

/** Mostly white, with some black. */
function showsText(png: Buffer) {
  const { data } = PNG.sync.read(png);
  const dark = data.filter((value) => value < 64).length / data.length;
  return dark > 0.002 && dark < 0.1;
}

/** One start in six, this engine's web process crashes before it has an address. That is no fault of a page's. */
async function open(display, url: string, starts = 8) {
  const qml = join(import.meta.dirname, 'drivers/too-old-host.qml');
  const host = display.run(join(qtFolder(TOO_OLD.qt), 'bin/qml'), [qml, '--', url], {});
  const said = await announced(host, /(crash on ''|(?<=title=)%5B.*(?=;))/);
  if (!said.startsWith('crash')) return JSON.parse(decodeURIComponent(said));
  host.kill();
  expect(starts, 'starts left').toBeGreaterThan(1);
  return open(display, url, starts - 1);
}

for (const route of ['{buy}/home', '/no-such-page']) {
  test(`an engine below the floor is told to update at ${route}`, async ({ server }) => {
    const display = await startDisplay();
    const [userAgent, text] = await open(display, server.origin + fillPath(route, server.settings.names));
    expect(userAgent).toContain('AppleWebKit/538');
    expect(text).toMatch(/^Trình duyệt trên thiết bị đã quá cũ\. .*cập nhật/);
    await expect.poll(async () => showsText(await display.screenshot())).toBe(true);
    await display.close();
  });
}
