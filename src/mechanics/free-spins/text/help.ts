import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    rule: (name: string, count: number, spins: number): string =>
      `${name} is the scatter. ${count} or more anywhere on the reels award ${spins} free spins, played at the same bet.`,
    retrigger: (count: number, spins: number): string =>
      `During free spins, ${count} or more scatters add ${spins} more spins.`,
    running: (name: string): string =>
      `In free spins every ${name} adds its value to a running multiplier, on losing spins too. It multiplies every winning spin until the free spins end. It starts empty, and wins are paid as they are until the first ${name} lands.`,
    unstated: (name: string): string =>
      `${name} is the scatter. Enough of them start free spins, or add more. The game shows how many.`,
    shownMultiplier: 'If free spins show a multiplier beside the reels, it applies to each win.',
  },
  de: {
    rule: (name, count, spins) =>
      `Das Symbol ${name} ist der Scatter. ${count} oder mehr irgendwo auf den Walzen bringen ${spins} Freispiele zum selben Einsatz.`,
    retrigger: (count, spins) => `In den Freispielen bringen ${count} oder mehr Scatter ${spins} weitere.`,
    running: (name) =>
      `In den Freispielen erhöht jedes Symbol ${name} einen laufenden Multiplikator um seinen Wert, auch ohne Gewinn. Er gilt für jeden Gewinn bis zum Ende der Freispiele. Solange er leer ist, werden Gewinne unverändert gezahlt.`,
    unstated: (name) =>
      `${name} ist das Scatter-Symbol. Genügend davon starten Freispiele oder bringen weitere. Das Spiel zeigt, wie viele.`,
    shownMultiplier: 'Steht in Freispielen ein Multiplikator neben den Walzen, gilt er für jeden Gewinn.',
  },
  es: {
    rule: (name, count, spins) =>
      `El símbolo ${name} es el scatter. ${count} o más en cualquier posición otorgan ${spins} giros gratis con la misma apuesta.`,
    retrigger: (count, spins) => `Durante los giros gratis, ${count} o más scatters añaden ${spins} giros.`,
    running: (name) =>
      `En los giros gratis, cada símbolo ${name} suma su valor a un multiplicador acumulado, también en giros sin premio. Se aplica a cada giro con premio hasta el final. Mientras esté vacío, los premios se pagan tal cual.`,
    unstated: (name) =>
      `${name} es el scatter. Con suficientes empiezan los giros gratis, o se añaden más. El juego muestra cuántos.`,
    shownMultiplier:
      'Si en los giros gratis aparece un multiplicador junto a los rodillos, se aplica a cada premio.',
  },
});
