const STEP = 100_000;
/** A remainder above the first number makes the price end in the second. */
const ENDINGS = [
  [89_000, 99_000],
  [64_000, 79_000],
  [39_000, 49_000],
  [14_000, 29_000],
] as const;

/** A price with a marketing ending, for a "was" price or a teaser. Never apply it to an amount to be paid. */
export function roundDisplayPrice(price: number): number {
  if (price <= 14_000) return price;
  const remainder = price % STEP;
  return price - remainder + (ENDINGS.find(([above]) => remainder > above)?.[1] ?? -1_000);
}
