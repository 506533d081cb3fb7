let departures = 0;

/** The customer has left the screen: for another route, or for the app. */
export function noteDeparture() {
  departures++;
}

/** Call it at a tap. The returned function says whether the customer has stayed on that screen ever since. */
export function watchStay(): () => boolean {
  const before = departures;
  return () => before === departures;
}
