import type { JSX } from 'preact';

/** Long enough for the browser to have started the download. */
const URL_LIFE_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

interface PickerProps {
  label: string;
  accept?: string;
  folder?: boolean;
  several?: boolean;
  onPick(files: File[]): void;
}

export function FilePicker({ label, accept, folder = false, several, onPick }: PickerProps): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        multiple={several}
        ref={(input) => void input?.toggleAttribute('webkitdirectory', folder)}
        onChange={({ currentTarget }) => {
          const files = Array.from(currentTarget.files ?? []);
          currentTarget.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </label>
  );
}
