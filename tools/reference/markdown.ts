export const code = (text = '') => text && `\`${text}\``;

const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
export const table = (headings: string[], rows: string[][]) =>
  [headings, headings.map(() => '---'), ...rows].map(row).join('\n');
