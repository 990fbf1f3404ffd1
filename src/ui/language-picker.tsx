import type { JSX } from 'preact';
import type { Words } from '../text/en.ts';
import { LANGUAGES } from '../text/languages.ts';
import { languageLink } from './links.ts';

/** Links to this page in each language. The page remembers the one that is followed, by its `hreflang`. */
export function LanguagePicker({ words }: { words: Words }): JSX.Element {
  return (
    <nav class="options languages" aria-label={words.menu.language}>
      {Object.entries(LANGUAGES).map(([code, { name }]) => (
        <a
          key={code}
          class="pill"
          lang={code}
          hreflang={code}
          href={languageLink(code)}
          aria-current={code === words.language}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
