import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { GameError } from '../game-error.ts';
import { messageOf } from '../message-of.ts';
import { LIMITS } from './limits.ts';
import { plainCause } from './plain-causes.ts';
import { textFault } from './yaml-faults.ts';

export interface Fault {
  path: readonly PropertyKey[];
  cause: string;
}

const FAULTS_SHOWN = 8;

/** Reads YAML (or JSON) into a schema's type. An error names the file, the line, the field and the cause. */
export function readYaml<Value>(
  file: string,
  text: string,
  schema: z.ZodType<Value>,
  moreFaults: (value: Value) => Iterable<Fault> = () => [],
  hintAt: (path: Fault['path'], written: unknown) => string = () => '',
): Value {
  if (text.length > LIMITS.yamlBytes) {
    throw new GameError(`${file}: is over the limit of ${LIMITS.yamlBytes} characters.`);
  }
  const lines = new LineCounter();
  const document = parseYaml(text, lines);
  const syntax = textFault(document, text, file.endsWith('.yaml'));
  if (syntax) {
    const field = syntax.field ? `, ${syntax.field}` : '';
    throw new GameError(`${file} line ${lines.linePos(syntax.offset).line}${field}: ${syntax.cause}.`);
  }
  if (document.contents === null) throw new GameError(`${file}: is empty.`);

  const result = schema.safeParse(toData(file, document), { error: plainCause });
  const faults = result.success ? [...moreFaults(result.data)] : result.error.issues.flatMap(faultsOf);
  if (result.success && faults.length === 0) return result.data;

  // In a file of another format the other faults mean nothing.
  const version = faults.filter(({ path }) => path[0] === 'format');
  const messages = (version.length > 0 ? version : faults).slice(0, FAULTS_SHOWN).map(({ path, cause }) => {
    const field = path.length > 0 ? `, ${path.map(String).join('.')}` : '';
    const hint = result.success ? '' : hintAt(path, document.getIn(path));
    return `${file} line ${lines.linePos(offsetOf(document, path)).line || 1}${field}: ${cause}${hint}.`;
  });
  throw new GameError(messages.join('\n'));
}

export function parseYaml(text: string, lineCounter?: LineCounter): Document {
  // With string keys, 8 and "8" are a repeat, and a symbol named 07 keeps its name.
  const options = { prettyErrors: false, logLevel: 'error', stringKeys: true, uniqueKeys: false } as const;
  return parseDocument(text, { ...options, lineCounter });
}

function toData(file: string, document: Document): unknown {
  try {
    // The parser counts the anchor itself as one use.
    return document.toJS({ maxAliasCount: LIMITS.yamlAliases + 1 });
  } catch (error) {
    const cause =
      error instanceof ReferenceError
        ? `aliases repeat a value more often than the limit of ${LIMITS.yamlAliases} times`
        : messageOf(error);
    throw new GameError(`${file}: ${cause}.`);
  }
}

function hasRightType(issues: readonly z.core.$ZodIssue[]): boolean {
  return !issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...issue.path, key], cause: 'unknown field' }));
  }
  // Of a field that can be a number or a table, say, the faults are those of the form that it was written in.
  const [written] = issue.code === 'invalid_union' ? issue.errors.filter(hasRightType) : [];
  if (written) return written.flatMap((each) => faultsOf({ ...each, path: [...issue.path, ...each.path] }));
  const message = issue.code === 'invalid_key' ? issue.issues[0]?.message : undefined;
  return [{ path: issue.path, cause: message ?? issue.message }];
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair ? pair.key : node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
