import type { Cell, EventOf, Position, Round, RoundEvent } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../book-unit.ts';
import type { Evidence } from './evidence.ts';
import { type Standing, testWins } from './test-wins.ts';
import { areSame, keyOf, matchesOf } from './win-shapes.ts';

/** Follows a translated round, and puts each rule to the test wherever the round can show it. */
export class RoundTest implements Standing {
  readonly config: PublicConfig;
  readonly evidence: Evidence;
  cells: Cell[][] = [];
  isFree = false;
  multiplier = 1;
  readonly spots = new Map<string, number>();
  private readonly round: Round;
  private winners: Position[] = [];
  /** By reel, the wild that covers it. */
  private readonly covered = new Map<number, Cell>();
  /** The wilds that landed in this free spin. */
  private fresh: Position[] = [];
  private respins = { all: 0, left: 0, held: 0 };

  constructor(config: PublicConfig, evidence: Evidence, round: Round) {
    this.config = config;
    this.evidence = evidence;
    this.round = round;
  }

  run(): void {
    const { events } = this.round;
    for (const [index, event] of events.entries()) this.follow(event, events[index + 1]);
  }

  private follow(event: RoundEvent, next: RoundEvent | undefined): void {
    const { evidence } = this;
    const charged = next?.type === 'charge' ? next.multiplier : this.multiplier;
    switch (event.type) {
      case 'board':
        this.cells = [...event.cells];
        this.noteValues(event.cells.flat());
        if (this.isFree) this.testWilds();
        else this.enter(false);
        break;
      case 'wins':
        this.winners = [
          ...new Map(event.wins.flatMap(({ cells }) => cells).map((at) => [keyOf(at), at])).values(),
        ];
        this.testFreshWilds(event);
        testWins(this, event, this.isCappedAt(event.total));
        if (!this.isCappedAt(event.total)) evidence.require('winnersTumble', next?.type === 'tumble');
        break;
      case 'tumble':
        this.tumble(event);
        if (this.isFree) evidence.test('tumblesRaiseMultiplier', charged === this.multiplier + 1);
        break;
      case 'multiply':
        this.multiply(event);
        break;
      case 'charge':
        this.multiplier = event.multiplier;
        break;
      case 'wildsExpand':
        for (const { col, cell } of event.wilds) this.cover(col, cell);
        evidence.require('wildsPayAsLanded', next?.type !== 'wins');
        break;
      case 'freeSpinsStart':
        if (event.cells.length > 0) this.award('scattersTrigger', 'spins', event.cells, event.spins);
        this.enter(true);
        break;
      case 'freeSpin':
        if (this.multiplier > 1) evidence.test('multiplierRestarts', charged === 1);
        break;
      case 'retrigger':
        this.award('scattersRetrigger', 'more_spins', event.cells, event.added);
        break;
      case 'freeSpinsEnd':
        this.enter(false);
        break;
      case 'respinsStart':
        this.respins = { all: event.respins, left: event.respins, held: 0 };
        evidence.sawRespins(event.respins);
        break;
      case 'respin':
        this.respin(event);
        break;
      case 'respinsEnd':
        if (this.respins.held > 0 && !this.isCappedAt(event.win))
          evidence.test('prizesArePaid', event.win === this.respins.held);
        break;
    }
  }

  private isCappedAt(total: number): boolean {
    const end = this.round.events.at(-1);
    return end?.type === 'end' && end.capped && total >= end.payout;
  }

  private enter(isFree: boolean): void {
    this.isFree = isFree;
    this.multiplier = 1;
    this.spots.clear();
    this.covered.clear();
    this.fresh = [];
  }

  private noteValues(cells: readonly Cell[]): void {
    for (const { symbol, multiplier, factor = multiplier } of cells)
      if (factor) this.evidence.sawValue(symbol, factor);
  }

  private testWilds(): void {
    const { config, evidence, cells, covered } = this;
    for (const { col } of this.fresh) evidence.test('wildsExpand', covered.has(col));
    for (const [col, wild] of covered) {
      const column = cells[col] ?? [];
      evidence.test(
        'wildsStay',
        column.every(({ symbol }) => symbol === wild.symbol),
      );
      if (column[0]?.multiplier !== wild.multiplier) evidence.test('wildsRedraw', true);
    }
    const wilds = config.symbols.filter(({ wild }) => wild).map(({ id }) => id);
    this.fresh = matchesOf(cells, '', wilds).filter(({ col }) => !covered.has(col));
  }

  /** A win beside a new wild, on its reel, would have had the wild's multiplier if the reel had been covered. */
  private testFreshWilds({ wins }: EventOf<'wins'>): void {
    for (const { col, row } of this.fresh) {
      const isBeside = wins.some(({ cells }) => cells.some((at) => at.col === col && at.row !== row));
      if (!this.covered.has(col) && isBeside && this.cells[col]?.[row]?.multiplier)
        this.evidence.test('wildsPayAsLanded', true);
    }
  }

  private cover(col: number, wild: Cell): void {
    this.cells[col] = (this.cells[col] ?? []).map(() => wild);
    this.covered.set(col, wild);
  }

  private tumble({ removed, added }: EventOf<'tumble'>): void {
    const gone = removed.map(keyOf);
    this.evidence.test('winnersTumble', areSame(removed, this.winners));
    this.noteValues(added.flat());
    this.cells = this.cells.map((column, col) => [
      ...(added[col] ?? []),
      ...column.filter((_, row) => !gone.includes(keyOf({ col, row }))),
    ]);
  }

  private multiply({ factor }: EventOf<'multiply'>): void {
    const sum = this.cells.flat().reduce((all, cell) => all + (cell.factor ?? 0), 0);
    this.evidence.test('symbolsMultiplySpin', factor === sum);
  }

  private award(
    rule: 'scattersTrigger' | 'scattersRetrigger',
    table: 'spins' | 'more_spins',
    cells: Position[],
    spins: number,
  ): void {
    this.evidence.test(rule, areSame(cells, matchesOf(this.cells, this.config.foreign?.scatter ?? '', [])));
    this.evidence.sawAward(table, cells.length, spins);
  }

  private respin({ coins, left }: EventOf<'respin'>): void {
    const { evidence, respins } = this;
    if (coins.length > 0) evidence.test('prizesReset', left === respins.all);
    else evidence.require('prizesReset', left === respins.left - 1);
    respins.left = left;
    for (const { value = 0 } of coins.map(({ coin }) => coin)) {
      respins.held += value;
      if (!this.isCappedAt(value)) evidence.sawValue(this.config.foreign?.prize ?? '', value / BOOK_UNIT);
    }
  }
}
