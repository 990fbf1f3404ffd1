import type { JSX } from 'preact';
import type { Round } from '../engine/events.ts';
import { SHEET_STYLE } from '../report/sheet-style.ts';
import { PaysForm, RulesForm } from './edit/math-forms.tsx';
import { Problems } from './edit/problems.tsx';
import { StripsEditor } from './edit/strips-editor.tsx';
import { YamlEditor } from './edit/yaml-editor.tsx';
import { ComparePanel } from './measure/compare-panel.tsx';
import { FiguresPanel } from './measure/figures-panel.tsx';
import { Headline } from './measure/headline.tsx';
import { ParPanel } from './measure/par-panel.tsx';
import { TunePanel } from './measure/tune-panel.tsx';
import { Tabs } from './parts/tabs.tsx';
import { GameFrame } from './play/game-frame.tsx';
import { RoundFinder } from './play/round-finder.tsx';
import { Scrubber } from './play/scrubber.tsx';
import { roundLink } from './project/round-link.ts';
import type { StudioProps } from './studio.ts';
import { Toolbar } from './toolbar.tsx';

export function Screen(props: StudioProps): JSX.Element {
  const { game, opening, viewing, draft, source } = props.state;
  const { 'figures.json': _figures, 'scenarios.json': _seeds, ...files } = draft.lastGood;
  const linkTo = (round: Round): string => roundLink(location.href, { game: source.id, files, round });
  return (
    <div class="studio">
      <style>{SHEET_STYLE}</style>
      <Toolbar {...props} />
      <main>
        <section class="column" aria-label="Edit">
          <Tabs
            label="Edit"
            tabs={{
              Pays: <PaysForm {...props} />,
              Rules: <RulesForm {...props} />,
              Strips: <StripsEditor {...props} />,
              YAML: <YamlEditor {...props} />,
            }}
          />
          <Problems {...props} />
        </section>
        {game && (
          <section class="column" aria-label="Play">
            <GameFrame opening={opening} />
            <div class="scrolling">
              <Scrubber
                viewing={viewing}
                viewer={props.studio.viewer}
                mathHash={game.mathHash}
                linkTo={linkTo}
              />
              <RoundFinder {...props} game={game} />
            </div>
          </section>
        )}
        {game && (
          <section class="column" aria-label="Measure">
            <Headline {...props} />
            <Tabs
              label="Measure"
              tabs={{
                Figures: <FiguresPanel {...props} />,
                Compare: <ComparePanel {...props} />,
                Tune: <TunePanel {...props} />,
                'PAR sheet': <ParPanel {...props} />,
              }}
            />
          </section>
        )}
      </main>
    </div>
  );
}
