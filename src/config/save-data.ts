/** The device asks to save data, so nothing is fetched on a guess. */
export const savesData = () =>
  Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
