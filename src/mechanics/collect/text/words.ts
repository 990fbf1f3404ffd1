import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    cash: 'Cash',
    fromNowOn: 'From now on',
    trail: 'trail',
    card: 'It collects all the cash.',
    land: (count: number, reward: string): string => `Land ${count} for ${reward}.`,
    moreSpins: (spins: number): string => (spins === 1 ? '1 more spin' : `${spins} more spins`),
    collects: (count: number, name: string, values: string): string =>
      count === 1 ? `${name} collects ${values}` : `${count} of ${name} each collect ${values}`,
    onTrail: (count: number, every: number): string => `Collectors on the trail: ${count} of ${every}.`,
    reached: (step: number): string => `Step ${step} of the trail.`,
    multiplied: (factor: number): string => `Collected cash is now multiplied by ${factor}.`,
  },
  de: {
    cash: 'Werte',
    fromNowOn: 'Ab jetzt',
    trail: 'Leiste',
    card: 'Sammelt alle Werte ein.',
    land: (count, reward) => `${count} davon ${count === 1 ? 'bringt' : 'bringen'} ${reward}.`,
    moreSpins: (spins) => (spins === 1 ? '1 Spiel mehr' : `${spins} Spiele mehr`),
    collects: (count, name, values) =>
      count === 1 ? `${name} sammelt ${values}` : `${count}-mal ${name}, und jedes Symbol sammelt ${values}`,
    onTrail: (count, every) => `Sammler auf der Leiste: ${count} von ${every}.`,
    reached: (step) => `Stufe ${step} der Leiste.`,
    multiplied: (factor) => `Gesammelte Werte werden jetzt mit ${factor} multipliziert.`,
  },
  es: {
    cash: 'Valores',
    fromNowOn: 'Desde ahora',
    trail: 'marcador',
    card: 'Recoge todos los valores.',
    land: (count, reward) => `Consigue ${count} para ${reward}.`,
    moreSpins: (spins) => (spins === 1 ? '1 giro más' : `${spins} giros más`),
    collects: (count, name, values) =>
      count === 1 ? `${name} recoge ${values}` : `${count} símbolos ${name} recogen cada uno ${values}`,
    onTrail: (count, every) => `Recolectores en el marcador: ${count} de ${every}.`,
    reached: (step) => `Nivel ${step} del marcador.`,
    multiplied: (factor) => `Los valores recogidos se multiplican ahora por ${factor}.`,
  },
});
