// Old Chromium, as Qt WebEngine embeds it, over the DevTools protocol of its day.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { qtFolder } from '../../../tools/engines/catalogue.mjs';
import { readConsoleLine, withConsoleBridge } from './console-bridge';
import { announced, startDisplay } from './display';
import { commandQueue, type Driver, type DriverOptions } from './driver';

/** Qt takes no port 0. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function connect(address: string) {
  let pages;
  await expect(async () => {
    pages = await (await fetch(`http://${address}/json/list`)).json();
    expect(pages).toHaveLength(1);
  }).toPass({ intervals: [100], timeout: 30_000 });
  const socket = new WebSocket(pages[0].webSocketDebuggerUrl);
  await once(socket, 'open');
  return socket;
}

export async function startQt(version: string, options: DriverOptions): Promise<Driver> {
  const display = await startDisplay();
  const address = `127.0.0.1:${await freePort()}`;
  const host = display.run(
    join(qtFolder(version), 'bin/qmlscene'),
    [join(import.meta.dirname, 'qt-host.qml')],
    {
      QT_QUICK_BACKEND: 'software',
      // Else it writes a compiled copy beside the QML file.
      QML_DISABLE_DISK_CACHE: '1',
      QTWEBENGINE_REMOTE_DEBUGGING: address,
      // Chromium's sandbox refuses to start as root.
      ...(process.getuid?.() === 0 && { QTWEBENGINE_DISABLE_SANDBOX: '1' }),
    },
  );
  await announced(host, /(Remote debugging server started|DevTools listening)/);
  const socket = await connect(address);
  const queue = commandQueue((command) => socket.send(JSON.stringify(command)));
  const send = (method: string, params = {}) => queue.send({ method, params });
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.id) queue.answer(message);
    else if (message.method === 'Console.messageAdded') readConsoleLine(message.params.message.text, options);
  });
  await send('Console.enable');
  await send('Page.enable');
  await send('Page.addScriptToEvaluateOnLoad', { scriptSource: withConsoleBridge(options) });
  return {
    platform: 'android',
    load: (url) => send('Page.navigate', { url }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send('Runtime.evaluate', { expression });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
    screenshot: display.screenshot,
    close() {
      socket.close();
      return display.close();
    },
  };
}
