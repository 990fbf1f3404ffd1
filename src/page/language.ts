import * as z from 'zod/mini';
import { storedValue } from '../backends/remote/stored-value.ts';

const chosen = storedValue(() => localStorage, 'reelwright.language', z.string());

/** The URL's language, or else the one last picked, or else the browser's. */
export function wantedLanguage(query: URLSearchParams): string {
  return query.get('lang') ?? chosen.read() ?? navigator.language;
}

export function rememberPickedLanguage(): void {
  addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hreflang) chosen.write(target.hreflang);
  });
}
