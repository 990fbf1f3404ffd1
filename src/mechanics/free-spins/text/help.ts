import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    rule: (name: string, count: number, spins: number): string =>
      `${name} is the scatter. ${count} or more anywhere on the reels award ${spins} free ${spins === 1 ? 'spin' : 'spins'}, played at the same bet.`,
    retrigger: (count: number, spins: number): string =>
      `During free spins, ${count} or more scatters add ${spins} more ${spins === 1 ? 'spin' : 'spins'}.`,
    ruleByCount: (name: string): string =>
      `${name} is the scatter. Anywhere on the reels, it awards the free spins in the table. They are played at the same bet.`,
    noTrigger: 'The reels do not start free spins directly. Free spins are played at the same bet.',
    scatter: (name: string): string => `${name} is the scatter.`,
    retriggerByCount: 'During free spins, scatters add more spins, as the table shows.',
    starting: 'Scatters that start free spins',
    adding: 'Scatters during free spins',
    multiplier: (factor: number): string => `Every win in free spins is multiplied by ${factor}.`,
    scattersToo: 'That includes scatter pays.',
    unmultiplied: (name: string, count: number): string =>
      `The pay for ${count} or more ${name} symbols is not multiplied.`,
    during: 'What changes in free spins',
    running: (name: string): string =>
      `In free spins every ${name} adds its value to a running multiplier, on losing spins too. It multiplies every winning spin until the free spins end. It starts empty, and wins are paid as they are until the first ${name} lands.`,
  },
  de: {
    rule: (name, count, spins) =>
      `Das Symbol ${name} ist der Scatter. ${count} oder mehr irgendwo auf den Walzen bringen ${spins} ${spins === 1 ? 'Freispiel' : 'Freispiele'} zum selben Einsatz.`,
    retrigger: (count, spins) =>
      `In den Freispielen bringen ${count} oder mehr Scatter ${spins} ${spins === 1 ? 'weiteres' : 'weitere'}.`,
    ruleByCount: (name) =>
      `Das Symbol ${name} ist der Scatter. Irgendwo auf den Walzen bringt es die Freispiele aus der Tabelle, zum selben Einsatz.`,
    noTrigger: 'Die Walzen starten Freispiele nicht direkt. Freispiele laufen zum selben Einsatz.',
    scatter: (name) => `Das Symbol ${name} ist der Scatter.`,
    retriggerByCount: 'In den Freispielen bringen Scatter weitere, wie die Tabelle zeigt.',
    starting: 'Scatter, die Freispiele starten',
    adding: 'Scatter in den Freispielen',
    multiplier: (factor) => `Jeder Gewinn in den Freispielen wird mit ${factor} multipliziert.`,
    scattersToo: 'Das gilt auch für Scatter-Gewinne.',
    unmultiplied: (name, count) =>
      `Der Gewinn für ${count} oder mehr Symbole ${name} wird nicht multipliziert.`,
    during: 'Was sich in den Freispielen ändert',
    running: (name) =>
      `In den Freispielen erhöht jedes Symbol ${name} einen laufenden Multiplikator um seinen Wert, auch ohne Gewinn. Er gilt für jeden Gewinn bis zum Ende der Freispiele. Solange er leer ist, werden Gewinne unverändert gezahlt.`,
  },
  es: {
    rule: (name, count, spins) =>
      `El símbolo ${name} es el scatter. ${count} o más en cualquier posición otorgan ${spins} ${spins === 1 ? 'giro' : 'giros'} gratis con la misma apuesta.`,
    retrigger: (count, spins) =>
      `Durante los giros gratis, ${count} o más scatters añaden ${spins} ${spins === 1 ? 'giro' : 'giros'}.`,
    ruleByCount: (name) =>
      `El símbolo ${name} es el scatter. En cualquier posición, otorga los giros gratis de la tabla, con la misma apuesta.`,
    noTrigger: 'Los rodillos no inician los giros gratis directamente. Se juegan con la misma apuesta.',
    scatter: (name) => `El símbolo ${name} es el scatter.`,
    retriggerByCount: 'Durante los giros gratis, los scatters añaden más giros, según la tabla.',
    starting: 'Scatters que inician giros gratis',
    adding: 'Scatters durante los giros gratis',
    multiplier: (factor) => `Cada premio de los giros gratis se multiplica por ${factor}.`,
    scattersToo: 'También los premios de scatter.',
    unmultiplied: (name, count) => `El premio por ${count} o más símbolos ${name} no se multiplica.`,
    during: 'Qué cambia en los giros gratis',
    running: (name) =>
      `En los giros gratis, cada símbolo ${name} suma su valor a un multiplicador acumulado, también en giros sin premio. Se aplica a cada giro con premio hasta el final. Mientras esté vacío, los premios se pagan tal cual.`,
  },
});
