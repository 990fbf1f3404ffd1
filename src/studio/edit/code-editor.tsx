import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { type ChangeSpec, type Extension, type Text, Transaction } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../project/project.ts';

interface CodeProps {
  /** The editor is for this one file: give it a `key`. */
  file: string;
  /** With `\n` between its lines. */
  text: string;
  faults: readonly Fault[];
  /** The caret goes to its line whenever this is another object. */
  focusedFault: Fault | undefined;
  onType(text: string): void;
  /** The caret was moved, other than by typing. */
  onMove(): void;
}

const EDITOR_THEME: Extension = [
  EditorView.theme(
    {
      '&': { height: '100%', fontSize: '12px' },
      '.cm-scroller': { lineHeight: '18px' },
      '.cm-content:focus-visible': { outline: 'none' },
      '&.cm-focused': { outline: '1px solid #fff', outlineOffset: '-1px' },
      '.cm-gutters': { color: 'var(--muted)', backgroundColor: 'var(--well)' },
      '.cm-lintRange-error': { backgroundColor: '#4a1620' },
      '.cm-tooltip': { maxWidth: '320px' },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: tags.propertyName, color: '#9cc7ff' },
      { tag: tags.string, color: '#6fdc9c' },
    ]),
  ),
];

/** The one stretch in which two texts differ, so that the caret and the scroll stay where they are. */
function difference(before: string, after: string): ChangeSpec & { from: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

function diagnosticOf(doc: Text, { line = 1, message }: Fault): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + text.length - text.trimStart().length, to, severity: 'error', message };
}

/** It has no history of its own: Undo is the draft's. */
export function CodeEditor(props: CodeProps): JSX.Element {
  const { file, text, faults, focusedFault } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        EDITOR_THEME,
        lineNumbers(),
        lintGutter(),
        highlightSpecialChars(),
        keymap.of(defaultKeymap),
        file.endsWith('.csv') ? [] : yaml(),
        EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
          if (transactions.some((each) => each.annotation(Transaction.remote))) return;
          if (docChanged) latest.current.onType(state.doc.toString());
          else if (selectionSet) latest.current.onMove();
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const shown = editor.state.doc.toString();
    if (shown !== text) {
      const changes = difference(shown, text);
      const caret = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
      editor.dispatch({ changes, annotations: Transaction.remote.of(true), ...(editor.hasFocus && caret) });
    }
    const diagnostics = faults.map((fault) => diagnosticOf(editor.state.doc, fault));
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
    editor.contentDOM.ariaInvalid = String(faults.length > 0);
  }, [text, faults]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !focusedFault) return;
    editor.focus();
    editor.dispatch({
      selection: { anchor: diagnosticOf(editor.state.doc, focusedFault).from },
      scrollIntoView: true,
    });
  }, [focusedFault]);

  return <div class="code" ref={parent} />;
}
