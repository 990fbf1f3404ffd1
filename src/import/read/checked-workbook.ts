import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { GameError } from '../../engine/game-error.ts';
import { IMPORT_LIMITS, overLimit } from '../limits.ts';

/** Inflates to 16 MB at the most. */
const STEP_BYTES = 16_384;
const SHEET_ROWS = 1_048_576;

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g;
const ROW = /<(?:\w+:)?row\s[^<>]{0,200}?\br=["'](\d+)/g;
const ERROR_CELL = /(<c\s[^<>]{0,200}\bt=")e"/g;
const FORMULA_WITHOUT_VALUE = /<c\s([^<>]{0,200})><f\b[^<>]*>[^<]*(?:<\/f>)?(<v ?\/>|<v><\/v>)?<\/c>/g;

/** Counts the bytes as they come, since the sizes that a zip states may be false. */
function xmlParts(file: string, bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  const unzip = new Unzip((part) => {
    if (++count > IMPORT_LIMITS.parts) throw overLimit(file, 'holds', IMPORT_LIMITS.parts, 'parts');
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const decoder = new TextDecoder();
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > IMPORT_LIMITS.unpackedBytes)
        throw overLimit(file, 'unpacks to', IMPORT_LIMITS.unpackedBytes, 'bytes');
      parts.set(part.name, (parts.get(part.name) ?? '') + decoder.decode(chunk, { stream: !isLast }));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}

/** The reader fills in every cell up to the last one, however far away that is. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > SHEET_ROWS) return Infinity;
  return rows * columns;
}

/** The reader takes `#REF!` and a formula that was never calculated for empty cells, which would lose a pay or a stop. */
function withFaultsAsText(xml: string): string {
  return xml
    .replace(ERROR_CELL, '$1str"')
    .replace(FORMULA_WITHOUT_VALUE, (cell, attributes: string, value?: string) =>
      value && attributes.includes('t="str"')
        ? cell
        : `<c ${attributes.replace(/\bt="\w*"/, '')} t="str"><v>a formula with no saved value</v></c>`,
    );
}

/** The workbook as it is safe to hand to the reader: within the limits, and with no fault that would pass for a gap. */
export function checkedWorkbook(file: string, bytes: Uint8Array): Uint8Array {
  const parts = [...xmlParts(file, bytes)];
  if (!parts.some(([name]) => name.endsWith('workbook.xml'))) {
    throw new GameError(
      `${file}: is a zip file, but no complete .xlsx workbook. Open it in a spreadsheet, and save it as .xlsx.`,
    );
  }
  if (parts.reduce((cells, [, xml]) => cells + extentOf(xml), 0) > IMPORT_LIMITS.cells)
    throw overLimit(file, 'spans', IMPORT_LIMITS.cells, 'cells');
  const marked = parts.map(([name, xml]) => [name, strToU8(withFaultsAsText(xml))]);
  return zipSync(Object.fromEntries(marked), { level: 0 });
}
