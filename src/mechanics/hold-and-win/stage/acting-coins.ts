import {
  bolt,
  burst,
  caption,
  type EventOf,
  flight,
  includes,
  type Piece,
  type Position,
  ray,
  type Shot,
  spotlight,
  TIMINGS,
  tintOf,
} from '../../../mechanic/client.ts';
import { COIN_LOOKS } from '../coin-looks.ts';
import { FLIP, LOCK, ZAP } from '../sounds.ts';
import { words } from '../text/en.ts';
import { worthOf } from '../view.ts';
import { addUp, type Change, flip, lockIn, prepare, resetCounter, swap, updateMeters } from './moves.ts';
import { TIMES } from './timings.ts';

interface Act {
  event: EventOf<'effect'>;
  source: Position;
  actor: Piece;
  targets: Change[];
  hue: number;
  /** When the actor has woken. */
  start: number;
}

const { wake, arc, fastestArc, gap, strike, rest } = TIMES.act;

/** Values arc in one by one, faster as they go, and each leaves an emptied coin. */
function collect(shot: Shot, { source, actor, targets, hue, start }: Act): void {
  let at = start;
  let total = actor.value ?? 0;
  targets.forEach((target, index) => {
    const amount = worthOf(shot.context.config, target.old.cell.coin, shot.context.after.unit);
    const length = Math.max(fastestArc, arc * 0.9 ** index);
    swap(shot, target, at);
    shot.effect(at, length, burst(target.cell, hue, 0, 0.7));
    const arrived = shot.effect(at, length, flight(undefined, target.cell, source, { hue }));
    total += amount;
    shot.set(actor, { value: total }, arrived);
    shot.effect(arrived, TIMINGS.pulse * 2, burst(source, hue, 4));
    shot.cue(arrived, 'add', index);
    at += length * 0.62;
  });
}

/** A wave goes out, and pours the same amount into every target. */
function pay(shot: Shot, { source, targets, hue, start }: Act): void {
  shot.effect(start, strike * 2, burst(source, hue, 14, 3));
  targets.forEach((target, index) => {
    const poured = flight(undefined, source, target.cell, { hue });
    const arrived = shot.effect(start + index * gap, arc, poured);
    lockIn(shot, target, arrived);
    shot.cue(arrived, 'add', index);
  });
}

/** A bolt strikes each target in turn, and raises its value. */
function multiply(shot: Shot, { source, targets, hue, start }: Act): void {
  const turn = Math.max(gap, strike * Math.min(1, 4 / targets.length));
  targets.forEach((target, index) => {
    const at = start + index * turn;
    shot.effect(at, strike, bolt(source, target.cell, hue));
    shot.cue(at, ZAP, index);
    lockIn(shot, target, at + strike * 0.2);
  });
}

/** A steady ray holds each jackpot coin while it turns into the next tier. */
function upgrade(shot: Shot, { source, targets, hue, start }: Act): void {
  targets.forEach((target, index) => {
    const at = start + index * strike;
    shot.effect(at, strike * 2, ray(source, target.cell, hue));
    shot.cue(at + strike, FLIP, index);
    shot.pulse(target.next, flip(shot, target, at + strike), 1.25, strike);
  });
}

/** New coins are thrown from the source into their cells, and reset the counter. */
function spawn(shot: Shot, { event, source, targets, hue, start }: Act): void {
  targets.forEach(({ cell, next }, index) => {
    const at = start + index * gap * 2.5;
    Object.assign(next, { ...source, scale: 0.3 });
    shot.set(next, { alpha: 1 }, at);
    shot.effect(at, strike, burst(source, hue, 6));
    shot.tween(next, { scale: 1 }, shot.tween(next, { scale: 1.4 }, at, arc / 2), arc / 2, 'power1.in');
    const landed = shot.tween(next, cell, at, arc, 'sine.inOut');
    shot.effect(landed, TIMINGS.sparks, burst(cell, hue, 6));
    shot.cue(landed, LOCK, index);
  });
  if (targets.length > 0) resetCounter(shot, source, event.left, shot.end - TIMINGS.sparks / 2);
}

const ACTS: Record<EventOf<'effect'>['kind'], (shot: Shot, act: Act) => void> = {
  collector: collect,
  payer: pay,
  multiplier: multiply,
  upgrader: upgrade,
  spawner: spawn,
};

/** The acting coin wakes under its name, with its targets lit, and then does its own thing. */
export function showEffect(shot: Shot, event: EventOf<'effect'>): void {
  const { kind, source, coins } = event;
  const [actor] = shot.piecesAt([source]);
  if (!actor) throw new Error(`The ${kind} lies off the board.`);
  // Its power stands on the coin itself, so no label need cross the others' values.
  actor.power = event.power;
  const changes = prepare(shot, coins);
  const hue = tintOf(COIN_LOOKS[kind].color);
  spotlight(shot, [source, ...coins], 0);
  shot.cue(0, 'fly');
  shot.tween(actor, { scale: 1.35 }, 0, wake / 2, 'back.out(2)');
  shot.effect(0, wake, burst(source, hue, 8, 1.3));
  shot.effect(
    0,
    wake * 1.8,
    caption((text) => words(text).coins[kind], source, hue),
  );

  const targets = changes.filter(({ cell }) => !includes([source], cell));
  ACTS[kind](shot, { event, source, actor, targets, hue, start: wake });

  const done = shot.end;
  const settled = shot.tween(actor, { scale: 1 }, done, rest / 2, 'sine.inOut');
  for (const own of changes) if (!targets.includes(own)) swap(shot, own, settled);
  addUp(shot, targets, 0);
  updateMeters(shot, Math.max(wake, ...targets.map(({ at = 0 }) => at + 1)));
  spotlight(shot, [], done);
}
