// A plug-in's client, as its author would write it: plain JavaScript with one import.
import {
  announce,
  credit,
  defineMechanicClient,
  defineWords,
  flight,
  nameOf,
} from 'reelwright/mechanic/client';

const words = defineWords({
  en: {
    title: 'Full screen',
    rule: (names, factor) => `A screen full of ${names} pays ${factor} its line wins.`,
    spoken: (name, factor) => `A full screen of ${name}: ${factor}.`,
  },
  de: {
    title: 'Vollbild',
    rule: (names, factor) => `Ein Vollbild aus ${names} zahlt ${factor} seine Liniengewinne.`,
    spoken: (name, factor) => `Ein Vollbild aus ${name}: ${factor}.`,
  },
  es: {
    title: 'Pantalla llena',
    rule: (names, factor) => `Una pantalla llena de ${names} paga ${factor} sus premios de línea.`,
    spoken: (name, factor) => `Pantalla llena de ${name}: ${factor}.`,
  },
});

const FANFARE = { name: 'fullScreen', topLevel: 0, voices: [{ play: 'bell', notes: '1 3 5 8' }] };

function showFullScreen(shot, { symbol, factor }) {
  shot.cue(0, FANFARE);
  const acted = shot.act(shot.scene.pieces.flat(), 'win', 0, 700);
  const announced = announce(shot, acted, 1400, ({ text }) => ({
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
      paragraphs: [words(text).rule(names, text.times(multiplier))],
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
