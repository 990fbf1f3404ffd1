import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Multiplier ladder',
    rule: 'The ladder above the reels multiplies each win. Every spin starts on its first step, and each tumble takes it up by one. It stays on the last step until the spin is over.',
    notScatters: 'It does not multiply scatter pays.',
    notSpecial: 'It does not multiply what the special symbol wins as it spreads.',
    withFreeSpins: 'In free spins, a win gets both the ladder’s multiplier and that of the free spins.',
    first: 'Before a tumble',
    after: (tumbles: number): string => `After tumble ${tumbles}`,
    from: (tumbles: number): string => `From tumble ${tumbles} on`,
  },
  de: {
    title: 'Multiplikator-Leiter',
    rule: 'Die Leiter über den Walzen multipliziert jeden Gewinn. Jede Drehung beginnt auf der ersten Stufe, und jede Kaskade führt eine Stufe höher. Die letzte Stufe gilt bis zum Ende der Drehung.',
    notScatters: 'Scatter-Gewinne multipliziert sie nicht.',
    notSpecial: 'Was das Spezialsymbol beim Ausbreiten gewinnt, multipliziert sie nicht.',
    withFreeSpins: 'In den Freispielen gilt deren Multiplikator zusätzlich zur Leiter.',
    first: 'Vor einer Kaskade',
    after: (tumbles) => `Nach Kaskade ${tumbles}`,
    from: (tumbles) => `Ab Kaskade ${tumbles}`,
  },
  es: {
    title: 'Escalera de multiplicadores',
    rule: 'La escalera sobre los rodillos multiplica cada premio. Cada giro empieza en el primer peldaño, y cada cascada sube uno. El último peldaño se mantiene hasta que acaba el giro.',
    notScatters: 'No multiplica los premios de scatter.',
    notSpecial: 'No multiplica lo que gana el símbolo especial al expandirse.',
    withFreeSpins:
      'En los giros gratis se aplican los dos multiplicadores: el de la escalera y el de los giros.',
    first: 'Antes de una cascada',
    after: (tumbles) => `Tras la cascada ${tumbles}`,
    from: (tumbles) => `Desde la cascada ${tumbles}`,
  },
});
