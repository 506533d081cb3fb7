import { CALLBACKS, type Callback } from '../contract/bridge/message';
import { describeMismatch, isRecord, parseJson, type Shape } from '../contract/json';
import { reportDefect } from '../log/defects';
import { host } from './protocol';

export interface Incoming {
  callback: Callback;
  id: string;
  /** The envelope's `type` or `action`. */
  name: string;
  failed: boolean;
  message: string;
  payload: unknown;
}

/** Returns true when the message was its own. */
type Receiver = (incoming: Incoming) => boolean;

const ENVELOPE_KEYS = ['id', 'type', 'action', 'status', 'metaData', 'data'];
const LONGEST_BACKLOG = 10;

const unwrap = (value: unknown) => (typeof value === 'string' ? parseJson(value) : value);
const asText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** Undefined for garbage. */
export function readIncoming(callback: Callback, raw: unknown): Incoming | undefined {
  const envelope = unwrap(raw);
  if (!isRecord(envelope) || !ENVELOPE_KEYS.some((key) => key in envelope)) return undefined;
  const carried = [envelope.metaData, envelope.data].filter((value) => value != null && value !== '');
  const payloads = carried.map(unwrap).filter(isRecord);
  const failed = asText(envelope.status) === '0';
  if (carried.length && !payloads.length && !failed) return undefined;
  return {
    callback,
    id: asText(envelope.id),
    name: asText(envelope.type) || asText(envelope.action),
    failed,
    message: asText(envelope.message),
    payload: payloads.reduce((all, payload) => ({ ...payload, ...all }), {}),
  };
}

/** The checked payload of the host's message of this name. One of the wrong shape is a defect, and undefined. */
export function readReply<T>(name: string, shape: Shape<T>, payload: unknown): T | undefined {
  try {
    return shape.create(payload);
  } catch (error) {
    reportDefect('BAD_REPLY', `${name}: ${describeMismatch(error)}`);
    return undefined;
  }
}

const receivers: Receiver[] = [];
/** `initServices` can come before the code that handles it has arrived. */
let backlog: Incoming[] = [];

/** Receivers are asked in the order in which they were added. Returns the function that removes this one. */
export function receive(receiver: Receiver): () => void {
  receivers.push(receiver);
  backlog = backlog.filter((incoming) => !receiver(incoming));
  return () => {
    if (receivers.includes(receiver)) receivers.splice(receivers.indexOf(receiver), 1);
  };
}

export const isInitServices = ({ callback, name }: Incoming) =>
  callback === 'initServices' || name === 'initServices';

export function installCallbacks() {
  for (const callback of CALLBACKS) {
    (window as unknown as Record<Callback, (raw: unknown) => void>)[callback] = (raw) => {
      const incoming = readIncoming(callback, raw);
      if (!incoming)
        return reportDefect('BAD_REPLY', `${callback}: not an envelope with a JSON object in it`);
      if (callback === 'resultFlutterApp') host.crossPlatform = true;
      const taken = receivers.slice().some((receiver) => receiver(incoming));
      if (!taken && isInitServices(incoming)) backlog = [...backlog, incoming].slice(-LONGEST_BACKLOG);
    };
  }
}
