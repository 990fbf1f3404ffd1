import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FilePicker } from '../parts/files.tsx';
import { storeImportedGame } from '../project/starting-state.ts';
import type { Studio } from '../studio.ts';
import { FileDrop } from './file-drop.tsx';
import type { ImportProps } from './import-dialog.tsx';

const ENDINGS = '.xlsx,.xlsm,.xls,.csv,.tsv,.txt';

interface Props {
  studio: Studio;
  /** Takes a game folder's zip file that is dropped. */
  onZip(files: File[]): void;
}

/** The way in for workbooks. Their reader is fetched only once there are some. */
export function WorkbookImport({ studio, onZip }: Props): JSX.Element {
  const [files, setFiles] = useState<File[]>([]);
  const [loaded, setLoaded] = useState<{ ImportDialog(props: ImportProps): JSX.Element }>();
  const add = (added: File[]): void =>
    studio.attempt(async () => {
      setLoaded(await import('./import-dialog.tsx'));
      setFiles((before) => [
        ...before.filter(({ name }) => !added.some((file) => file.name === name)),
        ...added,
      ]);
    });
  const make: ImportProps['onMake'] = (project) => {
    setFiles([]);
    studio.attempt(async () => studio.open(await storeImportedGame(project, studio.ids)));
  };
  return (
    <>
      <FilePicker label="Import workbook" accept={ENDINGS} several onPick={add} />
      <FileDrop
        onDrop={(dropped) => (dropped.every(({ name }) => /\.zip$/i.test(name)) ? onZip : add)(dropped)}
      />
      {loaded && files.length > 0 && (
        <loaded.ImportDialog
          files={files}
          picker={<FilePicker label="Add files" accept={ENDINGS} several onPick={add} />}
          onFiles={setFiles}
          onMake={make}
        />
      )}
    </>
  );
}
