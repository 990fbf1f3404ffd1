import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Multipliers',
    rule: (name: string): string =>
      `Each ${name} lands with a value. When a winning spin is over, the values on the reels are added, and the spin’s win is multiplied by their sum.`,
    values: 'Possible values',
    freeValues: 'Possible values in free spins',
  },
  de: {
    title: 'Multiplikatoren',
    rule: (name) =>
      `Das Symbol ${name} landet mit einem Wert. Am Ende einer Drehung mit Gewinn werden alle Werte auf den Walzen addiert, und der Gewinn wird mit der Summe multipliziert.`,
    values: 'Mögliche Werte',
    freeValues: 'Mögliche Werte in Freispielen',
  },
  es: {
    title: 'Multiplicadores',
    rule: (name) =>
      `Cada símbolo ${name} cae con un valor. Al terminar un giro con premio se suman los valores de los rodillos, y el premio se multiplica por esa suma.`,
    values: 'Valores posibles',
    freeValues: 'Valores posibles en los giros gratis',
  },
});
