// Old syntax only: this file must load on the very versions of Node that it turns away.
const OLDEST = [20, 19];

/**
 * Why this version of Node will not do, or undefined when it will.
 * @param {string} version such as `18.19.0`
 */
export function nodeProblem(version) {
  const parts = version.split('.').map(Number);
  const differences = OLDEST.map((part, index) => Number(parts[index]) - part).filter(Boolean);
  if (!(Number(differences[0]) < 0)) return undefined;
  return `telco-webview needs Node ${OLDEST.join('.')} or newer, and this is ${version}: get one from https://nodejs.org.`;
}

export function requireNode() {
  const problem = nodeProblem(process.versions.node);
  if (!problem) return;
  console.error(problem);
  process.exit(1);
}
