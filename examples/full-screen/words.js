import { defineWords } from 'reelwright/mechanic/client';

export default defineWords({
  en: {
    title: 'Full screen',
    rule: (names, factor) =>
      `When every place on the reels shows the same symbol, and it is ${names}, the line wins of that spin are multiplied ${factor}.`,
    spoken: (name, factor) => `A full screen of ${name}: ${factor}.`,
  },
  de: {
    title: 'Vollbild',
    rule: (names, factor) =>
      `Zeigen alle Felder dasselbe Symbol, und zwar ${names}, zählen die Liniengewinne dieser Drehung ${factor}.`,
    spoken: (name, factor) => `Ein Vollbild aus ${name}: ${factor}.`,
  },
  es: {
    title: 'Pantalla llena',
    rule: (names, factor) =>
      `Si todas las casillas muestran el mismo símbolo, y es ${names}, los premios de línea de ese giro se multiplican ${factor}.`,
    spoken: (name, factor) => `Pantalla llena de ${name}: ${factor}.`,
  },
});
