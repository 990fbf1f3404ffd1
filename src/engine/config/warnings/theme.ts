import type { Game } from '../../game.ts';
import { modesOf } from '../../modes.ts';
import type { Finding } from './finding.ts';

/** The languages that the page speaks. */
export const LANGUAGE_CODES = ['en', 'de', 'es'];

export function* themeFindings(game: Game): Generator<Finding> {
  const { theme, math } = game;
  for (const language of Object.keys(theme.translations ?? {})) {
    if (LANGUAGE_CODES.includes(language)) continue;
    yield {
      kind: 'unknown-language',
      file: 'theme.yaml',
      path: ['translations', language],
      cause: `the page has no language "${language}", so this is never shown. Remove it, or use one of ${LANGUAGE_CODES.join(', ')}`,
    };
  }
  yield* titleFindings(game);
  const known = Object.keys(math.symbols);
  const tables = [
    { path: ['symbols'], symbols: theme.symbols },
    ...Object.entries(theme.translations ?? {}).map(([language, { symbols }]) => ({
      path: ['translations', language, 'symbols'],
      symbols,
    })),
  ];
  for (const { path, symbols = {} } of tables) {
    for (const id of Object.keys(symbols)) {
      if (known.includes(id)) continue;
      yield {
        kind: 'unknown-symbol',
        file: 'theme.yaml',
        path: [...path, id],
        cause: `math.yaml has no symbol "${id}", so this is never shown. Remove it, or use one of ${known.join(', ')}`,
      };
    }
  }
}

function* titleFindings({ theme, math }: Game): Generator<Finding> {
  const known = modesOf(math)
    .slice(1)
    .map(({ mode }) => mode);
  const tables = [
    { path: ['modes'], modes: theme.modes },
    ...Object.entries(theme.translations ?? {}).map(([language, { modes }]) => ({
      path: ['translations', language, 'modes'],
      modes,
    })),
  ];
  for (const { path, modes = {} } of tables) {
    for (const name of Object.keys(modes).filter((each) => !known.includes(each))) {
      const others = known.length > 0 ? `, or use one of ${known.join(', ')}` : '';
      const cause = `math.yaml has no mode "${name}", so this is never shown. Remove it${others}`;
      yield { kind: 'unknown-mode', file: 'theme.yaml', path: [...path, name], cause };
    }
  }
}
