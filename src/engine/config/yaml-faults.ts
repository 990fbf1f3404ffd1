import { type Document, isNode, isPair, isScalar, isSeq, visit } from 'yaml';
import { HOW_TO_WRITE_NUMBERS, MAY_BE_THOUSANDS } from './fields.ts';

export interface TextFault {
  offset: number;
  field?: string;
  cause: string;
}

const QUOTED_LENGTH = 24;

/** The first thing that is wrong with the text itself, before any schema sees it. */
export function textFault(document: Document, text: string, typedByHand: boolean): TextFault | undefined {
  return (
    commaInNumber(document, text) ??
    syntaxFault(document, text) ??
    structureFault(document) ??
    (typedByHand ? pointInThousands(document) : undefined)
  );
}

/** A repeated key, or an alias inside its own anchor. The parser's own check of keys takes quadratic time. */
function structureFault(document: Document): TextFault | undefined {
  let fault: TextFault | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      const repeat = items.find(({ key }) => seen.size === seen.add(String(key)).size)?.key;
      if (!isNode(repeat)) return undefined;
      const name = JSON.stringify(String(repeat).slice(0, QUOTED_LENGTH));
      fault = { offset: repeat.range?.[0] ?? 0, cause: `Map keys must be unique, but ${name} is repeated` };
      return visit.BREAK;
    },
    Alias(_, { source, range }, parents) {
      if (!parents.some((parent) => 'anchor' in parent && parent.anchor === source)) return undefined;
      fault = { offset: range?.[0] ?? 0, cause: 'an alias may not stand inside its own anchor' };
      return visit.BREAK;
    },
  });
  return fault;
}

function syntaxFault({ errors: [error] }: Document, text: string): TextFault | undefined {
  if (!error) return undefined;
  const [offset] = error.pos;
  const [near] = text.slice(offset, offset + QUOTED_LENGTH).split('\n');
  return { offset, cause: near ? `${error.message}, at ${JSON.stringify(near)}` : error.message };
}

/** Between braces YAML reads `8: 0,5` as the entry `8: 0` and a key `5` with no value, and `0,5: 8` likewise. */
function commaInNumber(document: Document, text: string): TextFault | undefined {
  let fault: TextFault | undefined;
  visit(document, {
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key) || !key.range) return undefined;
      const [offset, end] = key.range;
      const [number] =
        /\d+,\d[\d.]*$/.exec(text.slice(Math.max(0, end - QUOTED_LENGTH), end)) ??
        /^\d+,\d[\d.]*/.exec(text.slice(offset, offset + QUOTED_LENGTH)) ??
        [];
      if (!number) return undefined;
      fault = { offset, cause: `${number} is not a number. ${HOW_TO_WRITE_NUMBERS}` };
      return visit.BREAK;
    },
  });
  return fault;
}

function pointInThousands(document: Document): TextFault | undefined {
  let fault: TextFault | undefined;
  visit(document, {
    Scalar(_, node, parents) {
      const { value, source = '', range } = node;
      if (typeof value !== 'number' || !range || !MAY_BE_THOUSANDS.test(source)) return undefined;
      const keys = parents.flatMap((parent, depth) => {
        if (isSeq(parent)) return [String(parent.items.indexOf(parents[depth + 1] ?? node))];
        return isPair(parent) ? [String(parent.key)] : [];
      });
      const cause = `${source} could mean ${value} or ${source.replace('.', '')}. Write the one that you mean`;
      fault = { offset: range[0], field: keys.join('.'), cause };
      return visit.BREAK;
    },
  });
  return fault;
}
