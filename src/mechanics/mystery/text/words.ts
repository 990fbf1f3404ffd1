import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    opens: (count: number, name: string): string =>
      count === 1 ? `A mystery symbol turns into ${name}.` : `${count} mystery symbols turn into ${name}.`,
  },
  de: {
    opens: (count, name) =>
      count === 1 ? `Ein Mystery-Symbol wird zu ${name}.` : `${count} Mystery-Symbole werden zu ${name}.`,
  },
  es: {
    opens: (count, name) =>
      count === 1
        ? `Un símbolo misterioso se convierte en ${name}.`
        : `${count} símbolos misteriosos se convierten en ${name}.`,
  },
});
