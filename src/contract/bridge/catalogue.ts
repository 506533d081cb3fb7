// Every message in one table, for the simulator, the docs and tests. Pages import single messages instead.
import * as account from './account';
import * as aliases from './aliases';
import * as bills from './bills';
import * as core from './core';
import * as device from './device';
import * as feedback from './feedback';
import * as logout from './logout';
import * as media from './media';
import type { Message } from './message';
import * as payment from './payment';
import * as screens from './screens';
import * as sharing from './sharing';
import * as tracking from './tracking';

export type AnyMessage = Message<never, unknown>;

const isMessage = (value: unknown): value is AnyMessage =>
  typeof value === 'object' && value !== null && 'legacy' in value;

export const catalogue: AnyMessage[] = [
  core,
  account,
  logout,
  screens,
  payment,
  bills,
  tracking,
  media,
  sharing,
  device,
  feedback,
  aliases,
]
  .reduce<unknown[]>((all, file) => all.concat(Object.values(file)), [])
  .filter(isMessage);
