import type { FunctionComponent, JSX } from 'preact';
import { inLanguage } from '../../store/symbols.ts';
import { rulesIn } from '../../text/all-rules.ts';
import type { Rules } from '../../text/en-rules.ts';
import { hasLobby } from '../links.ts';
import type { ScreenProps } from '../props.ts';
import { BigWins } from './big-wins.tsx';
import { Buy, FreeSpins, Multipliers, Tumbles } from './features.tsx';
import { ForeignFeatures } from './foreign.tsx';
import { Guide } from './guide.tsx';
import { HoldAndWin } from './hold-and-win.tsx';
import { Masthead } from './masthead.tsx';
import { Odds } from './odds.tsx';
import type { HelpProps } from './parts.tsx';
import { CountAwards, Paylines, Paytable, Wilds } from './pays.tsx';

type Chapter = [name: keyof Rules['help']['chapters'], sections: FunctionComponent<HelpProps>[]];

/** Each section shows itself only if the config has what it describes. */
const CHAPTERS: Chapter[] = [
  ['pays', [Paytable, Wilds, CountAwards, Paylines]],
  ['features', [Tumbles, Multipliers, FreeSpins, ForeignFeatures, HoldAndWin, Buy]],
  ['odds', [Odds, BigWins]],
  ['guide', [Guide]],
];

function goTo(name: string): void {
  const chapter = document.getElementById(`help-${name}`);
  chapter?.scrollIntoView();
  chapter?.focus({ preventScroll: true });
}

/** The paytable and rules, on one page with a bar that jumps to its chapters. */
export function Help({ state, text, artwork }: ScreenProps): JSX.Element {
  const { settings, switches, remote, social } = state;
  const config = inLanguage(state.config, text.language);
  const props: HelpProps = {
    config,
    bet: settings.bet,
    switches,
    remote,
    page: { social, onPlatform: !hasLobby(), replayOnly: state.only !== null },
    artwork,
    text: { ...text, ...rulesIn(text.language, social) },
  };
  const { help } = props.text;
  const { features, foreign } = config;
  const hasFeatures = [...Object.values(features), foreign?.scatter, foreign?.multipliers.length].some(
    Boolean,
  );
  const chapters = CHAPTERS.filter(([name]) => name !== 'features' || hasFeatures);
  return (
    <div class="help">
      <Masthead {...props} />
      <nav aria-label={help.contents}>
        {chapters.map(([name]) => (
          <button key={name} type="button" onClick={() => goTo(name)}>
            {help.chapters[name]}
          </button>
        ))}
      </nav>
      {chapters.map(([name, sections]) => (
        <div key={name} id={`help-${name}`} class="chapter" tabIndex={-1}>
          {sections.map((Part, index) => (
            <Part key={index} {...props} />
          ))}
        </div>
      ))}
    </div>
  );
}
