import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Multipliers',
    rule: (name: string): string =>
      `Each ${name} lands with a value. When a winning spin is over, the values on the reels are added, and the spin’s win is multiplied by their sum.`,
    values: 'Possible values',
    freeValues: 'Possible values in free spins',
    wildOnLines: (name: string): string =>
      `${name} can carry a multiplier. Those in one line win are added, and multiply that win.`,
    wild: (name: string): string =>
      `${name} can carry a multiplier, which raises the wins that it is part of.`,
  },
  de: {
    title: 'Multiplikatoren',
    rule: (name) =>
      `Das Symbol ${name} landet mit einem Wert. Am Ende einer Drehung mit Gewinn werden alle Werte auf den Walzen addiert, und der Gewinn wird mit der Summe multipliziert.`,
    values: 'Mögliche Werte',
    freeValues: 'Mögliche Werte in Freispielen',
    wildOnLines: (name) =>
      `${name} kann einen Multiplikator tragen. Die Multiplikatoren eines Liniengewinns werden addiert und vervielfachen ihn.`,
    wild: (name) =>
      `${name} kann einen Multiplikator tragen, der die Gewinne erhöht, an denen das Symbol beteiligt ist.`,
  },
  es: {
    title: 'Multiplicadores',
    rule: (name) =>
      `Cada símbolo ${name} cae con un valor. Al terminar un giro con premio se suman los valores de los rodillos, y el premio se multiplica por esa suma.`,
    values: 'Valores posibles',
    freeValues: 'Valores posibles en los giros gratis',
    wildOnLines: (name) =>
      `${name} puede llevar un multiplicador. Los de un mismo premio de línea se suman y lo multiplican.`,
    wild: (name) => `${name} puede llevar un multiplicador, que aumenta los premios de los que forma parte.`,
  },
});
