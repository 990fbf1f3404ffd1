import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { Chance, PlainWin, Reading, ReadingRule } from '../../engine/config/mechanic-algebra.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { heightChances } from '../../engine/heights.ts';
import { paytable } from '../../engine/paytable.ts';
import { variantsOf } from '../../engine/registry.ts';
import { type Automaton, automatonOf } from './automaton.ts';
import { type WeightedWindow, windowsOf } from './windows.ts';

/** The chance of each thing that a reading can see on a reel. Equal sights have equal keys. */
export interface Sight {
  chances: Chance[];
  key: string;
}

/** One reel's windows. `index` counts from the left, in whichever order the reels are read. */
export interface Reel {
  index: number;
  windows: WeightedWindow[];
  /** What readings have seen there, kept for the next time. */
  sights: Map<Reading, Sight>;
}

/** One kind of spin, as the algebra of all the game's mechanics states it. It holds for any strips. */
export interface SpinModel {
  readings: Reading[];
  choices: { chance: number; readings: Reading[] }[];
  /** In the order in which they are read. */
  reelsOf(strips: Strips): Reel[];
  automaton(rule: ReadingRule): Automaton;
  multiplied(win: PlainWin): PlainWin;
}

/** `feature` is the name of a mechanic, or '' for the base spin. */
export function spinModel(game: GameMath, feature: string): SpinModel {
  const math = variantsOf(game).get(feature) ?? game;
  const parts = mechanicsOf(math).map(({ algebra }) => algebra?.(math, feature) ?? {});
  const symbols = new Map(paytable(math).map(({ id }, symbol) => [id, symbol]));
  const factors = {
    join: parts.find(({ join }) => join)?.join ?? Math.max,
    hasFactors: parts.some(({ join, winFactor }) => join ?? winFactor),
  };
  const multiplied = (win: PlainWin): PlainWin => ({
    ...win,
    pay: parts.reduce(
      (pay, { winFactor }) => pay * (winFactor?.(win.symbol, win.count, win.isSide ?? false) ?? 1),
      win.pay,
    ),
  });
  // A tuner changes one strip at a time.
  const knownReels = new WeakMap<string[], Reel>();
  const automata = new Map<ReadingRule, Automaton>();

  return {
    readings: parts.flatMap(({ readings }) => readings?.(factors) ?? []),
    choices: parts.find(({ choices }) => choices)?.choices ?? [{ chance: 1, readings: [] }],
    reelsOf(strips) {
      const reels = strips.map((strip, index) => {
        const known = knownReels.get(strip);
        if (known?.index === index) return known;
        const windows = windowsOf(
          strip.map((id) => symbols.get(id) ?? 0),
          heightChances(math.board, index),
          parts,
        );
        const reel = { index, windows, sights: new Map() };
        knownReels.set(strip, reel);
        return reel;
      });
      return parts.some(({ fromRight }) => fromRight) ? reels.reverse() : reels;
    },
    automaton(rule) {
      const automaton = automata.get(rule) ?? automatonOf(rule, multiplied);
      automata.set(rule, automaton);
      return automaton;
    },
    multiplied,
  };
}
