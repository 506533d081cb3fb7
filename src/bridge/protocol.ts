import { appHas } from '../config/app-abilities';
import type { Message, Protocol } from '../contract/bridge/message';

/** What is known of the host so far. */
export const host = { version: '', crossPlatform: false };

/** Undefined until the host has told its version or answered on the cross-platform channel. */
export function currentProtocol(): Protocol | undefined {
  if (host.crossPlatform) return 'v3';
  if (!host.version) return undefined;
  return appHas('bridgeV2', host.version) ? 'v2' : 'v1';
}

/** With no protocol the message carries both forms, so that any host understands it. */
export function encode(
  protocol: Protocol | undefined,
  message: Pick<Message, 'type' | 'legacy'>,
  id: string,
  params: object,
): string {
  const legacy = { ...params, action: message.legacy };
  const current = { id, type: message.type, metaData: JSON.stringify(params) };
  return JSON.stringify(protocol === 'v1' ? legacy : protocol ? current : { ...legacy, ...current });
}
