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

for (const route of ['{buy}/home', '/no-such-page']) {
  test(`an engine below the floor is told to update at ${route}`, async ({ server }) => {
    const display = await startDisplay();
    const host = display.run(
      join(qtFolder(TOO_OLD.qt), 'bin/qml'),
      [
        join(import.meta.dirname, 'drivers/too-old-host.qml'),
        '--',
        server.origin + fillPath(route, server.settings.names),
      ],
      {},
    );
    const [userAgent, text] = JSON.parse(decodeURIComponent(await announced(host, /title=(%5B.*);/)));
    expect(userAgent).toContain('AppleWebKit/538');
    expect(text).toMatch(/^Trình duyệt trên thiết bị đã quá cũ\. .*cập nhật/);
    await expect.poll(async () => showsText(await display.screenshot())).toBe(true);
    await display.close();
  });
}
