import type { JSX } from 'preact';
import type { Version } from '../../analysis/compare.ts';
import type { TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import { TableView } from '../../report/table-view.tsx';
import { Ask, Choose, type Filled, Form } from '../parts/form.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import { readDraft } from '../project/drafts.ts';
import { fetchProject } from '../project/site-projects.ts';
import type { StudioProps } from '../studio.ts';

const [DRAFT, ORIGINAL] = ['Draft', 'Original'];

/** Every version that can be compared, by name. */
function versionsOf({
  state: { draft, source },
  studio: { ids, catalog },
}: StudioProps): Map<string, () => Promise<TextFiles>> {
  const versions = new Map([
    [ORIGINAL, async () => source.files],
    [DRAFT, async () => draft.lastGood],
  ]);
  for (const { name, files } of draft.kept) versions.set(name, async () => files);
  for (const id of ids.filter((each) => each !== source.id)) {
    const onSite = catalog.games.some((game) => game.id === id);
    versions.set(id, async () =>
      onSite ? (await fetchProject(catalog, id)).files : ((await readDraft(id))?.lastGood ?? {}),
    );
  }
  return versions;
}

export function ComparePanel(props: StudioProps): JSX.Element {
  const { state, studio } = props;
  const versions = versionsOf(props);
  const names = [...versions.keys()];
  const load = async (id: string): Promise<Version> => ({
    id,
    math: loadGame(id, (await versions.get(id)?.()) ?? {}).math,
  });
  const compare = (values: Filled): void =>
    studio.work.compare(
      () => Promise.all([load(values.text('First')), load(values.text('Second'))]),
      values.mode(),
    );
  const keep = (values: Filled): void => {
    const name = values.text('Name');
    if (!name || versions.has(name)) throw new Error('Give this version a name that no other has.');
    studio.editor.keep(name);
  };
  return (
    <>
      <Form action="Compare" onSubmit={compare}>
        <Choose name="First" options={names} start={ORIGINAL} />
        <Choose name="Second" options={names} start={DRAFT} />
        {state.game?.math.buy && <Choose name="Mode" options={['base', 'buy']} />}
      </Form>
      <TaskStatus {...props} lane="compare" />
      {state.comparison && <TableView table={state.comparison} />}
      <h2>Kept versions</h2>
      <Form action="Keep the draft" onSubmit={keep}>
        <Ask name="Name" size={16} />
      </Form>
      <ul>
        {state.draft.kept.map(({ name, files }) => (
          <li key={name} class="row">
            {name}
            <button
              type="button"
              aria-label={`Go back to ${name}`}
              onClick={() => studio.editor.replace(files)}
            >
              Go back to it
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
