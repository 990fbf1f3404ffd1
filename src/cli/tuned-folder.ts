import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isScalar, parseDocument } from 'yaml';
import type { GameMath, Strips } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';

/** Makes the folder now, so that a path that cannot be used fails before the work and not after it. */
export function claimFolder(out: string): void {
  mkdirSync(out, { recursive: true });
  if (readdirSync(out).length > 0) {
    throw new GameError(`${out} is not empty, and tuning overwrites nothing. Give --out a new folder.`);
  }
}

/** Writes a whole game folder: that of `source`, with the strips and buy cost of `math`. */
export function writeTunedFolder(source: string, out: string, math: GameMath): void {
  for (const name of ['theme.yaml', 'art']) {
    if (existsSync(join(source, name))) cpSync(join(source, name), join(out, name), { recursive: true });
  }
  const write = (file: string, text: string): void => writeFileSync(join(out, file), text, { flag: 'wx' });
  write('math.yaml', withBuyCost(readFileSync(join(source, 'math.yaml'), 'utf8'), math));
  mkdirSync(join(out, 'reels'));
  write('reels/base.csv', toCsv(math.reels.base));
  if (math.reels.free) write('reels/free.csv', toCsv(math.reels.free));
}

/** Changes the number in place, which keeps the designer's comments and layout. */
function withBuyCost(yaml: string, { buy }: GameMath): string {
  if (!buy) return yaml;
  const document = parseDocument(yaml);
  const cost = document.getIn(['buy', 'cost'], true);
  if (isScalar(cost) && cost.range)
    return yaml.slice(0, cost.range[0]) + buy.cost + yaml.slice(cost.range[1]);
  document.set('buy', buy);
  return document.toString();
}

function toCsv(strips: Strips): string {
  const length = Math.max(...strips.map((strip) => strip.length));
  return Array.from({ length }, (_, stop) => `${strips.map((strip) => strip[stop] ?? '').join(',')}\n`).join(
    '',
  );
}
