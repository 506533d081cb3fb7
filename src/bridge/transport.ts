import { settings } from '../config/settings';

interface Port {
  postMessage(message: string): void;
}
type Ports = Record<string, Partial<Port> | undefined>;

function findPort() {
  const { flutter, ios, android } = settings.bridge;
  const scope = window as unknown as Ports & { webkit?: { messageHandlers?: Ports } };
  // WebKit's handlers cannot be enumerated, only looked up by name.
  return [scope[flutter], scope.webkit?.messageHandlers?.[ios], scope[android]].find(
    (port) => port?.postMessage,
  );
}

/** Whether a host app is there at this moment. */
export const hasHost = () => findPort() !== undefined;

/** Hands one JSON string to the host app. False when there is no host yet. */
export function postToHost(message: string): boolean {
  const port = findPort();
  // Android's injected methods only work when called on their object.
  port?.postMessage?.(message);
  return port !== undefined;
}
