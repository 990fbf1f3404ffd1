import type { Pose as PoseName } from '../../engine/config/motion-schema.ts';
import { easeIn, easeInOut, easeOut, within } from '../effects/curves.ts';

/** How a picture lies in its cell. The shifts are in symbols, and the turn in radians. */
export interface Pose {
  x: number;
  y: number;
  /** A shift down in rows, which need not be square. */
  rows: number;
  wide: number;
  tall: number;
  turn: number;
}

/** Adds to a pose. `progress` runs from 0 to 1, and at both ends nothing is added. */
export type Move = (pose: Pose, progress: number) => void;

const { PI, sin, cos, abs } = Math;

/** Rises quickly, holds, and falls. */
export function swellOf(progress: number): number {
  return Math.min(easeOut(within(progress, 0, 0.22)), easeOut(within(1 - progress, 0, 0.3)));
}

function grow(pose: Pose, share: number): void {
  pose.wide *= 1 + share;
  pose.tall *= 1 + share;
}

/** Flattens it onto its foot. */
export function squash(pose: Pose, share: number): void {
  pose.wide *= 1 + share * 0.7;
  pose.tall *= 1 - share;
  pose.y += share * 0.42;
}

/** Turns it about a point so far below its centre. */
function hinge(pose: Pose, angle: number, below: number): void {
  pose.turn += angle;
  pose.x += below * sin(angle);
  pose.y += below * (1 - cos(angle));
}

/** Goes slowly back to -1, shoots to 1, and returns. */
function blow(progress: number): number {
  return (
    2 * easeIn(within(progress, 0.36, 0.48)) -
    easeOut(within(progress, 0, 0.36)) -
    easeInOut(within(progress, 0.6, 1))
  );
}

export const POSES: Record<PoseName, Move> = {
  swell: (pose, at) => grow(pose, 0.2 * swellOf(at)),
  bounce(pose, at) {
    const hop = abs(sin(2 * PI * at));
    pose.y -= hop * (at < 0.5 ? 0.2 : 0.11);
    squash(pose, 0.2 * sin(PI * at) * (1 - hop) ** 3 - 0.06 * hop);
    grow(pose, 0.08 * swellOf(at));
  },
  swing(pose, at) {
    hinge(pose, 0.5 * sin(5 * PI * at) * sin(PI * at ** 0.6), -0.36);
    grow(pose, 0.08 * swellOf(at));
  },
  wobble(pose, at) {
    squash(pose, 0.19 * sin(6 * PI * at) * sin(PI * at ** 0.55));
    grow(pose, 0.1 * swellOf(at));
  },
  beat: (pose, at) => grow(pose, 0.07 * swellOf(at) + 0.2 * sin(2 * PI * at) ** 4),
  turn(pose, at) {
    pose.turn += PI * (easeInOut(within(at, 0, 0.42)) + easeInOut(within(at, 0.62, 1)));
    grow(pose, 0.12 * swellOf(at));
  },
  flip(pose, at) {
    pose.wide *= Math.max(0.06, abs(cos(2 * PI * easeOut(at))));
    pose.y -= 0.08 * sin(PI * at);
    grow(pose, 0.14 * swellOf(at));
  },
  spin(pose, at) {
    pose.turn += 2 * PI * easeInOut(at);
    grow(pose, 0.12 * swellOf(at));
  },
  float(pose, at) {
    pose.y -= 0.12 * swellOf(at);
    pose.turn += 0.17 * sin(2 * PI * at) * sin(PI * at);
    grow(pose, 0.15 * swellOf(at));
  },
  shake(pose, at) {
    pose.x += 0.03 * sin(14 * PI * at) * swellOf(at);
    pose.turn += 0.07 * sin(10 * PI * at) * swellOf(at);
  },
  strike(pose, at) {
    hinge(pose, 0.6 * blow(at), 0.3);
    grow(pose, 0.1 * swellOf(at));
  },
  thrust(pose, at) {
    pose.x += 0.15 * blow(at);
    pose.y -= 0.15 * blow(at);
    grow(pose, 0.1 * swellOf(at));
  },
  slam(pose, at) {
    grow(pose, 0.28 * (easeOut(within(at, 0, 0.2)) - easeIn(within(at, 0.2, 0.45))));
    squash(pose, 0.12 * sin(2 * PI * within(at, 0.45, 1)) * (1 - within(at, 0.45, 1)) * 1.6);
  },
};
