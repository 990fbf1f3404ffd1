import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Scatters in tumbles',
    rule: 'Scatters are counted as the reels land, and again after each tumble. If there are enough to win, they burst like any win, and a tumble follows. Otherwise they stay. Scatters can win more than once in a spin.',
    spins: 'All the free spins that one spin awards are added up. They are played after its last tumble.',
  },
  de: {
    title: 'Scatter in Kaskaden',
    rule: 'Scatter werden gezählt, wenn die Walzen halten, und erneut nach jeder Kaskade. Reichen sie für einen Gewinn, zerspringen sie wie alle Gewinnsymbole, und eine Kaskade folgt. Sonst bleiben sie stehen. Scatter können in einer Drehung mehrmals gewinnen.',
    spins:
      'Alle Freispiele aus einer Drehung werden addiert. Sie werden nach deren letzter Kaskade gespielt.',
  },
  es: {
    title: 'Scatters en las cascadas',
    rule: 'Los scatters se cuentan al pararse los rodillos, y de nuevo tras cada cascada. Si bastan para ganar, estallan como cualquier premio y sigue una cascada. Si no, se quedan. Los scatters pueden ganar más de una vez en un giro.',
    spins: 'Todos los giros gratis que otorga un giro se suman. Se juegan tras su última cascada.',
  },
});
