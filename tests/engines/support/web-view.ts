import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../../src/contract/settings';
import type { Engine } from '../../../tools/engines/catalogue.mjs';
import { startCurrent } from '../drivers/current';
import type { DriverOptions } from '../drivers/driver';
import { startQt } from '../drivers/qt';
import { startWebKit } from '../drivers/webkit';

export type WebView = Awaited<ReturnType<typeof startWebView>>;

/** One running engine, which serves test after test. */
export async function startWebView(engine: Engine, names: Settings['bridge']) {
  const listener: { current?: DriverOptions['onMessage'] } = {};
  const start = { current: startCurrent, webkit: startWebKit, qt: (options) => startQt(engine.qt!, options) };
  const driver = await start[engine.driver]({
    names,
    script: readFileSync(join(import.meta.dirname, 'probe.js'), 'utf8'),
    onMessage: (channel, text) => listener.current?.(channel, text),
  });
  /** The value of an expression. Its errors are caught in the page, or WebKit would count them as the page's own. */
  async function read(expression: string) {
    const answer = await driver.evaluate(`try { JSON.stringify({ value: ${expression} }) }
      catch (error) { JSON.stringify({ error: String(error) }) }`);
    const { value, error } = JSON.parse(answer);
    if (error) throw new Error(error);
    return value;
  }
  return { ...driver, engine, listener, read };
}
