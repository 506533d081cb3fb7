// A phone's clock can be years off, so time left is counted by the API's.
let ahead = 0;

/** Takes an answer's `Date` header. An API on another origin must expose it, or the phone's clock stays in use. */
export function noteServerDate(header: string | null) {
  const time = Date.parse(header ?? '');
  if (!isNaN(time)) ahead = time - Date.now();
}

export const serverNow = () => Date.now() + ahead;
