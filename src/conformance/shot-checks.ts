import { restingShot } from '../stage/shots/shot-for.ts';
import { easel } from './easel.ts';
import { expectSame, inPlace } from './failures.ts';
import { type Moment, momentsOf } from './moments.ts';
import type { Subject } from './subject.ts';

const FRACTIONS = [0.15, 0.5, 0.85];
/** How many frames a shot is played in. */
const FRAMES = 20;

function described(mark: string): string {
  const [layer, ...parts] = mark.split(' ');
  const [rotation, x, y, w, h, alpha, tint] = parts.splice(-7);
  const color = Number(tint).toString(16).padStart(6, '0');
  return `"${parts.join(' ').trim()}" (layer ${layer}, at ${x},${y}, size ${w}×${h}, alpha ${alpha}, tint #${color}, rotation ${rotation})`;
}

function expectSamePicture(one: string[], other: string[], names: [string, string], remedy: string): void {
  if (one.join() === other.join()) return;
  const onlyIn = (marks: string[], others: string[]): string => {
    const left = [...others];
    const extra = marks.filter((mark) => !left.includes(mark) || !left.splice(left.indexOf(mark), 1));
    if (extra[0] === undefined) return 'nothing';
    return described(extra[0]) + (extra.length > 1 ? ` and ${extra.length - 1} more` : '');
  };
  throw new Error(
    `only ${names[0]} draws ${onlyIn(one, other)}, and only ${names[1]} draws ${onlyIn(other, one)}. ${remedy}`,
  );
}

function checkMeter({ event, before, after }: Moment): void {
  if (event.type !== 'end' || before.total === after.total) return;
  throw new Error(
    `the round pays ${after.total}, and its events add up to ${before.total}. Record each amount in an event, and fold its "total".`,
  );
}

export function checkShotEnds({ games }: Subject): void {
  for (const each of games) {
    const paint = easel(each.game);
    for (const moment of momentsOf(each)) {
      inPlace(moment.place, () => checkMeter(moment));
      for (const reducedMotion of [false, true]) {
        inPlace(`${moment.place}${reducedMotion ? ' with reduced motion' : ''}`, () => {
          const shot = moment.shot(reducedMotion);
          const last = paint(shot, shot.duration);
          const meters = [{ meter: shot.win }, { meter: moment.after.shown.meter }] as const;
          expectSame(...meters, 'at the end of the shot and in the next view', 'End the shot with credit().');
          expectSamePicture(
            last,
            paint(restingShot(each.config, moment.after, { reducedMotion })),
            ['the end of the shot', 'the next view'],
            'Bring the scene to what "fold" returns, and the meters with credit().',
          );
        });
      }
    }
  }
}

export function checkSeeking({ games }: Subject): void {
  const remedy = 'A picture must depend on the view, the event and the time alone.';
  for (const each of games) {
    const paint = easel(each.game);
    const played = momentsOf(each).map((moment) =>
      inPlace(moment.place, () => {
        const shot = moment.shot();
        const frames = FRACTIONS.map((fraction) => {
          const time = shot.duration * fraction;
          const step = shot.duration / FRAMES;
          while (shot.time + step < time) shot.advanceTo(shot.time + step);
          return { time, picture: paint(shot, time) };
        });
        return { moment, frames };
      }),
    );
    for (const { moment, frames } of played.toReversed()) {
      inPlace(moment.place, () =>
        expectSame(moment.after, moment.refold() ?? {}, 'folded twice', 'A "fold" must keep no state.'),
      );
      for (const { time, picture } of frames.toReversed()) {
        inPlace(`${moment.place} at ${Math.round(time)} ms`, () => {
          const broken = picture.find((mark) => /\bNaN\b/.test(mark));
          if (broken) throw new Error(`it draws ${described(broken)}.`);
          expectSamePicture(
            picture,
            paint(moment.shot(), time),
            ['playing forwards', 'seeking back'],
            remedy,
          );
        });
      }
    }
  }
}
