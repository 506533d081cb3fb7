import type { Platform } from '../../../simulator/host/protocol';
import type { Settings } from '../../../src/contract/settings';

/** What leaves a page: a message for the host app, or a fault that the probe saw. */
type Channel = 'bridge' | 'probe';

export interface DriverOptions {
  names: Settings['bridge'];
  /** Runs in every document before its own scripts. The driver puts `postToProbe(text)` there for it. */
  script: string;
  onMessage: (channel: Channel, text: string) => void;
}

/** One web view, reduced to what a host app can do with it. */
export interface Driver {
  platform: Platform;
  /** Starts loading, and does not wait. */
  load: (url: string) => Promise<unknown>;
  /** The value of an expression, which must be text. */
  evaluate: (expression: string) => Promise<string>;
  /** A PNG. */
  screenshot: () => Promise<Buffer>;
  close: () => Promise<void>;
}

/** Matches the answers of a host process to the commands that were sent to it. */
export function commandQueue(write: (command: object) => void) {
  const waiting = new Map();
  let lastId = 0;
  return {
    send: (command: object) =>
      new Promise<never>((resolve, reject) => {
        waiting.set(++lastId, { resolve, reject });
        write({ id: lastId, ...command });
      }),
    answer({ id, result, error }) {
      if (error) waiting.get(id)?.reject(new Error(error.message));
      else waiting.get(id)?.resolve(result);
      waiting.delete(id);
    },
  };
}
