import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type GameFile, gameFilesAmong, RECORD_FILES } from '../../engine/config/game-files.ts';
import type { Fault } from '../project/project.ts';
import type { StudioProps } from '../studio.ts';
import { CodeEditor } from './code-editor.tsx';

/** The file in the editor, and the error that it was opened for. */
export interface OpenFile {
  file: GameFile;
  fault?: Fault;
}

const BOM = '\ufeff';

/** Every file of the draft as text. A record is listed only while it cannot be read. */
export function YamlEditor({
  state: { draft, faults: all },
  studio: { editor },
  open: { file, fault },
  onOpen,
}: StudioProps & { open: OpenFile; onOpen(open: OpenFile): void }): JSX.Element {
  const listed = gameFilesAmong(draft.files).filter(
    (name) =>
      name === file ||
      name.endsWith('.yaml') ||
      all.some((each) => each.file === name) ||
      (name in draft.files && !RECORD_FILES.some((record) => record === name)),
  );
  const saved = draft.files[file] ?? (file.endsWith('.yaml') ? 'format: 1\n' : '');
  const faults = useMemo(() => all.filter((each) => each.file === file), [all, file]);
  const mark = saved.startsWith(BOM) ? BOM : '';
  const lineEnd = saved.includes('\r\n') ? '\r\n' : '\n';
  return (
    <div class="yaml">
      <div class="row">
        {listed.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === file}
            onClick={() => onOpen({ file: name })}
          >
            {name}
          </button>
        ))}
      </div>
      <CodeEditor
        key={file}
        file={file}
        text={saved.slice(mark.length).replace(/\r\n?/g, '\n')}
        faults={faults}
        focusedFault={fault}
        onType={(text) => editor.edit({ [file]: mark + text.replaceAll('\n', lineEnd) }, file)}
        onMove={editor.endStep}
      />
    </div>
  );
}
