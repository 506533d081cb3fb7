// A one-sheet .xlsx. Unlike a CSV it types each cell, so text is never run as a formula, read in the wrong
// encoding or stripped of a leading zero.
import { strToU8, zipSync } from 'fflate';
import { VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { DAY } from '../clock';

type Value = string | number | Date;

interface SheetRow {
  cells: Value[];
  bold?: boolean;
}

const SHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const WORKBOOK_TYPE = `${SHEET_TYPE}.sheet`;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
/** Excel's number for 1 January 1970. */
const EPOCH = 25_569;

const escape = (text: string) =>
  text
    .replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    // Excel would decode `_x0041_` as a letter.
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** Text, amounts and dates, each plain and then bold. `quotePrefix` keeps text as text even after an edit. */
const STYLES = ['numFmtId="49" quotePrefix="1"', 'numFmtId="3"', 'numFmtId="164"'].flatMap((format) =>
  [0, 1].map(
    (font) => `<xf ${format} fontId="${font}" fillId="0" borderId="0" applyNumberFormat="1" applyFont="1"/>`,
  ),
);

function cell(value: Value, place: string, bold: boolean): string {
  const start = (style: number) => `<c r="${place}" s="${style * 2 + Number(bold)}"`;
  if (typeof value === 'string')
    return `${start(0)} t="inlineStr"><is><t xml:space="preserve">${escape(value)}</t></is></c>`;
  if (typeof value === 'number') return `${start(1)}><v>${value}</v></c>`;
  return `${start(2)}><v>${EPOCH + (value.getTime() + VIETNAM_OFFSET) / DAY}</v></c>`;
}

const row = ({ cells, bold = false }: SheetRow, index: number) =>
  `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${index + 1}`, bold)).join('')}</row>`;

const relations = (targets: Record<string, string>) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([kind, target]) => `<Relationship Id="${kind}" Type="${RELATION}/${kind}" Target="${target}"/>`)
    .join('')}</Relationships>`;

/** Up to 26 columns. Dates show in Vietnam time. */
export function workbook(sheetName: string, rows: SheetRow[]): Uint8Array {
  const font = '<sz val="11"/><name val="Calibri"/>';
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${SHEET_TYPE}.sheet.main+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SHEET_TYPE}.worksheet+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${SHEET_TYPE}.styles+xml"/></Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}">
      <sheets><sheet name="${escape(sheetName)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}>
      <numFmts><numFmt numFmtId="164" formatCode="dd\\/mm\\/yyyy hh:mm"/></numFmts>
      <fonts><font>${font}</font><font><b/>${font}</font></fonts>
      <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders><border/></borders>
      <cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      <cellXfs>${STYLES.join('')}</cellXfs>
      <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><cols><col min="1" max="26" width="24" customWidth="1"/></cols>
      <sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(declaration + xml)])),
  );
}
