import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    jackpot: 'Jackpot',
    jackpotRule: (name: string, least: number): string =>
      `${least} or more ${name} symbols anywhere on the reels win a jackpot. Only the highest tier is paid, and it is added to any other wins.`,
    scatter: 'Scatter',
    scatterRule: (name: string): string =>
      `${name} pays anywhere on the reels. Only its highest pay counts, and it is added to any other wins.`,
    off: (name: string): string => `${name} has no scatter pay.`,
  },
  de: {
    jackpot: 'Jackpot',
    jackpotRule: (name, least) =>
      `Erscheint das Symbol ${name} mindestens ${least}-mal irgendwo auf den Walzen, gewinnst du einen Jackpot. Nur die höchste Stufe zählt, zusätzlich zu allen anderen Gewinnen.`,
    scatter: 'Scatter',
    scatterRule: (name) =>
      `Das Symbol ${name} zahlt an jeder Position. Nur sein höchster Gewinn zählt, zusätzlich zu allen anderen.`,
    off: (name) => `Das Symbol ${name} bringt keinen Scatter-Gewinn.`,
  },
  es: {
    jackpot: 'Jackpot',
    jackpotRule: (name, least) =>
      `${least} o más símbolos ${name} en cualquier posición ganan un jackpot. Solo se paga el nivel más alto, que se suma a los demás premios.`,
    scatter: 'Scatter',
    scatterRule: (name) =>
      `El símbolo ${name} paga en cualquier posición. Solo cuenta su mayor premio, que se suma a los demás.`,
    off: (name) => `El símbolo ${name} no da premio de scatter.`,
  },
});
