import { settings } from '../config/settings';

interface Port {
  postMessage(message: string): void;
}
type Ports = Record<string, Partial<Port> | undefined>;

/** Hands one JSON string to the host app. False when there is no host yet. */
export function postToHost(message: string): boolean {
  const { flutter, ios, android } = settings.bridge;
  const scope = window as unknown as Ports & { webkit?: { messageHandlers?: Ports } };
  // WebKit's handlers cannot be enumerated, only looked up by name.
  const ports = [scope[flutter], scope.webkit?.messageHandlers?.[ios], scope[android]];
  const port = ports.find((candidate) => candidate?.postMessage);
  // Android's injected methods only work when called on their object.
  port?.postMessage?.(message);
  return port !== undefined;
}
