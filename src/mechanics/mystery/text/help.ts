import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Mystery symbols',
    rule: (name: string, targets: string): string =>
      `Before wins are read, every ${name} on the board turns into one and the same symbol: ${targets}.`,
    off: 'No symbol turns into another.',
    asLanded: 'That symbol is drawn for each board, and counts as if it had landed.',
    values: 'If it carries a value, each one gets its own.',
    kinds: 'Each kind of mystery symbol has its own draw.',
    tumbles: 'Mystery symbols that fall in during a tumble open too, with a new draw.',
  },
  de: {
    title: 'Mystery-Symbole',
    rule: (name, targets) =>
      `Bevor Gewinne gewertet werden, wird jedes Symbol ${name} auf dem Spielfeld zu ein und demselben Symbol: ${targets}.`,
    off: 'Kein Symbol verwandelt sich.',
    asLanded: 'Dieses Symbol wird für jedes Spielfeld neu gezogen und zählt, als wäre es gelandet.',
    values: 'Trägt es einen Wert, erhält jedes seinen eigenen.',
    kinds: 'Für jede Art von Mystery-Symbol wird einzeln gezogen.',
    tumbles: 'Auch Mystery-Symbole, die nachfallen, öffnen sich. Für sie wird neu gezogen.',
  },
  es: {
    title: 'Símbolos misteriosos',
    rule: (name, targets) =>
      `Antes de evaluar los premios, cada símbolo ${name} del tablero se convierte en un mismo símbolo: ${targets}.`,
    off: 'Ningún símbolo se convierte en otro.',
    asLanded: 'Ese símbolo se sortea para cada tablero y cuenta como si hubiera caído.',
    values: 'Si lleva un valor, cada uno recibe el suyo.',
    kinds: 'Cada tipo de símbolo misterioso tiene su propio sorteo.',
    tumbles: 'Los símbolos misteriosos que caen en una cascada también se abren, con un nuevo sorteo.',
  },
});
