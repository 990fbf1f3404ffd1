import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { MechanicStage } from '../../mechanic/client/stage-parts.ts';
import type { Scene } from '../scene.ts';
import type { Brush } from './brush.ts';

/** Lets each of the game's mechanics paint at one depth. */
export function paintMechanics(
  brush: Brush,
  scene: Scene,
  depth: keyof NonNullable<MechanicStage['paint']>,
): void {
  const { stages } = mechanicsOf(brush.config);
  for (let index = 0; index < stages.length; index++) stages[index]?.paint?.[depth]?.(brush, scene);
}

export function paintOutlines(brush: Brush, { outlines }: Scene): void {
  const { wins } = mechanicsOf(brush.config);
  for (const outline of outlines)
    if (outline.alpha > 0 && outline.reach > 0) wins.get(outline.win.type)?.paint?.(brush, outline);
}
