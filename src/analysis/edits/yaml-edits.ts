import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
} from 'yaml';

export type Path = readonly (string | number)[];

const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;
const WORD = /^[A-Za-z]\w*$/;

/** A scalar as its author wrote it, less any quotes. */
export function sourceOf(node: unknown): string {
  return isScalar(node) ? (node.source ?? String(node.value ?? '')) : '';
}

function pairAt(node: unknown, key: string | number): Pair | undefined {
  return isMap(node) ? node.items.find((pair) => sourceOf(pair.key) === String(key)) : undefined;
}

/** An alias stands for the node that it names, so an edit through it changes both. */
export function nodeAt(document: Document, path: Path): unknown {
  return path.reduce<unknown>((node, step) => {
    const inner = isSeq(node) ? node.items[Number(step)] : pairAt(node, step)?.value;
    return isAlias(inner) ? inner.resolve(document) : inner;
  }, document.contents);
}

/**
 * Puts what was typed in the place of one value, and leaves every other byte. Anything but a plain number or word
 * goes in quoted: `0,5` is then refused by name, and cannot split into two entries.
 */
export function withTyped(yaml: string, path: Path, typed: string): string {
  const text = typed.trim();
  const source = NUMBER.test(text) || WORD.test(text) ? text : JSON.stringify(text);
  const node = nodeAt(parseDocument(yaml), path);
  if (!isScalar(node) || !node.range || node.value === null) return withNode(yaml, path, source);
  return yaml.slice(0, node.range[0]) + source + yaml.slice(node.range[1]);
}

/** Sets or adds an entry, given as YAML, and makes any mapping on the way to it. Comments stay. */
export function withNode(yaml: string, path: Path, source: string): string {
  const document: Document = parseDocument(yaml);
  const [parent, key] = [nodeAt(document, path.slice(0, -1)), String(path.at(-1))];
  if (!isCollection(parent)) {
    return path.length > 1
      ? withNode(yaml, path.slice(0, -1), `{ ${JSON.stringify(key)}: ${source} }`)
      : yaml;
  }
  const value = parseDocument(source).contents;
  const pair = pairAt(parent, key);
  if (value && isNode(pair?.value)) {
    value.comment = pair.value.comment ?? pair.value.commentBefore;
  }
  if (pair) pair.value = value;
  else if (isSeq(parent)) parent.items.push(value);
  else parent.items.push(document.createPair(String(Number(key)) === key ? Number(key) : key, value));
  return document.toString({ lineWidth: 0 });
}

/** A comment on a line of its own above the entry stays, since it may be about the entries that follow too. */
export function withoutNode(yaml: string, path: Path): string {
  const document: Document = parseDocument(yaml);
  const [parent, key] = [nodeAt(document, path.slice(0, -1)), String(path.at(-1))];
  if (!isCollection(parent)) return yaml;
  const starts = parent.items.map((item) => (isPair(item) ? item.key : item));
  const index = isSeq(parent) ? Number(key) : starts.findIndex((start) => sourceOf(start) === key);
  if (index < 0) return yaml;
  const [gone, next] = starts.slice(index);
  if (isNode(gone) && gone.commentBefore) {
    const above = (below: string | null | undefined): string =>
      [gone.commentBefore, below].filter(Boolean).join('\n');
    if (isNode(next)) next.commentBefore = above(next.commentBefore);
    else parent.comment = above(parent.comment);
  }
  parent.items.splice(index, 1);
  return document.toString({ lineWidth: 0 });
}
