import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    rule: 'Symbols pay wherever they land: only their number counts. Wins of different symbols are added.',
    leastCount: 'Symbols for a win',
  },
  de: {
    rule: 'Symbole zahlen an jeder Position: Nur ihre Anzahl zählt. Gewinne verschiedener Symbole werden addiert.',
    leastCount: 'Symbole für einen Gewinn',
  },
  es: {
    rule: 'Los símbolos pagan en cualquier posición: solo cuenta cuántos hay. Los premios de distintos símbolos se suman.',
    leastCount: 'Símbolos para ganar',
  },
});
