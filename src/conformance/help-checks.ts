import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Game } from '../engine/game.ts';
import { MONEY_UNIT } from '../engine/money.ts';
import { publicConfig } from '../engine/public-config.ts';
import type { MechanicHelp } from '../mechanic/client/help-parts.ts';
import { loaded } from '../mechanic/client/lazy.ts';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import { artworkOf } from '../skin/artwork.ts';
import { inLanguage } from '../store/symbols.ts';
import { rulesIn } from '../text/all-rules.ts';
import type { Words } from '../text/en.ts';
import { LANGUAGES } from '../text/languages.ts';
import { numbers } from '../text/numbers.ts';
import { HelpPage } from '../ui/help/help.tsx';
import { easel } from './easel.ts';
import { inPlace } from './failures.ts';
import { momentsOf } from './moments.ts';
import { isSet, type Option, optionsOf, variations } from './options.ts';
import type { Subject, TestGame } from './subject.ts';

/** One game's help in one language. `parts` are the mechanics' own, by name. */
interface Reader {
  each: TestGame;
  words: Words;
  parts: Map<string, MechanicHelp>;
}

async function readersOf({ games }: Subject): Promise<Reader[]> {
  const readers: Reader[] = [];
  for (const [code, language] of Object.entries(LANGUAGES)) {
    for (const each of games) {
      const parts = new Map<string, MechanicHelp>();
      for (const { name, words, help = {} } of mechanicsOf(each.config).clients) {
        await words?.load(code);
        parts.set(name, await loaded(help));
      }
      readers.push({ each, words: await language.load(), parts });
    }
  }
  return readers;
}

function helpOf(game: Game, words: Words, parts: Iterable<MechanicHelp>): string {
  const config = inLanguage(publicConfig(game), words.language);
  return renderToString(
    h(HelpPage, {
      config,
      bet: MONEY_UNIT,
      switches: {},
      remote: false,
      page: { social: false, onPlatform: false, replayOnly: false },
      artwork: artworkOf({ id: game.id, theme: game.theme, art: [] }),
      text: { ...words, ...numbers(words.language, 'XXX'), ...rulesIn(words) },
      mechanics: [...parts],
    }),
  );
}

/** What is left in a sentence when a word or a figure was missing. */
function expectWhole(what: string, said: string): void {
  const at = said.search(/\bundefined\b|\bUNDEFINED\b|\bNaN\b|\[object /);
  if (at >= 0) throw new Error(`${what} has "…${said.slice(Math.max(0, at - 40), at + 40)}…".`);
}

export async function checkWords(subject: Subject): Promise<void> {
  const { client } = subject;
  for (const { each, words, parts } of await readersOf(subject)) {
    const { game } = each;
    inPlace(`${game.id}, in "${words.language}"`, () => {
      const help = helpOf(game, words, parts.values());
      expectWhole('the help', help);
      const others = [...parts].flatMap(([name, part]) => (name === client.name ? [] : [part]));
      if (help === helpOf(game, words, others)) throw new Error('its "help" adds nothing to the page.');
    });
    const config = inLanguage(each.config, words.language);
    const text = { ...words, ...numbers(words.language, 'XXX') };
    const paint = easel(game, words);
    for (const { place, event, before, shot: makeShot } of momentsOf(each)) {
      inPlace(`${place}, in "${words.language}"`, () => {
        const speech = { config, text, view: before, money: text.money };
        const own = client.events[event.type];
        const said = [own?.speak(event, speech), client.status?.(speech), client.describeBoard?.(speech)];
        expectWhole('its speech', said.join(' '));
        if (!own) return;
        const shot = makeShot();
        expectWhole('its lettering', paint(shot, shot.duration / 2).join());
      });
    }
  }
}

function isExplained(option: Option, { each: { game }, words, parts }: Reader): boolean {
  const help = helpOf(game, words, parts.values());
  for (const math of variations(game.math, option)) {
    try {
      if (helpOf({ ...game, math }, words, parts.values()) !== help) return true;
    } catch {
      // The change has made a game that `faults` would refuse, which tells nothing.
    }
  }
  return false;
}

/** An option is explained if changing it changes the help, in each language. */
export async function checkOptions(subject: Subject): Promise<void> {
  const { mechanic, secret } = subject;
  const options = optionsOf(mechanic);
  const unknown = secret.find((path) => !options.has(path));
  if (unknown)
    throw new Error(`"${unknown}" in "secret" is no option. There are ${[...options.keys()].join(', ')}.`);

  const readers = await readersOf(subject);
  const faults = [...options].flatMap(([path, option]) => {
    const setting = readers.filter(({ each }) => isSet(each.game.math, option));
    if (setting.length === 0) return `No game sets ${path}. Add one that does.`;
    if (secret.includes(path)) return [];
    const lacking = Object.keys(LANGUAGES).filter(
      (code) => !setting.some((reader) => reader.words.language === code && isExplained(option, reader)),
    );
    if (lacking.length === 0) return [];
    return `The help (${lacking.join(', ')}) stays the same when ${path} changes. Explain it, or list it in "secret".`;
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
