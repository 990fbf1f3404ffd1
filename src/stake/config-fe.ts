import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { configSchema } from '../engine/config-schema.ts';
import type { Strips } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { cellsOf } from '../engine/heights.ts';
import type { PublicConfig, PublicPays, PublicSymbol } from '../engine/public-config.ts';
import { foreignModes } from './modes.ts';
import { possibleMechanics } from './needed-mechanics.ts';
import { readJson } from './read-json.ts';

const strips = z.array(z.array(z.object({ name: z.string() })));

const configFeSchema = z.object({
  gameID: z.string(),
  gameName: z.optional(z.string()),
  numReels: z.int(),
  numRows: z.array(z.int()),
  betModes: z.record(
    z.string(),
    z.object({
      cost: z.number(),
      buyBonus: z.optional(z.boolean()),
      rtp: z.optional(z.number()),
      max_win: z.number(),
    }),
  ),
  symbols: z.array(
    z.record(
      z.string(),
      z.object({
        paytable: z.nullish(z.array(z.record(z.string(), z.number()))),
        special_properties: z.nullish(z.array(z.string())),
      }),
    ),
  ),
  paylines: z.nullish(z.record(z.string(), z.array(z.int()))),
  paddingReels: z.nullish(z.object({ basegame: z.optional(strips), freegame: z.optional(strips) })),
});

export type ConfigFe = z.infer<typeof configFeSchema>;

/** The SDK lists every count. Ours lists a count only where the pay changes, and none that the board cannot hold. */
function payBands(paytable: readonly PublicPays[], cells: number): PublicPays {
  const rising = paytable.flatMap(Object.entries).sort(([a], [b]) => Number(a) - Number(b));
  return Object.fromEntries(
    rising.filter(([count, pay], index) => Number(count) <= cells && pay !== rising[index - 1]?.[1]),
  );
}

export function fromConfigFe(fe: ConfigFe): PublicConfig {
  const { gameID, numReels: reels, numRows, paylines, paddingReels } = fe;
  if (numRows.length !== reels)
    throw new GameError(`The game has ${reels} reels, but "numRows" lists ${numRows.length}.`);
  const rows = Math.max(0, ...numRows);
  const board = { reels, rows, ...(numRows.some((each) => each !== rows) && { heights: numRows }) };
  const entries = fe.symbols.flatMap((symbol) => Object.entries(symbol));
  const having = (property: string): string[] =>
    entries.flatMap(([id, each]) => (each.special_properties?.includes(property) ? [id] : []));
  const lines = Object.values(paylines ?? {});
  const best = ({ pays }: PublicSymbol): number => Math.max(0, ...Object.values(pays));
  const symbols = entries
    .map(([id, { paytable }]) => ({
      id,
      name: id,
      wild: having('wild').includes(id),
      pays: payBands(paytable ?? [], cellsOf(board)),
    }))
    .sort((a, b) => best(b) - best(a) || (a.id < b.id ? -1 : 1));
  const names = (set: z.infer<typeof strips>): Strips => set.map((strip) => strip.map(({ name }) => name));
  const counts = entries
    .flatMap(([, { paytable }]) => (paytable ?? []).flatMap(Object.entries))
    .flatMap(([count, pay]) => (pay > 0 ? Math.min(Number(count), cellsOf(board)) : []));
  const mostCounted = counts.length > 0 ? counts.reduce((most, count) => Math.max(most, count)) : undefined;
  const countsPastReels = mostCounted === undefined ? undefined : mostCounted > reels;
  const [hasLines, hasWild, [prize]] = [lines.length > 0, having('wild').length > 0, having('prize')];
  const modes = foreignModes(fe.betModes);
  const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify(fe))));

  const { data, error } = configSchema().safeParse({
    format: 1,
    game_id: gameID,
    title: fe.gameName ?? gameID,
    math_hash: hash,
    file_hash: hash,
    board,
    // Until books have shown more, these two set only the look and pace of wins. The help goes by neither.
    pay: hasLines ? 'lines' : 'anywhere',
    features: { tumble: !hasLines && countsPastReels !== false },
    lines,
    symbols,
    jackpot_symbols: [],
    jackpot_payouts: {},
    scatter_symbols: having('scatter'),
    modes: modes.offered,
    max_win: modes.maxWin,
    reels: {
      base: paddingReels?.basegame
        ? names(paddingReels.basegame)
        : numRows.map(() => symbols.flatMap(({ id }) => (id === prize ? [] : id))),
      ...(paddingReels?.freegame && { free: names(paddingReels.freegame) }),
    },
    foreign: {
      modes: modes.theirs,
      scatter: having('scatter')[0],
      multipliers: having('multiplier'),
      prize,
      most_counted: mostCounted,
      mechanics: possibleMechanics({ hasLines, hasWild, hasPrize: prize !== undefined, countsPastReels }),
      running_multiplier: true,
    },
  } satisfies PublicConfig);
  if (error) throw new GameError(`The game's ${error.issues[0]?.path.join('.')} is past what can be shown.`);
  return data;
}

/** math-sdk's `config_fe`, or a public config of ours. */
export function readConfig(file: string, text: string): PublicConfig {
  const isOurs = 'game_id' in readJson(file, text, z.looseObject({}));
  return isOurs ? readJson(file, text, configSchema()) : fromConfigFe(readJson(file, text, configFeSchema));
}
