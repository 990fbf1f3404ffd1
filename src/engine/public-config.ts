import type { Figures } from './config/records-schema.ts';
import {
  type PublicConfig,
  type PublicFigures,
  type PublicMode,
  type PublicSymbol,
  publicName,
} from './config-schema.ts';
import { isOnlyFeature, UNUSED } from './format-1.ts';
import type { Game } from './game.ts';
import { type BetMode, modesOf } from './modes.ts';
import { statedUnit } from './money.ts';
import { paysInBets, paytable, unitOf } from './paytable.ts';
import { rulesOf, variantsOf } from './registry.ts';

export type * from './config-schema.ts';

export function publicConfig(game: Game): PublicConfig {
  const during = [...variantsOf(game.math)].map(([name, math]) => {
    const { symbols, jackpot_symbols, jackpot_payouts, scatter_symbols, scatter_payouts, features } =
      configOf({ ...game, math });
    const scatters = {
      jackpot_symbols,
      jackpot_payouts,
      scatter_symbols,
      ...(scatter_payouts && { scatter_payouts }),
    };
    return [publicName(name), { symbols, ...scatters, features }] as const;
  });
  return { ...configOf(game), ...(during.length > 0 && { during: Object.fromEntries(during) }) };
}

function configOf(game: Game): PublicConfig {
  const { math, theme } = game;
  const mechanics = rulesOf(math);
  const table = paytable(math);
  const unit = unitOf(math);
  // A client loads the mechanics that the config names, so one that has nothing to tell is still there, as `true`.
  const parts = mechanics
    .filter(({ name, publicPart, amendConfig }) => publicPart || !(amendConfig || name === math.pay))
    .map(({ name, publicPart }) => [publicName(name), publicPart ? publicPart.of(math) : true] as const)
    .filter(([, part]) => part !== undefined);
  const config: PublicConfig = {
    format: 1,
    ...statedUnit(unit),
    game_id: game.id,
    title: theme.title ?? game.id,
    math_hash: game.mathHash,
    file_hash: game.fileHash,
    board: math.board,
    pay: math.pay,
    ...UNUSED.beforeSymbols,
    symbols: table.map(({ id, wild = false, pays }) => ({
      id,
      name: (theme.symbols && Object.hasOwn(theme.symbols, id) && theme.symbols[id]?.name) || id,
      ...translatedNames(theme, id),
      wild,
      pays: paysInBets(pays, unit),
    })),
    ...UNUSED.afterSymbols,
    scatter_symbols: table.filter(({ scatter }) => scatter).map(({ id }) => id),
    features: { ...UNUSED.features, ...Object.fromEntries(parts) },
    modes: modesOf(math).map((mode) => publicMode(game, mode)),
    max_win: math.cap,
    reels: math.reels,
  };
  return mechanics.reduce((amended, each) => each.amendConfig?.(amended, math) ?? amended, config);
}

function publicMode(
  { math, theme, figures }: Game,
  { mode: name, cost, feature, spins, reels }: BetMode,
): PublicMode {
  const title = theme.modes?.[name]?.title;
  const titles = Object.entries(theme.translations ?? {}).flatMap(([language, { modes }]) =>
    modes?.[name] ? [[language, modes[name]]] : [],
  );
  const isPlain = name === 'base' || (!math.modes && isOnlyFeature(math, feature));
  return {
    name,
    cost,
    ...(!isPlain && (feature === undefined ? { kind: 'ante' } : { kind: 'buy', feature })),
    ...(spins && { spins }),
    ...(reels && { reels }),
    ...(title && { title }),
    ...(titles.length > 0 && { titles: Object.fromEntries(titles) }),
    figures: publicFigures(figures[name]),
  };
}

function translatedNames({ translations = {} }: Game['theme'], id: string): Pick<PublicSymbol, 'names'> {
  const names = Object.entries(translations).flatMap(([language, { symbols = {} }]) =>
    Object.entries(symbols).flatMap(([symbol, name]) => (symbol === id ? [[language, name]] : [])),
  );
  return names.length > 0 ? { names: Object.fromEntries(names) } : {};
}

function publicFigures(figures: Figures | undefined): PublicFigures | null {
  if (!figures) return null;
  return {
    method: figures.method,
    rtp: figures.rtp,
    standard_error: figures.standardError,
    hit_rate: figures.hitRate,
    feature_rate: figures.featureRate,
    max_win: figures.maxWin,
    max_win_rate: figures.maxWinRate,
  };
}
