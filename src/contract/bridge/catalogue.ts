// Every message in one table, for the simulator, the test page and the docs. An area imports single messages.
import { Struct } from 'superstruct';
import type { Shape } from '../json';
// Not `import *`, for which the bundler would put its helpers for namespaces into every page's first script.
import { CORE } from './core';
import { EXTRAS } from './extras';
import { HANDOVERS } from './handovers';
import type { AnyMessage } from './message';
import { payment, paymentV2 } from './pay';
import { callScreen } from './screens';
import { getTracking } from './tracking';

const byName = (messages: AnyMessage[]) =>
  messages.slice().sort((a, b) => a.type.localeCompare(b.type, 'en'));

export const groups = {
  core: byName([...CORE, getTracking]),
  handovers: byName([paymentV2, payment, ...HANDOVERS, callScreen]),
  extras: byName(EXTRAS),
};

const underEachName = (message: AnyMessage) =>
  [message].concat((message.aliases ?? []).map((alias) => ({ ...message, type: alias, legacy: alias })));

/** An alias stands here as a message of its own. */
export const catalogue = ([] as AnyMessage[]).concat(
  ...[...groups.core, ...groups.handovers, ...groups.extras].map(underEachName),
);

/** The fields of a message's parameters, or of its reply. */
export const fieldsOf = (shape: Shape<unknown> | undefined) =>
  shape instanceof Struct ? Object.entries(shape.schema as Record<string, Struct>) : [];
