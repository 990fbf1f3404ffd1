import { rules as de } from './de-rules.ts';
import type { Words } from './en.ts';
import { rules as en, type Rules } from './en-rules.ts';
import { rules as es } from './es-rules.ts';
import { chooseLanguage, type Language } from './languages.ts';
import { reworded } from './reworded.ts';

const RULES: Record<Language, Rules> = { en, de, es };

/** The help's words. They load with the help, once the game is playable. */
export function rulesIn({ language, relay }: Pick<Words, 'language' | 'relay'>): Rules {
  return reworded(RULES[chooseLanguage(language).language], relay);
}
