import { isMap, isSeq, parseDocument } from 'yaml';
import {
  nodeAt,
  type Path,
  sourceOf,
  withNode,
  withoutNode,
  withTyped,
} from '../../analysis/edits/yaml-edits.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import type { StudioProps } from '../studio.ts';

/** `math.yaml` as the forms see it. They show the draft's own text, valid or not, and change it in place. */
export interface MathSheet {
  /** Set in fields that replace another's, where a key that is left out stays as it is there. */
  inherits?: boolean;
  has(path: Path): boolean;
  isTable(path: Path): boolean;
  text(path: Path): string;
  /** A mapping's keys in the file's order, or a list's indexes. */
  keys(path: Path): string[];
  fault(path: Path): string | undefined;
  warning(path: Path): string | undefined;
  type(path: Path, typed: string): void;
  put(path: Path, yaml: string): void;
  /** As `put`, but refuses a key that is there already. */
  add(path: Path, yaml: string): void;
  remove(path: Path): void;
  /** Puts and removes, as one step to undo. A change with no YAML removes. */
  change(...changes: [path: Path, yaml?: string][]): void;
}

/** Undefined while the text is not YAML at all. */
export function mathSheet({ state, studio }: StudioProps): MathSheet | undefined {
  const yaml = state.draft.files['math.yaml'] ?? '';
  const document = parseDocument(yaml.length > LIMITS.yamlBytes ? '' : yaml);
  if (document.errors.length > 0 || !isMap(document.contents)) return undefined;
  const write = (change: () => string, place?: string): void =>
    studio.attempt(() => studio.editor.edit({ 'math.yaml': change() }, place));
  return {
    has: (path) => nodeAt(document, path) !== undefined,
    isTable: (path) => isMap(nodeAt(document, path)),
    text: (path) => sourceOf(nodeAt(document, path)),
    keys(path) {
      const node = nodeAt(document, path);
      if (isSeq(node)) return node.items.map((_, index) => String(index));
      return isMap(node) ? node.items.map(({ key }) => sourceOf(key)) : [];
    },
    fault: (path) =>
      state.faults.find(({ file, field }) => file === 'math.yaml' && field === path.join('.'))?.message,
    warning: (path) =>
      state.warnings.find((each) => each.file === 'math.yaml' && each.path.join('.') === path.join('.'))
        ?.message,
    type: (path, typed) => write(() => withTyped(yaml, path, typed), path.join('.')),
    put: (path, source) => write(() => withNode(yaml, path, source)),
    add: (path, source) =>
      write(() => {
        if (nodeAt(document, path) !== undefined) throw new Error(`${path.join('.')} is there already.`);
        return withNode(yaml, path, source);
      }),
    remove: (path) => write(() => withoutNode(yaml, path)),
    change: (...changes) =>
      write(() =>
        changes.reduce(
          (text, [path, source]) =>
            source === undefined ? withoutNode(text, path) : withNode(text, path, source),
          yaml,
        ),
      ),
  };
}
