import { defineMechanicClient } from '../../mechanic/client.ts';
import { BADGE, badgedCell, symbolStyles } from './badge.ts';
import { chargeOnWays, wildFactor } from './stage.ts';

export default defineMechanicClient({
  name: 'wildMultipliers',
  order: 22,
  events: {},
  follows: { wins: { shot: chargeOnWays } },
  factor: wildFactor,
  symbols: symbolStyles,
  cell: badgedCell,
  stage: { art: () => [BADGE] },
  help: () => import('./help.ts'),
});
