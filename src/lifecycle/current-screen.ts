// The one answer to "has the customer left?". The shell tells it; stores, dialogs and screens ask it.
import { signal } from '@preact/signals';

const departures = signal(0);

/** The customer has left the screen: for another route, for the app, or because the page starts afresh. */
export function leaveScreen() {
  departures.value = departures.peek() + 1;
}

/** Call it at a tap. The returned `isCurrent` says whether the customer has stayed on that screen ever since. */
export function watchScreen(): () => boolean {
  const before = departures.peek();
  return () => before === departures.peek();
}

/** Calls back once, the moment the customer leaves the present screen. Returns the function that stops waiting. */
export function onScreenLeft(listener: () => void): () => void {
  const isCurrent = watchScreen();
  const stop = departures.subscribe(() => {
    if (isCurrent()) return;
    stop();
    listener();
  });
  return stop;
}
