import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: { name: 'ladder', climbed: (factor: number): string => `The next win is multiplied by ${factor}.` },
  de: { name: 'Leiter', climbed: (factor) => `Der nächste Gewinn wird mit ${factor} multipliziert.` },
  es: { name: 'escalera', climbed: (factor) => `El próximo premio se multiplica por ${factor}.` },
});
