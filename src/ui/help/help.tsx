import type { JSX } from 'preact';
import type { MechanicHelp } from '../../mechanic/client/help-parts.ts';
import { inLanguage } from '../../store/symbols.ts';
import { rulesIn } from '../../text/all-rules.ts';
import type { Rules } from '../../text/en-rules.ts';
import { hasLobby } from '../links.ts';
import type { ScreenProps } from '../props.ts';
import { BigWins } from './big-wins.tsx';
import { Buy } from './buy.tsx';
import { Guide } from './guide.tsx';
import { Masthead } from './masthead.tsx';
import { Odds } from './odds.tsx';
import { DescribedSection, type HelpProps } from './parts.tsx';
import { Paytable, Wilds } from './pays.tsx';

type Chapter = [name: keyof Rules['help']['chapters'], sections: JSX.Element[]];

/** The core's sections with the mechanics' among them. A game with no feature has no chapter for them. */
function chaptersOf(props: HelpProps, mechanics: MechanicHelp[]): Chapter[] {
  const notes = mechanics.map(({ paytable }) => paytable?.(props)).find(Boolean);
  const described = (chapter: 'pays' | 'features'): JSX.Element[] =>
    mechanics
      .flatMap((help) => help[chapter]?.(props) ?? [])
      .map((section, index) => <DescribedSection key={index} {...section} />);
  const features = described('features');
  const chapters: Chapter[] = [
    [
      'pays',
      [
        <Paytable key="paytable" {...props} {...notes} />,
        <Wilds key="wilds" {...props} {...notes} />,
        ...described('pays'),
      ],
    ],
    ['features', [...features, <Buy key="buy" {...props} />]],
    ['odds', [<Odds key="odds" {...props} />, <BigWins key="big wins" {...props} />]],
    ['guide', [<Guide key="guide" {...props} />]],
  ];
  return chapters.filter(([name]) => name !== 'features' || features.length > 0);
}

function goTo(name: string): void {
  const chapter = document.getElementById(`help-${name}`);
  chapter?.scrollIntoView();
  chapter?.focus({ preventScroll: true });
}

/** The paytable and rules, on one page with a bar that jumps to its chapters. */
export function Help({
  state,
  text,
  artwork,
  mechanics,
}: ScreenProps & { mechanics: MechanicHelp[] }): JSX.Element {
  const { settings, switches, remote, social } = state;
  const config = inLanguage(state.config, text.language);
  const props: HelpProps = {
    config,
    bet: settings.bet,
    switches,
    remote,
    page: { social, onPlatform: !hasLobby(), replayOnly: state.replayOnly !== null },
    artwork,
    text: { ...text, ...rulesIn(text) },
  };
  return <HelpPage {...props} mechanics={mechanics} />;
}

/** The same, with no store and no browser. */
export function HelpPage({ mechanics, ...props }: HelpProps & { mechanics: MechanicHelp[] }): JSX.Element {
  const { help } = props.text;
  const chapters = chaptersOf(props, mechanics);
  return (
    <div class="help">
      <Masthead {...props} facts={mechanics.flatMap(({ facts }) => facts?.(props) ?? [])} />
      <nav aria-label={help.contents}>
        {chapters.map(([name]) => (
          <button key={name} type="button" onClick={() => goTo(name)}>
            {help.chapters[name]}
          </button>
        ))}
      </nav>
      {chapters.map(([name, sections]) => (
        <div key={name} id={`help-${name}`} class="chapter" tabIndex={-1}>
          {sections}
        </div>
      ))}
    </div>
  );
}
