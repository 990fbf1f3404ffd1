import { bank, type GameMath, type RoundState } from '../../../mechanic/rules.ts';
import { COLLECTED, type Coin, coin, coinValue, tierCoin } from '../cycle/coins.ts';
import type { Next, Sampler } from '../cycle/sampler.ts';
import { fullBoardValue } from '../cycle/settle.ts';
import { type Actor, byNumber, type CycleRules, coinsOf, compileCycle } from '../feature/compile.ts';
import type { EffectMath } from '../schema.ts';
import { settingsOf } from '../settings.ts';
import { QuickBoard } from './board.ts';
import { FactorLuck } from './factor-luck.ts';

const TWO_32 = 0x1_0000_0000;
const NO_CELL = -1;

const isEmpty = (cell: Coin | null): boolean => cell === null;
const isFaceDown = (cell: Coin | null): boolean => cell?.kind === 'mystery';
const TARGETS = {
  all: (cell: Coin | null): boolean => cell !== null && cell.kind !== 'collected',
  cash: (cell: Coin | null): boolean => cell?.kind === 'cash',
  tiers: (cell: Coin | null): boolean => cell?.kind === 'tier',
};

function meanOf<Item>({ entries, total }: Sampler<Item>, worthOf: (item: Item) => number): number {
  return entries.reduce((sum, { item, weight }) => sum + weight * worthOf(item), 0) / total;
}

interface QuickActor extends Actor {
  math: EffectMath;
  /** Of a spawner. */
  coins: Sampler<Coin> | undefined;
}

/**
 * The cycle of `playHoldAndWin`, draw for draw, on a board that changes in place. It keeps no events and no marks.
 * Its luck is how far the cell factors and the face-down coins came out above their means.
 */
export class QuickCycle {
  private readonly round: RoundState;
  private readonly rules: CycleRules;
  private readonly board: QuickBoard;
  private readonly next: Next;
  private readonly actors: QuickActor[];
  private readonly respinCoins: Sampler<Coin>;
  private readonly landing: number | Sampler<number>;
  /** For each tier, the coin one rung above it. */
  private readonly rungs: Map<string, Coin>;
  private readonly meanPrize: number;
  private readonly factorLuck: FactorLuck | undefined;
  /** The cells on which a coin with a role has just landed. */
  private readonly landed: number[] = [];
  private respinsLeft = 0;
  private luck = 0;

  constructor(round: RoundState, math: GameMath) {
    const settings = settingsOf(math);
    const { unit, random } = round;
    const rules = compileCycle(settings, round.ids.indexOf(settings.symbol), unit);
    const { mystery, cellFactors, jackpots } = rules;
    const tiers = Object.keys(jackpots);
    this.round = round;
    this.rules = rules;
    this.board = new QuickBoard(round.reels, jackpots);
    this.next = () => random.below(TWO_32) / TWO_32;
    this.actors = rules.actors.flatMap((actor, index) => {
      const own = settings.effects?.[index];
      const coins = own?.kind === 'spawner' ? coinsOf(own.coins, settings, unit) : undefined;
      return own ? [{ ...actor, math: own, coins }] : [];
    });
    this.respinCoins = coinsOf(settings.coins.respin ?? settings.coins.base, settings, unit);
    this.landing = settings.landing.count
      ? byNumber(settings.landing.count, Number)
      : (settings.landing.chance ?? 0);
    this.rungs = new Map(tiers.slice(1).map((tier, below) => [tiers[below] ?? '', tierCoin(tier)]));
    this.meanPrize = mystery ? meanOf(mystery.prizes, (prize) => coinValue(prize, jackpots)) : 0;
    this.factorLuck = cellFactors && new FactorLuck(cellFactors, round.cap);
  }

  /** Returns its luck. */
  play(isTriggered: boolean): number {
    const { board, round, rules } = this;
    board.clear(round.rows);
    this.luck = 0;
    this.factorLuck?.clear();
    this.respinsLeft = rules.config.respins;
    if (isTriggered) this.takeCoins();
    else this.landSome(rules.count, rules.baseCoins);
    for (let isChanged = true; ; isChanged = this.respin()) {
      if (isChanged || rules.actsEveryRespin) {
        if (isChanged) this.reveal('landing');
        this.act(false);
        this.expand();
        if (round.tally.payout + board.worth >= round.cap) break;
      }
      if (this.respinsLeft <= 0 || board.filled === board.cells) break;
    }
    this.reveal('end');
    this.act(true);
    this.settle();
    return this.luck;
  }

  private takeCoins(): void {
    const { board, values } = this.round;
    const { symbol, baseCoins } = this.rules;
    for (let cell = 0; cell < board.length; cell++) {
      const shown = board[cell] === symbol && baseCoins.entries[values[cell] ?? 0]?.item;
      if (shown) this.lock(cell, shown);
    }
  }

  private lock(cell: number, landed: Coin): void {
    this.board.put(cell, landed);
    this.respinsLeft = this.rules.config.respins;
    if (landed.kind === 'cash' && landed.role) this.landed.push(cell);
  }

  private landSome(count: number, coins: Sampler<Coin>): void {
    const { board, next } = this;
    const found = board.choose(isEmpty, NO_CELL, count, next);
    for (let at = 0; at < found; at++) this.lock(board.chosen[at] ?? 0, coins.pick(next));
  }

  /** Returns whether a coin has landed. */
  private respin(): boolean {
    const { board, next, landing, respinCoins } = this;
    const { cellFactors, extraSpins } = this.rules;
    const { filled, cells, coins } = board;
    this.respinsLeft--;
    if (typeof landing !== 'number') this.landSome(landing.pick(next), respinCoins);
    else {
      const { random } = this.round;
      const tickets = landing * TWO_32;
      for (let cell = 0; cell < cells; cell++) {
        if (coins[cell] === null && random.below(TWO_32) < tickets) this.lock(cell, respinCoins.pick(next));
      }
    }
    if (cellFactors) {
      this.factorLuck?.noteRespin(board);
      if (next() < cellFactors.chance) {
        const cell = Math.floor(next() * cells);
        const hit = cellFactors.values.pick(next);
        board.addFactor(cell, hit, cellFactors.combine);
        this.factorLuck?.noteHit(board, cell, hit);
      }
    }
    if (extraSpins && next() < extraSpins.chance && board.choose(isEmpty, NO_CELL, 1, next) > 0) {
      this.respinsLeft += extraSpins.spins;
    }
    return board.filled > filled;
  }

  private reveal(now: 'landing' | 'end'): void {
    const { board, next } = this;
    const { mystery, jackpots } = this.rules;
    if (mystery?.when !== now) return;
    const found = board.choose(isFaceDown, NO_CELL, undefined, next);
    const common = found > 0 && mystery.shared ? mystery.prizes.pick(next) : undefined;
    for (let at = 0; at < found; at++) {
      const prize = common ?? mystery.prizes.pick(next);
      board.put(board.chosen[at] ?? 0, prize);
      this.luck += coinValue(prize, jackpots) - this.meanPrize;
    }
  }

  private act(isEnd: boolean): void {
    const { board, landed } = this;
    if (!isEnd && landed.length === 0 && !this.rules.actsEveryRespin) return;
    for (const actor of this.actors) {
      if ((actor.when === 'end') !== isEnd) continue;
      for (let cell = 0; cell < board.cells; cell++) {
        const own = board.coins[cell];
        if (own?.kind !== 'cash' || own.role !== actor.kind) continue;
        if (actor.when !== 'landing' || landed.includes(cell)) this.actFrom(cell, own.value, actor);
      }
    }
    landed.length = 0;
  }

  private actFrom(source: number, value: number, { kind, math, acts, coins: spawned }: QuickActor): void {
    const { board, next } = this;
    const { coins, chosen } = board;
    const { power = 0 } = acts.pick(next);
    if (math.kind === 'spawner') {
      if (spawned) this.landSome(power, spawned);
      this.reveal('landing');
      return;
    }
    const found = board.choose(TARGETS[math.targets], source, math.pick, next);
    let collected = value;
    for (let at = 0; at < found; at++) {
      const cell = chosen[at] ?? 0;
      const target = coins[cell];
      if (kind === 'collector') {
        collected += board.worths[cell] ?? 0;
        board.put(cell, COLLECTED);
      } else if (kind === 'upgrader') {
        if (target?.kind === 'tier') board.put(cell, this.rungs.get(target.tier) ?? target);
      } else if (target?.kind === 'cash') {
        board.put(cell, coin(kind === 'payer' ? target.value + power : target.value * power, target.role));
      }
    }
    if (kind === 'collector') board.put(source, coin(collected, kind));
  }

  private expand(): void {
    const { board } = this;
    for (;;) {
      const expansion = this.rules.expansions[board.rows - this.round.rows];
      if (!expansion || board.filled < expansion.coins) return;
      board.openRow(expansion.edge);
    }
  }

  private settle(): void {
    const { board } = this;
    const { cells, filled, worths, factors } = board;
    let win = filled === cells ? fullBoardValue(this.rules.config, this.rules.jackpots) : 0;
    for (let cell = 0; cell < cells; cell++) win += (worths[cell] ?? 0) * (factors[cell] || 1);
    this.luck += this.factorLuck?.total(board) ?? 0;
    bank(this.round, win);
  }
}
