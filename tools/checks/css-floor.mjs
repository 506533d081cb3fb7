// The build passes newer CSS through unchanged, and an old web view drops it without a word.
import doiuse from 'doiuse';
import postcss from 'postcss';

/** Features whose absence leaves a screen whole and usable. */
const HARMLESS = [
  'css-appearance',
  'css-caret-color',
  'css-overscroll-behavior',
  'css-scroll-behavior',
  'css-scrollbar',
  'css-selection',
  'css-snappoints',
  'css-touch-action',
  'pointer',
  'css-resize',
  'css3-cursors',
  'css3-cursors-newer',
  'css-paged-media',
  'css-print-color-adjust',
  'prefers-reduced-motion',
  'text-size-adjust',
  // An unknown selector voids its whole rule, so it is checked below that this one stands alone.
  'css-focus-visible',
  // Checked below, with advice on what to write instead.
  'flexbox-gap',
  'mdn-text-decoration-shorthand',
  'css-env-function',
];

/** @type {[RegExp, string][]} */
const PROPERTIES = [
  [/^(row-|column-)?gap$/, 'use margins'],
  [/^grid(-|$)/, 'use flex'],
  [/^aspect-ratio$/, 'use a padding in percent'],
  [/^inset(-|$)/, 'use top, right, bottom and left'],
  [/^(margin|padding|border)-(inline|block)/, 'name the sides'],
  [/^place-(items|content|self)$/, 'use align-* and justify-*'],
  [/^(translate|rotate|scale)$/, 'use transform'],
];
/** @type {[RegExp, string][]} */
const VALUES = [
  [/(?<![\w-])(clamp|min|max)\(/, 'use min-* and max-* properties, or a media query'],
  [/\d[dsl]v[hw]\b/, 'use vh, vw or a percentage'],
];
const ENV = /(?<![\w-])env\(/;

/** @param {import('postcss').Node} node */
function isGuarded(node) {
  for (let up = node.parent; up; up = /** @type {typeof node.parent} */ (up.parent)) {
    if (up.type === 'atrule' && 'name' in up && up.name === 'supports') return true;
  }
  return false;
}

/** @param {import('postcss').Declaration} declaration */
function hasFallback(declaration) {
  // A custom property takes any value, so the later line wins even where env() is unknown.
  if (declaration.variable) return false;
  for (let before = declaration.prev(); before; before = before.prev()) {
    if (before.type !== 'decl' || ENV.test(before.value)) continue;
    if (declaration.prop === before.prop || declaration.prop.startsWith(`${before.prop}-`)) return true;
  }
  return false;
}

/** @param {import('postcss').Declaration} declaration */
function declarationProblem(declaration) {
  const { prop, value } = declaration;
  const advice =
    PROPERTIES.find(([pattern]) => pattern.test(prop))?.[1] ??
    VALUES.find(([pattern]) => pattern.test(value))?.[1] ??
    (prop === 'text-decoration' && value.includes(' ') ? 'give the line alone' : undefined) ??
    (prop === 'display' && /grid|contents/.test(value) ? 'use flex' : undefined);
  if (advice) return `"${prop}: ${value}" is too new: ${advice}`;
  if (ENV.test(value) && !hasFallback(declaration)) {
    return `env() needs a plain "${prop}" line before it, or @supports around a custom property`;
  }
  return undefined;
}

/** @param {import('postcss').Rule} rule */
function selectorProblem({ selector, selectors }) {
  if (/:(where|has|is)\(/.test(selector)) return `"${selector}" is too new: write the selectors out`;
  const newer = selectors.filter((one) => one.includes(':focus-visible')).length;
  if (newer > 0 && newer < selectors.length) return ':focus-visible voids the selectors beside it';
  return undefined;
}

/**
 * What in a style sheet the given browsers cannot show. Anything inside `@supports` passes.
 * @param {string} css
 * @param {string[]} browsers
 * @returns {Promise<{line: number, message: string}[]>}
 */
export async function cssProblems(css, browsers) {
  /** @type {Map<import('postcss').Node, string>} */
  const problems = new Map();
  const plugin = doiuse({
    browsers,
    ignore: HARMLESS,
    onFeatureUsage: ({ usage, featureData }) => {
      if (featureData.missing)
        problems.set(usage, `${featureData.title} is missing in ${featureData.missing}`);
    },
  });
  const { root } = await postcss([plugin]).process(css, { from: undefined });
  root.walk((node) => {
    const problem =
      node.type === 'decl' ? declarationProblem(node) : node.type === 'rule' && selectorProblem(node);
    if (problem) problems.set(node, problem);
  });
  return [...problems]
    .filter(([node]) => !isGuarded(node))
    .map(([node, message]) => ({ line: node.source?.start?.line ?? 1, message }))
    .sort((a, b) => a.line - b.line);
}
