import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Tumbles',
    rule: 'After a win the winning symbols burst. The rest fall, and new ones drop in from above. Tumbles go on for as long as there are new wins.',
    stay: (names: string): string => `${names} never burst. They are counted after the last tumble.`,
    stays: (name: string): string => `${name} never bursts. It is counted after the last tumble.`,
    countedLast: 'Only the scatters that are left after the last tumble count as scatters.',
  },
  de: {
    title: 'Kaskaden',
    rule: 'Nach einem Gewinn zerspringen die Gewinnsymbole. Die übrigen fallen, und von oben rücken neue nach. Das geht so weiter, solange neue Gewinne entstehen.',
    stay: (names) => `${names} zerspringen nie. Sie werden nach der letzten Kaskade gezählt.`,
    stays: (name) => `Das Symbol ${name} zerspringt nie. Es wird nach der letzten Kaskade gezählt.`,
    countedLast: 'Als Scatter zählen nur die, die nach der letzten Kaskade noch stehen.',
  },
  es: {
    title: 'Cascadas',
    rule: 'Tras un premio, los símbolos ganadores estallan. Los demás caen y entran otros nuevos desde arriba. Las cascadas siguen mientras haya premios nuevos.',
    stay: (names) => `${names} nunca estallan. Se cuentan tras la última cascada.`,
    stays: (name) => `El símbolo ${name} nunca estalla. Se cuenta tras la última cascada.`,
    countedLast: 'Solo cuentan como scatters los que quedan tras la última cascada.',
  },
});
