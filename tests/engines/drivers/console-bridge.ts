// Desktop Chromium has no addJavascriptInterface, so Android's object is a script that writes to the console.
import type { DriverOptions } from './driver';

export const withConsoleBridge = ({ names, script }: DriverOptions) => `(function (log) {
  window[${JSON.stringify(names.android)}] = { postMessage: function (text) { log('bridge ' + text); } };
  window.postToProbe = function (text) { log('probe ' + text); };
})(console.debug.bind(console));
${script}`;

export function readConsoleLine(line: string, { onMessage }: DriverOptions) {
  for (const channel of ['bridge', 'probe'] as const)
    if (line.startsWith(`${channel} `)) onMessage(channel, line.slice(channel.length + 1));
}
