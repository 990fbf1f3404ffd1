import { defineMechanicClient } from '../../mechanic/client.ts';
import { climb, fallBack, giveFactor, paintLadder, stepSpot } from './stage.ts';
import { words } from './text/words.ts';
import { nextStep, stepsIn } from './view.ts';

const RESTART = { fold: () => ({ ladder: 0 }), shot: fallBack };

export default defineMechanicClient({
  name: 'ladder',
  order: 32,
  events: {},
  follows: {
    board: RESTART,
    tumble: {
      fold: (view, _, config) => ({ ladder: nextStep(view, config) }),
      shot: climb,
      speak: (_, { view, config, text }) => words(text).climbed(stepsIn(config)[nextStep(view, config)] ?? 1),
    },
    end: RESTART,
  },
  factor: {
    name: (text) => words(text).name,
    sources: (_, { ladder = 0 }, config) => [{ spot: stepSpot(config, ladder) }],
    act: (shot, _, at) => giveFactor(shot, at),
  },
  stage: { hasBar: () => true, paint: { meters: paintLadder } },
  help: () => import('./help.tsx'),
});
