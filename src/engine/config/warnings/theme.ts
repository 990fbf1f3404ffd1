import type { Game } from '../../game.ts';
import type { Finding } from './finding.ts';

export function* themeFindings({ theme, math }: Game): Generator<Finding> {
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
