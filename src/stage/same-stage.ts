import { mechanicsOfConfig } from '../engine/mechanics-of-config.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { symbolStyle } from '../mechanic/client/registry.ts';
import { shapeOf } from './layout.ts';
import { mechanicArt } from './textures/art-lists.ts';

/** What a stage fixes when it opens: the board, the room kept for meters, and the pictures. */
function fixedParts(config: PublicConfig): string {
  const art = [false, true].flatMap((deferred) => mechanicArt(config, deferred).map(({ name }) => name));
  const symbols = config.symbols.map(({ id }) => `${id} ${symbolStyle(config, id).isValued}`);
  return JSON.stringify([shapeOf(config), art.sort(), symbols.sort()]);
}

/** Whether a stage that was opened for one config can go on with another. */
export function isSameStage(opened: PublicConfig, next: PublicConfig): boolean {
  const mechanics = (config: PublicConfig): string => String(mechanicsOfConfig(config).sort());
  return mechanics(opened) === mechanics(next) && fixedParts(opened) === fixedParts(next);
}
