import type { Result } from './trial';

const count = (results: Result[], outcome: Result['outcome']) =>
  results.filter((result) => result.outcome === outcome).length;

export const summarise = (results: Result[]) => ({
  conforms: !count(results, 'failed'),
  passed: count(results, 'passed'),
  failed: count(results, 'failed'),
  untried: count(results, 'untried'),
  results,
});

function linesOf({ check, path, event, outcome, findings, harm, note }: Result): string[] {
  const where = outcome === 'failed' && path ? `  (${[event, path].filter(Boolean).join(' at ')})` : '';
  return [
    `  ${(outcome === 'failed' ? 'FAILED' : outcome).padEnd(8)} ${check}${where}${note ? `: ${note}` : ''}`,
    ...findings.map(
      ({ field, expected, came }) => `             ${field}: expected ${expected}, came ${came}`,
    ),
    ...(harm ? [`             ${harm}`] : []),
  ];
}

export function plainReport(results: Result[]): string {
  const { passed, failed, untried } = summarise(results);
  const areas = [...new Set(results.map(({ area }) => area))];
  const lines = areas.flatMap((area) => [
    area,
    ...results.filter((result) => result.area === area).flatMap(linesOf),
    '',
  ]);
  // A header or a status from the API must not steer the terminal.
  return [...lines, `${passed} passed, ${failed} failed, ${untried} untried.`]
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .join('\n');
}
