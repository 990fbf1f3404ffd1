import { mechanicsOf, sidePaysOf, triggersOf } from '../../engine/config/mechanic.ts';
import type { Report } from '../../engine/config/mechanic-report.ts';
import type { GameMath } from '../../engine/game.ts';
import { cellsOf } from '../../engine/heights.ts';
import { toAmount } from '../../engine/money.ts';
import { type Pay, paysOf, paytable, unitOf } from '../../engine/paytable.ts';
import { scenariosOf } from '../../engine/scenarios.ts';
import type { Scenario } from '../../engine/tally.ts';
import { type Band, bandsOf } from './bands.ts';

/** One entry of the paytable. `kind` is "win" for one from a symbol's `pays`. */
export interface Combination extends Pay {
  symbol: number;
  kind: string;
}

/** A mechanic, as a source of pay. */
export interface Source extends Report {
  title: string;
  isEvaluator: boolean;
  /** The symbol that starts its feature, if it has one. */
  trigger: number | undefined;
}

/** What a survey of this math counts. Each list gives the meaning of a counter's slots. */
export interface Subjects {
  ids: string[];
  /** In the order in which the mechanics act. */
  sources: Source[];
  combinations: Combination[];
  bands: Band[];
  scenarios: [name: string, fits: Scenario][];
  /** The symbols whose number on the reels matters: scatters, and those that start a feature. */
  watched: number[];
  cells: number;
}

export function subjectsOf(math: GameMath): Subjects {
  const table = paytable(math);
  const unit = unitOf(math);
  const ids = table.map(({ id }) => id);
  const triggers = triggersOf(math).map(({ symbol }) => symbol);
  return {
    ids,
    sources: mechanicsOf(math).map((mechanic) => {
      const [trigger] = mechanic.triggers?.(math) ?? [];
      return {
        ...mechanic.report?.(math),
        title: mechanic.title,
        isEvaluator: mechanic.name === math.pay,
        trigger: trigger && ids.indexOf(trigger.symbol),
      };
    }),
    combinations: table.flatMap(({ id, pays }, symbol) =>
      [
        { pays, kind: 'win' },
        ...sidePaysOf(math).flatMap((side) =>
          side.id === id ? [{ pays: paysOf(side.table, unit), kind: side.kind }] : [],
        ),
      ].flatMap((each) => each.pays.map((pay) => ({ ...pay, symbol, kind: each.kind }))),
    ),
    bands: bandsOf(toAmount(math.cap, unit), unit),
    scenarios: [...scenariosOf(math)].filter(([name]) => name !== 'loss' && name !== 'win'),
    watched: table.flatMap(({ id, scatter }, symbol) => (scatter || triggers.includes(id) ? [symbol] : [])),
    cells: cellsOf(math.board),
  };
}
