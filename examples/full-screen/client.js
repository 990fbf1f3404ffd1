import {
  announce,
  burst,
  credit,
  defineMechanicClient,
  flight,
  nameOf,
  shake,
} from 'reelwright/mechanic/client';
import words from './words.js';

const FANFARE = { name: 'fullScreen', topLevel: 0, voices: [{ play: 'bell', notes: '1 3 5 8' }] };
const STEP = 110;

/** A wave runs across the board from corner to corner. Then a banner gives the factor, which flies to the win. */
function showFullScreen(shot, { symbol, factor }) {
  for (const piece of shot.scene.pieces.flat()) {
    const at = (piece.col + piece.row) * STEP;
    shot.act([piece], 'win', at, 600);
    shot.effect(at, 600, burst(piece, { symbol }));
    shot.cue(at, 'land', piece.col + piece.row);
  }
  const waved = shot.end;
  shot.cue(waved, FANFARE);
  shot.effect(waved, 400, shake(0.5));
  const announced = announce(shot, waved, 1500, ({ text }) => ({
    cell: { symbol },
    title: words(text).title,
    reading: { factor },
  }));
  credit(shot, shot.effect(announced, 400, flight({ factor }, 'board', 'plaque')));
}

function explain({ config, text, artwork }) {
  const { symbols, multiplier } = config.features.full_screen;
  const names = text.either(symbols.map((id) => nameOf(config, id)));
  return [
    {
      title: words(text).title,
      pictures: symbols.map((id) => ({ src: artwork.symbol(id) })),
      paragraphs: [words(text).rule(names, text.factor(multiplier))],
    },
  ];
}

export default defineMechanicClient({
  name: 'fullScreen',
  events: {
    fullScreen: {
      kind: 'win',
      fold: (_view, { spinWin, total }) => ({ spinWin, total }),
      shot: showFullScreen,
      speak: ({ symbol, factor }, { config, text }) =>
        words(text).spoken(nameOf(config, symbol), text.factor(factor)),
    },
  },
  help: { features: explain },
});
