import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    cash: 'Cash',
    fromNowOn: 'From now on',
    trail: 'trail',
    card: (every: number | undefined): string =>
      every
        ? `It collects all the cash. Land ${every} for the next step.`
        : 'It collects all the cash in view.',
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
    card: (every) =>
      every
        ? `Sammelt alle Werte ein. ${every} davon für die nächste Stufe.`
        : 'Sammelt alle sichtbaren Werte ein.',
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
    card: (every) =>
      every
        ? `Recoge todos los valores. Consigue ${every} para subir de nivel.`
        : 'Recoge todos los valores a la vista.',
    collects: (count, name, values) =>
      count === 1 ? `${name} recoge ${values}` : `${count} símbolos ${name} recogen cada uno ${values}`,
    onTrail: (count, every) => `Recolectores en el marcador: ${count} de ${every}.`,
    reached: (step) => `Nivel ${step} del marcador.`,
    multiplied: (factor) => `Los valores recogidos se multiplican ahora por ${factor}.`,
  },
});
