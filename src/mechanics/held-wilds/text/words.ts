import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    respin: 'Respin',
    card: {
      sticky: 'New wilds stay until the end.',
      walks: 'Wilds walk to the left on every spin.',
      respins: 'New wilds give a respin.',
    },
    held: (wilds: number, reels: number, list: string): string =>
      `${wilds === 1 ? 'A wild is' : `${wilds} wilds are`} held on ${reels === 1 ? 'reel' : 'reels'} ${list}.`,
    walks: (wilds: number, reels: number, list: string): string =>
      `${wilds === 1 ? 'A wild walks' : `${wilds} wilds walk`} to ${reels === 1 ? 'reel' : 'reels'} ${list}.`,
    leaves: (wilds: number): string => `${wilds === 1 ? 'A wild leaves' : `${wilds} wilds leave`} the board.`,
  },
  de: {
    respin: 'Respin',
    card: {
      sticky: 'Neue Joker bleiben bis zum Ende.',
      walks: 'Joker wandern bei jedem Dreh nach links.',
      respins: 'Neue Joker geben einen Respin.',
    },
    held: (wilds, reels, list) =>
      `${wilds === 1 ? 'Ein Joker bleibt' : `${wilds} Joker bleiben`} auf ${reels === 1 ? 'Walze' : 'den Walzen'} ${list} stehen.`,
    walks: (wilds, reels, list) =>
      `${wilds === 1 ? 'Ein Joker wandert' : `${wilds} Joker wandern`} auf ${reels === 1 ? 'Walze' : 'die Walzen'} ${list}.`,
    leaves: (wilds) => `${wilds === 1 ? 'Ein Joker verlässt' : `${wilds} Joker verlassen`} das Spielfeld.`,
  },
  es: {
    respin: 'Regiro',
    card: {
      sticky: 'Los comodines nuevos se quedan hasta el final.',
      walks: 'Los comodines avanzan a la izquierda en cada giro.',
      respins: 'Los comodines nuevos dan un regiro.',
    },
    held: (wilds, reels, list) =>
      `${wilds === 1 ? 'Un comodín queda fijo' : `${wilds} comodines quedan fijos`} en ${reels === 1 ? 'el rodillo' : 'los rodillos'} ${list}.`,
    walks: (wilds, reels, list) =>
      `${wilds === 1 ? 'Un comodín avanza' : `${wilds} comodines avanzan`} ${reels === 1 ? 'al rodillo' : 'a los rodillos'} ${list}.`,
    leaves: (wilds) => `${wilds === 1 ? 'Un comodín sale' : `${wilds} comodines salen`} del tablero.`,
  },
});
