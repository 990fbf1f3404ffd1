import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookupTable } from '../../analysis/publish/lookup-figures.ts';
import { distributionTable } from '../../analysis/report/survey-tables.ts';
import { DistributionPlot } from '../../report/plots.tsx';
import { SHEET_STYLE } from '../../report/sheet-style.ts';
import { TableView } from '../../report/table-view.tsx';
import { Form, TextField } from '../parts/form.tsx';
import { TaskBar } from '../parts/task-status.tsx';
import { GameFrame } from '../play/game-frame.tsx';
import { Scrubber } from '../play/scrubber.tsx';
import type { RoundViewer } from '../state/round-viewer.ts';
import type { ViewedRound } from '../state/state.ts';
import type { Published, WantedBook } from '../work/published.ts';
import type { TaskState } from '../work/task-runner.ts';

export interface PublishedState {
  published?: Published;
  viewed?: ViewedRound;
  task?: TaskState;
}

interface Props {
  name: string;
  state: PublishedState;
  viewer: RoundViewer;
  watch(wanted: WantedBook): void;
  cancel(): void;
}

const IDS = { least: 0, most: Number.MAX_SAFE_INTEGER, whole: true };

/** The address is still that of the draft. A link to it would not load the page again if it has a fragment. */
function backToDrafts(event: Event): void {
  event.preventDefault();
  location.reload();
}

export function PublishedScreen({
  name,
  state: { published, viewed, task },
  viewer,
  watch,
  cancel,
}: Props): JSX.Element {
  const [chosen, choose] = useState(0);
  const mode = published?.modes[chosen];
  return (
    <div class="studio published">
      <style>{SHEET_STYLE}</style>
      <header class="toolbar">
        <div class="row">
          <h1>Math studio</h1>
          <span>Publish folder {name}</span>
          <span class="gap" />
          <a href={location.href} onClick={backToDrafts}>
            Back to the drafts
          </a>
        </div>
        <TaskBar name="published" task={task} onCancel={cancel} />
      </header>
      {published && mode && (
        <main>
          <section class="column" aria-label="Play">
            <GameFrame frameKey={0} />
            <div class="scrolling">
              <Scrubber viewed={viewed} viewer={viewer} mathHash={published.config.math_hash} />
            </div>
          </section>
          <section class="column" aria-label="Measure">
            <div class="scrolling">
              <TableView table={lookupTable(published.modes)} />
              <div class="row">
                {published.modes.map((each, index) => (
                  <button
                    key={each.name}
                    type="button"
                    aria-pressed={index === chosen}
                    onClick={() => choose(index)}
                  >
                    {each.name}
                  </button>
                ))}
              </div>
              <Form
                action="Watch"
                onSubmit={(values) => watch({ mode: mode.name, id: values.optional('Book id', IDS) })}
              >
                <TextField name="Book id" hint="by weight" size={10} />
              </Form>
              <DistributionPlot
                bars={mode.bars}
                onPick={({ least, most }) => watch({ mode: mode.name, pays: { least, most } })}
              />
              <TableView table={distributionTable(mode.bars)} />
            </div>
          </section>
        </main>
      )}
    </div>
  );
}
