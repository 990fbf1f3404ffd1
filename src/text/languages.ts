import { en, type Words } from './en.ts';

/** Each under its own name. All but English load on demand. */
export const LANGUAGES = {
  en: { name: 'English', load: async () => en },
  de: { name: 'Deutsch', load: async () => (await import('./de.ts')).de },
  es: { name: 'Español', load: async () => (await import('./es.ts')).es },
} satisfies Record<string, { name: string; load(): Promise<Words> }>;

export type Language = keyof typeof LANGUAGES;

function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/** The language for a tag such as "de-AT", and the locale for its numbers. Any other tag gets English for both. */
export function chooseLanguage(tag: string): { language: Language; locale: string } {
  try {
    const { language, region } = new Intl.Locale(tag.replace('_', '-'));
    if (isLanguage(language)) return { language, locale: region ? `${language}-${region}` : language };
  } catch {
    // A malformed tag is an unknown language like any other.
  }
  return { language: 'en', locale: 'en' };
}

/** English without the words of gambling. */
export async function loadSocial(): Promise<Words> {
  return (await import('./social.ts')).socialWords;
}
