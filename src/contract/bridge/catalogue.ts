// Every message in one table, for the simulator, the test page and the docs. An area imports single messages.
import { Struct } from 'superstruct';
import { isRecord, type Shape } from '../json';
import * as core from './core';
import * as extras from './extras';
import * as handovers from './handovers';
import type { AnyMessage } from './message';

const messagesIn = (file: object) =>
  Object.values(file)
    .filter((value): value is AnyMessage => isRecord(value) && 'legacy' in value)
    .sort((a, b) => a.type.localeCompare(b.type, 'en'));

export const groups = {
  core: messagesIn(core),
  handovers: messagesIn(handovers),
  extras: messagesIn(extras),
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
