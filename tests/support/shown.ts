import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { artworkOf } from '../../src/skin/artwork.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { rulesIn } from '../../src/text/all-rules.ts';
import { en } from '../../src/text/en.ts';
import { numbers } from '../../src/text/numbers.ts';
import { HelpPage } from '../../src/ui/help/help.tsx';
import { helpPartsOf } from '../../src/ui/help/load-help.ts';
import { spokenResult } from '../../src/ui/spoken.ts';
import { painter, showingOf } from './easel.ts';

const BET = 1e6;
const MOST_DEALT = 5000;
const textIn = (words) => ({ ...words, ...numbers(words.language, 'XXX'), ...rulesIn(words) });

const landsOnZero = ({ events }) => events[0].stops.every((stop) => stop === 0);

/**
 * The first round of a game that `fits`, as the stage and a screen reader show it at a bet of 1.00. By default that is
 * one that lands on stop 0 of every reel.
 */
export function shownRound(game, { fits = landsOnZero, mode = 'base', ...options } = {}) {
  const config = publicConfig(game);
  const deal = seededDealer(game, 1);
  let round = deal(mode);
  for (let left = MOST_DEALT; !fits(round); round = deal(mode))
    if (left-- === 0) throw new Error('No round fits.');
  const showing = showingOf(config, round);
  const cursorOf = (type, nth = 0) =>
    round.events.indexOf(round.events.filter((each) => each.type === type)[nth]);
  const paint = painter(game);
  return {
    round,
    viewAfter: (...event) => showing.views[cursorOf(...event) + 1],
    shot: (...event) => shotFor(config, showing, cursorOf(...event), options),
    /** A frame every 20 ms, with the words on it. */
    *frames(shot) {
      for (let time = 0; time <= shot.duration; time += 20) {
        const frame = paint(shot, time);
        yield { ...frame, time, words: frame.marks.flatMap(({ texture }) => texture.phrase ?? []) };
      }
    },
    spoken(type, words = en) {
      const cursor = cursorOf(type);
      return spokenResult(
        { config, showing, cursor, view: showing.views[cursor], viewBet: BET },
        textIn(words),
      );
    },
  };
}

/** A game's help as plain text. */
export const helpText = (game, words = en) => helpOfConfig(publicConfig(game), words, game.theme);

export async function helpOfConfig(config, words = en, theme = { format: 1 }) {
  const page = h(HelpPage, {
    config,
    bet: BET,
    switches: {},
    remote: false,
    page: {},
    artwork: artworkOf({ id: config.game_id, theme, art: [] }),
    text: textIn(words),
    mechanics: await helpPartsOf(config),
  });
  return renderToString(page)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
}
