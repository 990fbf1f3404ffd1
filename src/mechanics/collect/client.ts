import {
  defineMechanicClient,
  type EventOf,
  factorStyle,
  nameOf,
  type Speech,
  type Text,
} from '../../mechanic/client.ts';
import type { events, Trail } from './events.ts';
import { FEATURE } from './settings.ts';
import { showCollection } from './stage/collection.ts';
import { cashCell, symbolStyles } from './stage/symbols.ts';
import { paintTrail } from './stage/trail-paint.ts';
import { BADGE, trailOf } from './stage/trail-scene.ts';
import { closeTrail, openTrail, showJoining, showStep } from './stage/trail-shots.ts';
import { words } from './text/words.ts';
import { EMPTY, hasMultipliers, trailIn } from './view.ts';

/** It names what is collected and not what that comes to, which may be a big win that is kept back. */
function speakCollection({ cash, collectors, factors = [] }: EventOf<'collect'>, speech: Speech): string {
  const { config, text, view } = speech;
  const values = cash.map(({ col, row }) => cashCell.speak(view.cells[col]?.[row] ?? { symbol: '' }, speech));
  const name = nameOf(config, config.features.collect?.collector ?? '');
  const times = factors.map(({ by, factor }) =>
    text.spoken.factor(text.count(factor), factorStyle(config, by)?.name(text)),
  );
  return `${[words(text).collects(collectors.length, name, text.list(values)), ...times].join(', ')}.`;
}

function speakStep({ number }: EventOf<'trailStep'>, { config, text }: Speech): string {
  const factor = trailIn(config)?.steps[number - 1]?.multiplier;
  return words(text).reached(number) + (factor ? ` ${words(text).multiplied(factor)}` : '');
}

function cardRule(text: Text, trail: Trail | undefined): string {
  const said = words(text);
  if (!trail) return said.card;
  const { spins, multiplier = 1 } = trail.steps[0] ?? {};
  return `${said.card} ${said.land(trail.every, spins ? said.moreSpins(spins) : text.factor(multiplier))}`;
}

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'collect',
  order: 55,
  events: {
    collect: {
      kind: 'win',
      fold: (_, { spinWin, total }) => ({ spinWin, total }),
      shot: showCollection,
      speak: speakCollection,
    },
    trail: {
      kind: 'change',
      fold: ({ trail = EMPTY }, { count }) => ({ trail: { ...trail, count } }),
      shot: showJoining,
      speak({ count }, { config, text }) {
        const every = trailIn(config)?.every ?? count;
        return words(text).onTrail(count % every, every);
      },
    },
    trailStep: {
      kind: 'featureStep',
      fold: (_, { count, number }) => ({ trail: { count, steps: number } }),
      shot: showStep,
      speak: speakStep,
    },
  },
  follows: {
    freeSpinsStart: { fold: () => ({ trail: EMPTY }), shot: openTrail },
    freeSpinsEnd: { fold: () => ({ trail: undefined }), shot: closeTrail },
  },
  factor: {
    name: (text) => words(text).trail,
    sources: () => [{ spot: BADGE }],
    act: (shot, _, at) => shot.pulse(trailOf(shot.scene).multiplier, at),
  },
  symbols: symbolStyles,
  cell: cashCell,
  card({ features: { collect } }, feature) {
    if (!collect || feature !== FEATURE) return undefined;
    const { collector, trail } = collect;
    return { cell: { symbol: collector }, rule: (text) => cardRule(text, trail) };
  },
  stage: {
    hasBar: (config) => trailIn(config) !== undefined,
    hasBadge: hasMultipliers,
    paint: { meters: paintTrail },
  },
  help: () => import('./help.tsx'),
});
