import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    name: 'ladder',
    climbed: (factor: number): string => `The next win is multiplied by ${factor}.`,
    card: (step: number, keep: boolean): string =>
      `Each tumble adds ${step} to the multiplier${keep ? ', and it stays' : ''}.`,
  },
  de: {
    name: 'Leiter',
    climbed: (factor) => `Der nächste Gewinn wird mit ${factor} multipliziert.`,
    card: (step, keep) => `Jede Kaskade erhöht den Multiplikator ${keep ? 'bleibend ' : ''}um ${step}.`,
  },
  es: {
    name: 'escalera',
    climbed: (factor) => `El próximo premio se multiplica por ${factor}.`,
    card: (step, keep) => `Cada cascada suma ${step} al multiplicador${keep ? ', que se conserva' : ''}.`,
  },
});
