// Where today's units differ from the source, which dates from July 2025.

/** Đồng Nai has been a city since 30 April 2026. */
export const NEW_CITIES = [75];

/** The ten communes of Đồng Nai that became wards on that day. */
export const NEW_WARDS = [25270, 25357, 25363, 26116, 26170, 26248, 26326, 26368, 26425, 26485];

/** The official codes of Ba Chẽ and Ia Mơ, by the source's. */
export const CORRECTED_CODES = new Map([
  [6970, 6978],
  [23737, 23938],
]);
