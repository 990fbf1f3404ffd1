import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    expands: (count: number, reels: string): string =>
      count === 1 ? `A wild covers reel ${reels}.` : `Wilds cover reels ${reels}.`,
    uncovers: (names: string): string => `Still counted under the wild: ${names}.`,
  },
  de: {
    expands: (count, reels) =>
      count === 1 ? `Ein Joker bedeckt Walze ${reels}.` : `Joker bedecken die Walzen ${reels}.`,
    uncovers: (names) => `Unter dem Joker zählt weiterhin: ${names}.`,
  },
  es: {
    expands: (count, reels) =>
      count === 1 ? `Un comodín cubre el rodillo ${reels}.` : `Los comodines cubren los rodillos ${reels}.`,
    uncovers: (names) => `Sigue contando bajo el comodín: ${names}.`,
  },
});
