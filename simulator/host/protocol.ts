// The host's side of the wire. Like a real app, a host reads only its own protocol's form.
import { catalogue } from '../../src/contract/bridge/catalogue';
import type { AnyMessage, Callback, HostEnvelope, Protocol } from '../../src/contract/bridge/message';
import { isAtLeast, SINCE } from '../../src/contract/rules/version';

export type Platform = 'android' | 'ios' | 'flutter';
export type Fields = Record<string, unknown>;

export interface Request {
  message: AnyMessage;
  id?: string;
  params: Fields;
}

export interface Delivery {
  callback: Callback;
  argument: HostEnvelope | string;
}

export function protocolOf(platform: Platform, version: string, newestApp = false): Protocol {
  if (platform === 'flutter') return 'v3';
  return newestApp || isAtLeast(version, SINCE.bridgeV2) ? 'v2' : 'v1';
}

export const asFields = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};

export const asText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

function parse(text: unknown): Fields {
  try {
    return asFields(JSON.parse(asText(text)));
  } catch {
    return {};
  }
}

/** Undefined for what this host cannot read: not JSON, another protocol's form, or an unknown name. */
export function readRequest(text: unknown, protocol: Protocol): Request | undefined {
  const { action, type, id, metaData, ...fields } = parse(text);
  const message = catalogue.find((one) => (protocol === 'v1' ? one.legacy === action : one.type === type));
  if (!message) return undefined;
  return protocol === 'v1'
    ? { message, params: fields }
    : { message, id: asText(id), params: parse(metaData) };
}

interface Outgoing {
  type: string;
  legacy: string;
  id?: string;
  /** Where a v1 host says it. */
  callback: Callback;
  ok: boolean;
  payload: unknown;
}

/** v1 passes an object and the others JSON text, so that both forms are exercised. */
export function writeDelivery(protocol: Protocol, outgoing: Outgoing): Delivery {
  const { type, legacy, id, callback, ok, payload } = outgoing;
  const result = { status: ok ? 1 : 0, message: ok ? 'Thành công' : 'Thất bại', ver: protocol };
  if (protocol === 'v1') return { callback, argument: { action: legacy, data: payload, ...result } };
  const channel = protocol === 'v3' ? 'resultFlutterApp' : 'resultToWebkit';
  return {
    callback: callback === 'initServices' ? callback : channel,
    argument: JSON.stringify({ id, type, metaData: JSON.stringify(payload), ...result }),
  };
}
