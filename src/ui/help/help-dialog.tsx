import type { JSX } from 'preact';
import { inLanguage } from '../../store/symbols.ts';
import { Dialog } from '../dialog.tsx';
import { Icon, type IconName } from '../icons.tsx';
import { hasLobby } from '../links.ts';
import type { ScreenProps } from '../props.ts';
import { Buy, FreeSpins, Multipliers, Tumbles } from './features.tsx';
import { ForeignFeatures } from './foreign.tsx';
import { HoldAndWin } from './hold-and-win.tsx';
import { Odds } from './odds.tsx';
import { type HelpProps, Section } from './parts.tsx';
import { CountAwards, Paylines, Paytable, Wilds } from './pays.tsx';

const HASH_SHOWN = 12;

function Guide({ text, config, switches, remote, page }: HelpProps): JSX.Element {
  const { help, controls } = text;
  const { history, volume, language, lobby } = help.menuItems;
  const inMenu = [history, volume, ...(page.social ? [] : [language]), ...(page.onPlatform ? [] : [lobby])];
  const all: [icon: IconName, name: string, what: string, off?: boolean][] = [
    [
      'spin',
      controls.spin,
      switches.disabledSpacebar ? help.guideSpin : `${help.guideSpin} ${help.guideSpace}`,
      page.replayOnly,
    ],
    ['skip', controls.skip, help.guideSkip, switches.disabledSlamstop],
    ['plus', controls.bet, help.guideBet, page.replayOnly],
    ['turbo', controls.turbo, help.guideTurbo, switches.disabledTurbo],
    ['autoplay', controls.autoplay, help.guideAutoplay, switches.disabledAutoplay || page.replayOnly],
    ['menu', controls.menu, `${text.list(inMenu)}.`, page.replayOnly],
  ];
  const rows = all.filter(([, , , off]) => !off);
  return (
    <Section title={help.guide}>
      <ul class="guide">
        {rows.map(([icon, name, what]) => (
          <li key={icon}>
            <Icon name={icon} />
            <span>
              <b>{name}</b> {what}
            </span>
          </li>
        ))}
      </ul>
      {!page.replayOnly && <p>{page.onPlatform ? help.interruptedOnPlatform : help.interrupted}</p>}
      {remote && <p>{help.disclaimer}</p>}
      <p class="fine">{help.version(config.math_hash.slice(0, HASH_SHOWN))}</p>
    </Section>
  );
}

/** Each shows itself only if the config has what it describes. */
const SECTIONS = [
  Paytable,
  Wilds,
  CountAwards,
  Paylines,
  Tumbles,
  Multipliers,
  FreeSpins,
  ForeignFeatures,
  HoldAndWin,
  Buy,
  Odds,
  Guide,
];

export function HelpDialog({ state, text, artwork }: ScreenProps): JSX.Element {
  const { settings, switches } = state;
  const page = { social: state.social, onPlatform: !hasLobby(), replayOnly: state.only !== null };
  const config = inLanguage(state.config, text.language);
  return (
    <Dialog state={state} text={text} title={text.help.title(config.title)} wide>
      <div class="help">
        {SECTIONS.map((Part, index) => (
          <Part
            key={index}
            config={config}
            bet={settings.bet}
            switches={switches}
            remote={state.remote}
            page={page}
            artwork={artwork}
            text={text}
          />
        ))}
      </div>
    </Dialog>
  );
}
