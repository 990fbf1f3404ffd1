import './styles/index.css';
import { createStore } from 'zustand/vanilla';
import { PAR_ROUNDS } from '../analysis/report/par-sheet.ts';
import type { Catalog } from '../engine/site.ts';
import { fetchCatalog } from '../page/site.ts';
import { watchFolder } from '../page/watch.ts';
import { messageOf } from '../store/context.ts';
import { show } from '../ui/screens.tsx';
import { openingOf } from './project/opening.ts';
import { fetchProject } from './project/site-projects.ts';
import { openPublished } from './publish/open-published.tsx';
import { Screen } from './screen.tsx';
import { editing } from './state/editing.ts';
import { followDraft } from './state/follow-draft.ts';
import type { StudioState } from './state/state.ts';
import { newViewer } from './state/viewer.ts';
import { working } from './state/working.ts';
import type { Studio } from './studio.ts';

export async function openStudio(catalog: Catalog, wanted: string | undefined): Promise<void> {
  const { ids, source, draft, save, round } = await openingOf(catalog, wanted, location.hash);
  const store = createStore<StudioState>(() => ({
    source,
    draft,
    undos: [],
    redos: [],
    warnings: [],
    faults: [],
    opening: 0,
    tasks: {},
    sample: { mode: 'base', seed: 1, rounds: PAR_ROUNDS },
    tuneLog: [],
  }));
  const editor = editing(store, save);
  const viewer = newViewer(store);
  const studio: Studio = {
    catalog,
    ids,
    editor,
    viewer,
    work: working(store, editor, viewer),
    leaveFor(published) {
      stopDrawing();
      studio.work.cancel('measure');
      viewer.attach(undefined);
      openPublished(published, catalog);
    },
    notify: (notice) => store.setState({ notice }),
    async attempt(action) {
      studio.notify(undefined);
      try {
        await action();
      } catch (error) {
        studio.notify(messageOf(error));
      }
    },
  };
  followDraft(store, viewer);
  if (round) viewer.watch(round, 'From the link');

  if (catalog.stamp && source.id === catalog.start) {
    const follow = async (): Promise<void> =>
      editor.sourceChanged(await fetchProject(await fetchCatalog(), source.id));
    watchFolder(catalog.stamp, () => studio.attempt(follow));
  }
  addEventListener('hashchange', () => location.reload());
  addEventListener('keydown', (event) => {
    const undoes = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    // A field that is not part of the draft keeps the browser's own undo.
    if (!undoes || (event.target instanceof Element && event.target.closest('form'))) return;
    event.preventDefault();
    (event.shiftKey || event.key === 'y' ? editor.redo : editor.undo)();
  });

  document.title = `${source.id} · Math studio · Reelwright`;
  document.documentElement.lang = 'en';
  const draw = (): void => show('app', <Screen state={store.getState()} studio={studio} />);
  draw();
  const stopDrawing = store.subscribe(draw);
}
