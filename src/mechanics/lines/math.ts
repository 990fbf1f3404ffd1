import { defineMechanic, type GameMath, type Report, type Strips } from '../../mechanic/index.ts';
import { algebra } from './algebra.ts';
import rules from './rules.ts';
import { faults, fitToBoard, gameKeys, straightLines } from './schema.ts';

export type * from './rules.ts';
export type * from './schema.ts';

/** The longest run, from a reel on which a run may start, that can pay as this symbol. */
function longestRun({ symbols, direction }: GameMath, strips: Strips, id: string): number {
  const { wild, scatter } = symbols[id] ?? {};
  const fits = (stop: string): boolean => stop === id || (!scatter && symbols[stop]?.wild === true);
  const runOn = (reels: Strips): number => {
    const gap = reels.findIndex((strip) => !strip.some(fits));
    const run = gap < 0 ? reels : reels.slice(0, gap);
    // Wilds alone pay as the one that opens the line, and never as a symbol that is not there.
    return (wild ? run.slice(0, 1) : run).some((strip) => strip.includes(id)) ? run.length : 0;
  };
  if (direction === 'adjacent') return Math.max(...strips.map((_, reel) => runOn(strips.slice(reel))));
  return Math.max(runOn(strips), direction === 'both' ? runOn(strips.toReversed()) : 0);
}

/** The reels after the first on which a win can start. */
function laterStarts({ direction, board, symbols }: GameMath): number[] {
  if (direction === 'both') return board.reels > 1 ? [board.reels - 1] : [];
  const shortest = Math.min(
    ...Object.values(symbols).flatMap(({ pays = {} }) => Object.keys(pays).map(Number)),
  );
  return direction === 'adjacent'
    ? Array.from({ length: Math.max(0, board.reels - shortest) }, (_, index) => index + 1)
    : [];
}

function report(math: GameMath): Report {
  const { lines = [], board, direction = 'left' } = math;
  return {
    counters: { lines: lines.length, ...(direction !== 'left' && { laterStarts: board.reels }) },
    odds: laterStarts(math).map((reel) => [
      `A line win that starts on reel ${reel + 1}`,
      'laterStarts',
      reel,
    ]),
    crossChecks: lines.map((_, slot) => [`Line ${slot + 1} wins`, 'lines', slot]),
    tables: ({ perRound }) => [
      {
        id: 'lines',
        title: 'Wins by payline',
        columns: ['Line', 'Wins per round', 'Frequency'],
        rows: lines.map((line, slot) => [
          `Line ${slot + 1}: rows ${line.join(' ')}`,
          perRound('lines', slot, 'percent'),
          perRound('lines', slot),
        ]),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Line wins',
  schema: { game: gameKeys },
  evaluator: {
    mostCount: ({ board }) => board.reels,
    reach: longestRun,
    adopt: straightLines,
    paysNote:
      'Line pays are in credits, one to a line unless "credits" says otherwise; beside each is what the player sees. Pays anywhere are times the bet.',
    outOfReach: (id, most) => ({ where: ' on a line', remedy: `Put ${id} on reel ${most + 1}` }),
  },
  faults,
  algebra,
  fitToBoard,
  report,
});
