const LONGEST_VERSION = 40;

/** The first three numbers of `8.1.0-beta`, `v9` or `7.4.10 (312)`; zeros for what cannot be read. */
function parts(version: string): number[] {
  const match =
    version.length > LONGEST_VERSION ? null : /^\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?/i.exec(version);
  return [1, 2, 3].map((index) => Number(match?.[index] ?? 0));
}

/** Compares part by part, so 7.4.10 is below 8.0.0 and 10.0 is above it. */
export function isAtLeast(version: string, floor: string): boolean {
  const floorParts = parts(floor);
  const differences = parts(version).map((part, index) => part - (floorParts[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

/** The first host app version with each ability. */
export const SINCE = {
  oldTheme: '7.0.0',
  subscriptionDetail: '7.0.1',
  newTheme: '7.5.0',
  backToHome: '7.5.1',
  newPayment: '8.0.0',
  deviceFont: '8.0.0',
  bridgeV2: '9.0.0',
} as const;
