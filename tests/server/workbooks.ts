import { strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';

/** A workbook as a library writes it. Each sheet is a list of rows, or has `rows` and more. */
export const xlsx = (sheets, options = {}) =>
  writeXlsx({
    sheets: Object.entries(sheets).map(([name, sheet]) => ({
      name,
      ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
    })),
    ...options,
  });

/** The least that makes a workbook, around the XML of one sheet's rows. */
export const bareXlsx = (rows, more = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries({
        'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
        'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/a.xml"/></Relationships>`,
        'xl/a.xml': `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
        ...more,
      }).map(([name, xml]) => [name, strToU8(xml)]),
    ),
  );

export const textCells = (...texts) =>
  texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('');
