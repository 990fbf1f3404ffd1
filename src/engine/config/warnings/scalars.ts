import { isScalar, type Node, type Scalar, visit } from 'yaml';
import { type GameFiles, plainText } from '../game-files.ts';
import { parseYaml } from '../read-yaml.ts';
import { keysTo } from '../yaml-faults.ts';
import type { Finding } from './finding.ts';

/** Fields of free text. Elsewhere, what follows a `#` can only be a comment. */
const FREE_TEXT = /^(title|tagline|symbols\.\w+\.name|translations\..+|music\.(chords|parts\.\d+\.notes))$/;
const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|map|seq)$/;
const SHOWN = 60;

/** Values that YAML reads otherwise than they look: cut at a `#`, short of a first word, or as another number. */
export function* scalarFindings(files: GameFiles): Generator<Finding> {
  for (const file of ['math.yaml', 'theme.yaml'] as const) {
    if (files[file] === undefined) continue;
    const text = plainText(files, file);
    const document = parseYaml(text);
    const aliased = new Set<string>();
    visit(document, { Alias: (_, { source }) => void aliased.add(source) });
    const findings: Finding[] = [];
    visit(document, {
      Value(role, node, parents) {
        const path = (): string[] => keysTo(node, parents);
        // The schema drops this one key in silence.
        if (role === 'key' && String(node) === '__proto__') {
          findings.push({ kind: 'unread-field', file, path: path(), cause: 'is not read. Remove it' });
        }
        const cause = tagCause(node) ?? (isScalar(node) ? scalarCause(node, text, aliased, path) : undefined);
        if (cause) findings.push({ kind: 'misread-value', file, path: path(), cause });
      },
    });
    yield* findings;
  }
}

function tagCause({ tag }: Node): string | undefined {
  if (!tag || STANDARD_TAG.test(tag)) return undefined;
  const word = tag.replace('tag:yaml.org,2002:', '!!').slice(0, SHOWN);
  return `"${word}" is left out, since YAML takes a word that starts with ! for a tag. Put the whole text in quotes, or remove the word`;
}

function scalarCause(
  { value, source = '', anchor, range, type }: Scalar,
  text: string,
  aliased: ReadonlySet<string>,
  path: () => string[],
): string | undefined {
  if (typeof value === 'number') {
    return Number.parseFloat(source) === value
      ? undefined
      : `${source} is read as ${value}. Write the number that you mean, in plain digits`;
  }
  if (typeof value !== 'string' || type !== 'PLAIN' || !range) return undefined;
  const unusedAnchor = anchor !== undefined && !aliased.has(anchor);
  // A comment has a space and then a word after its mark.
  const [rest] =
    /^[ \t]+#([^\s#]|[ \t]+\d+[ \t]*(?=\n|$)).*/.exec(text.slice(range[1], range[1] + SHOWN)) ?? [];
  if (!(unusedAnchor || rest) || !FREE_TEXT.test(path().join('.'))) return undefined;
  const cause = rest
    ? `takes "${rest.trim()}" for a comment`
    : `takes "&${anchor?.slice(0, SHOWN)}" for an anchor`;
  return `is read as "${value.slice(0, SHOWN)}", since YAML ${cause}. Put the text in quotes`;
}
