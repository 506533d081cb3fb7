// The XML inside a workbook that we write, as ECMA-376 defines it.
import { VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { DAY } from '../clock';

type Value = string | number | Date;

/** At most 26 cells. */
export interface SheetRow {
  cells: Value[];
  bold?: boolean;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';

/** 1 January 1970, as a workbook counts days. */
const EPOCH = 25_569;

/** Text, amounts and times: two of Excel's own formats, and ours. Styles 1 to 3 have them plain, and 4 to 6 in bold. */
const FORMATS = [49, 3, 164];
const style = (format: number, font: number) =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
const font = (weight = '') => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;

const STYLES = [
  `<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="dd\\/mm\\/yyyy hh:mm:ss"/></numFmts>`,
  `<fonts count="2">${font()}${font('<b/>')}</fonts>`,
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  `<cellXfs count="7">${style(0, 0)}`,
  ...[0, 1].flatMap((weight) => FORMATS.map((format) => style(format, weight))),
  '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join('');

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
};

/** What XML cannot hold is written as `_x0001_`, and so is a `_` that would be read as the start of that. */
const escaped = (text: string) =>
  text.replace(
    /[&<>"\p{Cc}\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/gu,
    (sign) => ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
  );

const textXml = (text: string) =>
  `<t${text === text.trim() ? '' : ' xml:space="preserve"'}>${escaped(text)}</t>`;

export function rowXml({ cells, bold }: SheetRow, number: number): string {
  const first = bold ? 4 : 1;
  const written = cells.map((value, at) => {
    const start = `<c r="${String.fromCharCode(65 + at)}${number}"`;
    if (value === '') return '';
    if (typeof value === 'string')
      return `${start} s="${first}" t="inlineStr"><is>${textXml(value)}</is></c>`;
    if (typeof value === 'number') return `${start} s="${first + 1}"><v>${value}</v></c>`;
    // A workbook's times have no zone, so they are moved to Vietnam's. Excel would round 23:59:59.9 into the next day.
    const second = Math.floor(value.getTime() / 1000) * 1000;
    return `${start} s="${first + 2}"><v>${EPOCH + (second + VIETNAM_OFFSET) / DAY}</v></c>`;
  });
  return `<row r="${number}">${written.join('')}</row>`;
}

const FROZEN_TOP =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

export const sheetStart = (hasHeadings: boolean) =>
  `${DECLARATION}<worksheet ${MAIN}>${hasHeadings ? FROZEN_TOP : ''}<cols><col min="1" max="26" width="24" customWidth="1"/></cols><sheetData>`;
export const SHEET_END = '</sheetData></worksheet>';

export const sheetPath = (number: number) => `worksheets/sheet${number}.xml`;

type Part = [kind: string, path: string];

const relationships = (parts: Part[]) =>
  `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${parts
    .map(
      ([kind, path], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

const contentType = ([kind, path]: Part) =>
  `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;

/** Every other file of a workbook whose sheets have these names, by its path. */
export function partsAround(names: string[]): Record<string, string> {
  const parts = [
    ...names.map((_, at): Part => ['worksheet', sheetPath(at + 1)]),
    ['styles', 'styles.xml'] as Part,
  ];
  const sheets = names.map(
    (name, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return {
    '[Content_Types].xml': [
      `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      contentType(['sheet.main', 'workbook.xml']),
      ...parts.map(contentType),
      '</Types>',
    ].join(''),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/workbook.xml': `${DECLARATION}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/styles.xml': DECLARATION + STYLES,
  };
}
