import { defineMechanicClient, type PublicConfig, type Shot, TIMINGS } from '../../mechanic/client.ts';
import { CREST, charge, crestOf, discharge, paintLadderCrest } from './crest.ts';
import { climb, fallBack, markerOf, paintLadder, stepSpot } from './stage.ts';
import { FEATURE, factorAt, isFreeSpinsOnly } from './steps.ts';
import { words } from './text/words.ts';
import { firstStep, isOn, ladderIn, nextStep } from './view.ts';

const hasCrest = (config: PublicConfig): boolean => isFreeSpinsOnly(ladderIn(config));
const restart = (shot: Shot): void => (hasCrest(shot.context.config) ? discharge : fallBack)(shot);
const RESTART = { fold: () => ({ ladder: 0 }), shot: restart };

export default defineMechanicClient({
  name: 'ladder',
  order: 32,
  events: {},
  follows: {
    board: { fold: (view, _, config) => ({ ladder: firstStep(view, config) }), shot: restart },
    tumble: {
      fold: (view, _, config) => ({ ladder: nextStep(view, config) }),
      shot(shot, { removed }) {
        const { config, before } = shot.context;
        if (!hasCrest(config)) climb(shot);
        else if (isOn(before, config)) charge(shot, removed);
      },
      speak: (_, { view, config, text }) =>
        isOn(view, config) ? words(text).climbed(factorAt(ladderIn(config), nextStep(view, config))) : '',
    },
    freeSpinsStart: RESTART,
    end: RESTART,
  },
  factor: {
    name: (text) => words(text).name,
    sources: (_, { ladder = 0 }, config) => [{ spot: hasCrest(config) ? CREST : stepSpot(config, ladder) }],
    act(shot, _, at) {
      const source = (hasCrest(shot.context.config) ? crestOf : markerOf)(shot.scene);
      shot.pulse(source, at, 1.2, TIMINGS.pulse);
    },
  },
  card(config, feature) {
    const ladder = ladderIn(config);
    const symbol = config.features.free_spins?.symbol ?? config.scatter_symbols[0];
    if (feature !== FEATURE || 'steps' in ladder || symbol === undefined) return undefined;
    if (!ladder.keep && !ladder.free_spins_only) return undefined;
    return { cell: { symbol }, rule: (text) => words(text).card(ladder.step, ladder.keep) };
  },
  stage: {
    hasBar: (config) => !hasCrest(config),
    hasBadge: hasCrest,
    paint: {
      meters: (brush, scene) => (hasCrest(brush.config) ? paintLadderCrest : paintLadder)(brush, scene),
    },
  },
  help: () => import('./help.tsx'),
});
