import { MAY_BE_THOUSANDS } from '../../engine/config/fields.ts';

export interface Range {
  least: number;
  most: number;
  whole?: boolean;
}

/** A closing % or × is let through. A comma never is: `1,000` could mean one or a thousand. */
export function typedNumber(name: string, typed: string, { least, most, whole }: Range): number {
  const text = typed.trim().replace(/\s*[%×x]$/i, '');
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) {
    throw new Error(`${name}: "${typed}" is not a number. Write numbers as 96.3 or 1000, with no comma.`);
  }
  if (MAY_BE_THOUSANDS.test(text)) {
    throw new Error(
      `${name}: ${text} could mean ${Number(text)} or ${text.replace('.', '')}. Write the one that you mean.`,
    );
  }
  const value = Number(text);
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  throw new Error(
    `${name}: expected a ${whole ? 'whole ' : ''}number from ${least} to ${most}, not ${text}.`,
  );
}
