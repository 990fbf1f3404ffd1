import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/message-of.ts';
import { type Imported, importGame, rtpText } from '../../import/import-game.ts';
import { OPTIONS, Question, type TypedOptions } from '../../import/options.ts';
import { readSheets } from '../../import/read/read-sheets.ts';
import { sectionsOf } from '../../import/report.ts';
import type { Sheet } from '../../import/sheet.ts';
import type { Project } from '../project/project.ts';

export interface ImportProps {
  files: File[];
  /** The picker for further files. */
  picker: JSX.Element;
  onFiles(files: File[]): void;
  onMake(project: Project): void;
}

interface Outcome {
  imported?: Imported;
  error?: unknown;
}

function idOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'game'
  );
}

function useSheets(files: File[]): { sheets?: Sheet[]; error?: unknown } {
  const [read, setRead] = useState<{ files?: File[]; sheets?: Sheet[]; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    readSheets(
      files.map((file) => ({
        name: file.name,
        size: file.size,
        bytes: async () => new Uint8Array(await file.arrayBuffer()),
      })),
    ).then(
      (sheets) => isWanted && setRead({ files, sheets }),
      (error: unknown) => isWanted && setRead({ files, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [files]);
  return read.files === files ? read : {};
}

function Report({ imported }: { imported: Imported }): JSX.Element {
  return (
    <div>
      {sectionsOf(imported).map(({ title, items }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <ul>
            {items.map(({ text, option }) => (
              <li key={text}>
                {text} {option && <span class="note">({option})</span>}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p role="status">{rtpText(imported.rtp)}</p>
    </div>
  );
}

function Refusal({
  error,
  onAnswer,
}: {
  error: unknown;
  onAnswer(option: string, choice: string): void;
}): JSX.Element {
  const question = error instanceof Question ? error : undefined;
  return (
    <div class="row refusal">
      <p class="fault" role="alert">
        {question ? `${question.reason} Settle it with the option "${question.option}".` : messageOf(error)}
      </p>
      {question?.choices.map((choice) => (
        <button key={choice} type="button" onClick={() => onAnswer(question.option, choice)}>
          {`${question.option}: ${choice}`}
        </button>
      ))}
    </div>
  );
}

/** Shows what the files would make, and takes the same options as `reelwright import`. */
export function ImportDialog({ files, picker, onFiles, onMake }: ImportProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    // The first button would have it, and that removes a file.
    dialog.current?.focus();
  }, []);
  const [name, setName] = useState(idOf(files[0]?.name.replace(/\.\w+$/, '') ?? ''));
  const [typed, setTyped] = useState<TypedOptions>({});
  const answer = (option: string, value: string): void =>
    setTyped((before) => ({ ...before, [option]: value }));
  const { sheets, error: unreadable } = useSheets(files);
  const id = idOf(name);
  const { imported, error = unreadable } = useMemo((): Outcome => {
    try {
      return { imported: sheets && importGame(id, sheets, typed) };
    } catch (error) {
      return { error };
    }
  }, [id, sheets, typed]);

  return (
    <dialog
      class="import"
      tabIndex={-1}
      ref={dialog}
      aria-label="Import a workbook"
      onClose={() => onFiles([])}
    >
      <div class="row">
        <h2>Import a workbook</h2>
        <span class="gap" />
        {files.map((file) => (
          <span key={file.name}>
            {file.name}
            <button
              type="button"
              class="remove"
              aria-label={`Remove ${file.name}`}
              onClick={() => onFiles(files.filter((other) => other !== file))}
            >
              ×
            </button>
          </span>
        ))}
        {picker}
      </div>
      <div class="outcome">
        {imported ? (
          <Report imported={imported} />
        ) : error ? (
          <Refusal error={error} onAnswer={answer} />
        ) : (
          <p role="status">Reading…</p>
        )}
        <section class="import-options" aria-label="Options">
          <h3>Options</h3>
          {Object.entries(OPTIONS).map(([option, [value, meaning]]) => (
            <label key={option} title={meaning}>
              <span>{option}</span>
              <input
                value={typed[option] ?? ''}
                placeholder={value}
                autocomplete="off"
                onInput={({ currentTarget }) => answer(option, currentTarget.value)}
              />
            </label>
          ))}
        </section>
      </div>
      <div class="row">
        <label class="row">
          Name
          <input
            value={name}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <span class="gap" />
        <button type="button" onClick={() => onFiles([])}>
          Cancel
        </button>
        <button
          type="button"
          class="main"
          disabled={!imported}
          onClick={() => imported && onMake({ id, files: imported.files, art: {} })}
        >
          Make the game
        </button>
      </div>
    </dialog>
  );
}
