// All of a brand's colours from its one. Contrast is WCAG 2's ratio, of which text needs 4.5.

export interface Palette {
  /** Headers and main buttons. */
  primary: string;
  /** Text on `primary` and on `shade`. */
  onPrimary: string;
  /** The far end of a gradient from `primary`. */
  shade: string;
  /** Links, icons and marks, on white, on the page's ground and on `soft`. */
  ink: string;
  /** A pale tint, for secondary buttons and badges. */
  soft: string;
}

const [WHITE, BLACK] = ['#ffffff', '#000000'];
const READABLE = 4.5;
/** From here, deepening a colour until white can be read on it changes it too little to notice. */
const NEARLY_READABLE = 4;
/** Below this, a button cannot be told from the white card under it. */
const VISIBLE = 1.25;
/** The darkest ground that any theme puts under text. */
const GROUND = '#f2f4f7';

const channels = (color: string) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function mix(color: string, towards: typeof WHITE, share: number): string {
  const end = towards === WHITE ? 255 : 0;
  const mixed = channels(color).map((value) => Math.round(value + (end - value) * share));
  return `#${mixed.map((value) => (256 + value).toString(16).slice(1)).join('')}`;
}

/** The same hue, only as much darker as it must be to stand out on each of `grounds`. */
function deepen(color: string, grounds: string[]): string {
  for (let share = 0; ; share += 0.01) {
    const deeper = mix(color, BLACK, share);
    if (grounds.every((ground) => contrast(deeper, ground) >= READABLE)) return deeper;
  }
}

/** Why `#rrggbb` cannot be a brand's colour, if it cannot. */
export function colorProblem(color: string): string | undefined {
  const ratio = contrast(color, WHITE);
  if (ratio >= VISIBLE) return undefined;
  const shown = (Math.floor(ratio * 100) / 100).toFixed(2);
  return `is too pale: its contrast with white is ${shown}, and a button on a white card needs ${VISIBLE} to be seen`;
}

/** For a `#rrggbb` in lower case. */
export function paletteOf(color: string): Palette {
  const takesWhite = contrast(color, WHITE) >= NEARLY_READABLE;
  const primary = takesWhite ? deepen(color, [WHITE]) : color;
  const soft = mix(color, WHITE, 0.86);
  return {
    primary,
    onPrimary: takesWhite ? WHITE : BLACK,
    shade: takesWhite ? mix(primary, BLACK, 0.3) : mix(primary, WHITE, 0.3),
    ink: deepen(color, [soft, GROUND]),
    soft,
  };
}
