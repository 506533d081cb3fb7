import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SCREEN } from '../../../tools/engines/catalogue.mjs';
import { announced, startDisplay } from './display';
import { commandQueue, type Driver, type DriverOptions } from './driver';

const TO_PROBE = 'window.postToProbe = function (text) { webkit.messageHandlers.probe.postMessage(text); };';

export async function startWebKit({ names, script, onMessage }: DriverOptions): Promise<Driver> {
  const display = await startDisplay();
  const setup = JSON.stringify({ handler: names.ios, script: TO_PROBE + script, ...SCREEN });
  const host = display.run('gjs', ['-m', join(import.meta.dirname, 'webkit-host.js'), setup], {
    // The display has no GPU, and the machine may have no session bus.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
  });
  const queue = commandQueue((command) => host.stdin.write(`${JSON.stringify(command)}\n`));
  createInterface({ input: host.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    if (message.channel) onMessage(message.channel, message.text);
    else queue.answer(message);
  });
  await announced(host, /("ready":true)/);
  return {
    platform: 'ios',
    load: (url) => queue.send({ url }),
    evaluate: (expression) => queue.send({ expression }),
    screenshot: display.screenshot,
    close: display.close,
  };
}
