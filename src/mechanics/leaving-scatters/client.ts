import { defineMechanicClient } from '../../mechanic/client.ts';

// Those who pay for scatters show that, and the tumble takes them away. This has only to say so.
export default defineMechanicClient({
  name: 'leavingScatters',
  order: 34,
  events: {},
  symbols: ({ scatter_symbols, jackpot_symbols }) =>
    Object.fromEntries([...scatter_symbols, ...jackpot_symbols].map((id) => [id, { isLeaving: true }])),
  help: () => import('./help.ts'),
});
