import { Question } from './options.ts';
import { type Cell, cellError, cellText, quoted, type Sheet } from './sheet.ts';

export type DecimalMark = 'point' | 'comma';

const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d+))?(e[+-]?\d+)?$/i,
  comma: /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?(e[+-]?\d+)?$/i,
};

/** A code, a row or a stop's number, also as `3.0`. */
export function wholeOf(text: string): number | undefined {
  const [, sign, digits] = /^([-−+]?)(\d{1,9})(?:[.,]0{1,2})?$/.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits) * (sign && sign !== '+' ? -1 : 1);
}

export function isDash(text: string): boolean {
  return /^([-–—]+|n\/a)$/i.test(text);
}

/** What the cell is worth if numbers are written with this mark. */
export function amountOf({ text, isNumber }: Cell, mark: DecimalMark): number | undefined {
  if (isNumber) return Number(text) >= 0 ? Number(text) : undefined;
  const [, whole, fraction, exponent = ''] =
    SPELLINGS[mark].exec(text.replace(/^[x×+] ?| ?[x×]$/i, '')) ?? [];
  return whole || fraction ? Number(`${whole?.replace(/\D/g, '')}.${fraction ?? 0}${exponent}`) : undefined;
}

/** Good enough to recognise a table by, before its decimal mark is known. */
export function roughAmountOf(cell: Cell): number | undefined {
  const readings = [amountOf(cell, 'point'), amountOf(cell, 'comma')].filter((each) => each !== undefined);
  return readings.length > 0 ? Math.max(...readings) : undefined;
}

/** Reads the pays of one table. `1,000` is settled by another of its cells, such as `0.5`, or else by the designer. */
export function payReader(sheet: Sheet, cells: readonly Cell[], given?: DecimalMark): (cell: Cell) => number {
  const marks = (['point', 'comma'] as const).filter((mark) =>
    given
      ? mark === given
      : cells.every((cell) => amountOf(cell, mark) !== undefined || !roughAmountOf(cell)),
  );
  return (cell) => {
    if (!cell.text || isDash(cell.text)) return 0;
    const [pay, other = pay] = (marks.length > 0 ? marks : (['point', 'comma'] as const)).flatMap(
      (mark) => amountOf(cell, mark) ?? [],
    );
    if (pay === undefined) {
      const mark = given ? `, with a decimal ${given}` : '';
      throw cellError(sheet, cell, `${quoted(cell.text)} is not a pay. Write a number from 0 up${mark}`);
    }
    if (other === pay) return pay;
    throw new Question(
      `${cellText(sheet, cell)}: ${quoted(cell.text)} is ${pay} if decimals follow a point, and ${other} if they follow a comma.`,
      'decimal',
      marks.length > 0 ? marks : ['point', 'comma'],
    );
  };
}
