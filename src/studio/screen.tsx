import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHEET_STYLE } from '../report/sheet-style.ts';
import { PaysForm, RulesForm } from './edit/math-forms.tsx';
import { Problems } from './edit/problems.tsx';
import { StripsEditor } from './edit/strips-editor.tsx';
import { type OpenFile, YamlEditor } from './edit/yaml-editor.tsx';
import { ComparePanel } from './measure/compare-panel.tsx';
import { FiguresPanel } from './measure/figures-panel.tsx';
import { Headline } from './measure/headline.tsx';
import { ParPanel } from './measure/par-panel.tsx';
import { TunePanel } from './measure/tune-panel.tsx';
import { Tabs } from './parts/tabs.tsx';
import { GameFrame } from './play/game-frame.tsx';
import { linkToRound } from './play/link-to-round.ts';
import { RoundFinder } from './play/round-finder.tsx';
import { Scrubber } from './play/scrubber.tsx';
import type { StudioProps } from './studio.ts';
import { Toolbar } from './toolbar.tsx';

export function Screen(props: StudioProps): JSX.Element {
  const { game, frameKey, viewed } = props.state;
  const [tab, chooseTab] = useState('Pays');
  const [open, setOpen] = useState<OpenFile>({ file: 'math.yaml' });
  const showFault = (wanted: OpenFile): void => {
    chooseTab('YAML');
    setOpen(wanted);
  };
  return (
    <div class="studio">
      <style>{SHEET_STYLE}</style>
      <Toolbar {...props} />
      <main>
        <section class="column" aria-label="Edit">
          <Tabs
            label="Edit"
            choice={[tab, chooseTab]}
            tabs={{
              Pays: <PaysForm {...props} />,
              Rules: <RulesForm {...props} />,
              Strips: <StripsEditor {...props} />,
              YAML: <YamlEditor {...props} open={open} onOpen={setOpen} />,
            }}
          />
          <Problems {...props} onOpen={showFault} />
        </section>
        {game && (
          <section class="column" aria-label="Play">
            <GameFrame frameKey={frameKey} />
            <div class="scrolling">
              <Scrubber
                viewed={viewed}
                viewer={props.studio.viewer}
                mathHash={game.mathHash}
                linkTo={(round) => linkToRound(props, round)}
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
