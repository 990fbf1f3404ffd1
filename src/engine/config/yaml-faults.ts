import { type Document, type ErrorCode, isNode, isPair, isScalar, isSeq, visit } from 'yaml';
import { HOW_TO_WRITE_NUMBERS, MAY_BE_THOUSANDS } from './fields.ts';
import { LIMITS } from './limits.ts';

export interface TextFault {
  offset: number;
  field?: string;
  cause: string;
}

const QUOTED_LENGTH = 24;

/** Where the parser's own words are meant for programmers. */
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds a colon, or the next line is indented too far. Put text with a colon in quotes',
  MULTIPLE_DOCS: 'a second document starts here. Remove the line of --- or ... above it',
  RESOURCE_EXHAUSTION: 'is nested too deeply',
};

/** The first thing that is wrong with the text itself, before any schema sees it. */
export function textFault(document: Document, text: string, typedByHand: boolean): TextFault | undefined {
  return (
    mergeMark(text) ??
    commaInNumber(document, text) ??
    syntaxFault(document, text) ??
    structureFault(document) ??
    (typedByHand ? pointInThousands(document) : undefined)
  );
}

function mergeMark(text: string): TextFault | undefined {
  const offset = text.search(/^<{7}( |$)/m);
  return offset < 0
    ? undefined
    : { offset, cause: 'has the marks of an unfinished merge. Keep one side of it' };
}

/** The keys that lead to a node, from the parents that `visit` gives. */
export function keysTo(node: unknown, parents: readonly unknown[]): string[] {
  return parents.flatMap((parent, depth) => {
    if (isSeq(parent)) return [String(parent.items.indexOf(parents[depth + 1] ?? node))];
    return isPair(parent) ? [String(parent.key)] : [];
  });
}

/** A repeated key, or an alias that cannot be followed. The parser's own check of keys takes quadratic time. */
function structureFault(document: Document): TextFault | undefined {
  let fault: TextFault | undefined;
  let aliases = 0;
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Map(_, { items, anchor }) {
      anchors.add(anchor);
      const seen = new Set<string>();
      const repeat = items.find(({ key }) => seen.size === seen.add(String(key)).size)?.key;
      if (!isNode(repeat)) return undefined;
      const name = JSON.stringify(String(repeat).slice(0, QUOTED_LENGTH));
      fault = { offset: repeat.range?.[0] ?? 0, cause: `Map keys must be unique, but ${name} is repeated` };
      return visit.BREAK;
    },
    Alias(_, { source, range }, parents) {
      if (++aliases > LIMITS.yamlAliasesInAll) {
        fault = { offset: range?.[0] ?? 0, cause: `is over the limit of ${LIMITS.yamlAliasesInAll} aliases` };
        return visit.BREAK;
      }
      if (!anchors.has(source)) {
        const cause = `YAML takes "*${source.slice(0, QUOTED_LENGTH)}" for an alias, and no anchor above has that name. If it is text, put it in quotes`;
        fault = { offset: range?.[0] ?? 0, cause };
        return visit.BREAK;
      }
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
  const plain = PLAIN_WORDS[error.code];
  if (plain) return { offset, cause: plain };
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
      const cause = `${source} could mean ${value} or ${source.replace('.', '')}. Write the one that you mean`;
      fault = { offset: range[0], field: keysTo(node, parents).join('.'), cause };
      return visit.BREAK;
    },
  });
  return fault;
}
