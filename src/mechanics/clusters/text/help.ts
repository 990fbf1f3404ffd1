import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    fact: 'Smallest cluster',
    title: 'Clusters',
    bySize: 'Each amount is for one cluster of that many symbols.',
    rule: 'There are no lines. Like symbols that touch side to side, across or down, form a cluster, anywhere on the board. Symbols that touch only at a corner are not joined.',
    least: (count: string): string => `It takes at least ${count} symbols to win.`,
    added: 'Each cluster is paid by its size, and the wins of all clusters are added.',
    joined: 'Side to side: one cluster',
    apart: 'Only at corners: not joined',
    shared: 'A wild counts in both clusters',
    wildRule: (name: string): string =>
      `${name} joins every cluster that it touches, and counts in each. Wilds alone are no cluster.`,
  },
  de: {
    fact: 'Kleinster Cluster',
    title: 'Cluster',
    bySize: 'Jeder Betrag gilt für einen Cluster aus so vielen Symbolen.',
    rule: 'Es gibt keine Linien. Gleiche Symbole, die waagerecht oder senkrecht aneinandergrenzen, bilden an jeder Stelle des Spielfelds einen Cluster. Symbole, die sich nur an einer Ecke berühren, sind nicht verbunden.',
    least: (count) => `Ein Gewinn braucht mindestens ${count} Symbole.`,
    added: 'Jeder Cluster zahlt nach seiner Größe; die Gewinne aller Cluster werden addiert.',
    joined: 'Seite an Seite: ein Cluster',
    apart: 'Nur über Eck: nicht verbunden',
    shared: 'Ein Joker zählt in beiden Clustern',
    wildRule: (name) =>
      `Das Symbol ${name} gehört zu jedem Cluster, an den es grenzt, und zählt in jedem mit. Joker allein bilden keinen Cluster.`,
  },
  es: {
    fact: 'Grupo mínimo',
    title: 'Grupos',
    bySize: 'Cada importe corresponde a un grupo de ese número de símbolos.',
    rule: 'No hay líneas. Los símbolos iguales que se tocan por un lado, en horizontal o en vertical, forman un grupo en cualquier lugar del tablero. Los que solo se tocan por una esquina no están unidos.',
    least: (count) => `Hacen falta al menos ${count} símbolos para ganar.`,
    added: 'Cada grupo paga según su tamaño, y los premios de todos los grupos se suman.',
    joined: 'Lado con lado: un grupo',
    apart: 'Solo por las esquinas: no se unen',
    shared: 'Un comodín cuenta en ambos grupos',
    wildRule: (name) =>
      `El símbolo ${name} se une a todos los grupos que toca y cuenta en cada uno. Los comodines solos no forman un grupo.`,
  },
});
