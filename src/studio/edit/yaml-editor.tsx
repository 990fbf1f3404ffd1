import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StudioProps } from '../studio.ts';

const FILES = ['math.yaml', 'theme.yaml'] as const;
/** A longer text gets no line numbers. */
const NUMBERED_LINES = 3000;

export function YamlEditor({ state, studio }: StudioProps): JSX.Element {
  const [file, choose] = useState<(typeof FILES)[number]>('math.yaml');
  const text = (state.draft.files[file] ?? 'format: 1\n').replace(/\r\n?/g, '\n');
  const lines = text.split('\n');
  const faults = state.faults.filter((fault) => fault.file === file);
  const width = lines.reduce((longest, line) => Math.max(longest, line.length), 0);
  return (
    <div class="yaml">
      <div class="row">
        {FILES.map((name) => (
          <button key={name} type="button" aria-pressed={name === file} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="code">
        <div style={{ minWidth: `${Math.min(width, 400) + 8}ch` }}>
          <ol aria-hidden="true">
            {lines.slice(0, NUMBERED_LINES).map((_, index) => (
              <li key={index} class={faults.some(({ line }) => line === index + 1) ? 'faulty' : undefined}>
                {index + 1}
              </li>
            ))}
          </ol>
          <textarea
            aria-label={file}
            aria-invalid={faults.length > 0}
            spellcheck={false}
            wrap="off"
            value={text}
            onInput={({ currentTarget: { value, selectionStart } }) =>
              studio.editor.edit(
                { [file]: value },
                `${file} ${value.slice(0, selectionStart).split('\n').length}`,
              )
            }
          />
        </div>
      </div>
    </div>
  );
}
