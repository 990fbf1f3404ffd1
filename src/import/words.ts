// The words by which designers head their tables, in English, German and Spanish. Each is matched against `folded` text.

export function folded(text: string): string {
  // Most cells of a large workbook are numbers.
  if (/^[\d.-]*$/.test(text)) return text;
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('_', ' ').toLowerCase();
}

function matcher(pattern: RegExp): (text: string) => boolean {
  return (text) => text !== '' && pattern.test(folded(text));
}

export const isSymbolHeading = matcher(
  /^(sym|symbol|simbolo|figura|icon|name|nombre|bezeichnung|code|codigo|kurzel|id)[es]?( ?(name|id|code))?\W*$/,
);
export const isNoteHeading = matcher(/^(type?|tipo|art|role|kind|class|not|desc|beschr|comment|bemerk)/);
export const isPayHeading = matcher(
  /^(pay|payout|win|prize|award|gewinn|auszahlung|pago|premio)s?( ?\(.*\))?$/,
);
export const isCountHeading = matcher(/^(count|n|kind|of a kind|length|match(es)?|anzahl|cantidad)$/);
export const isIndexHeading = matcher(
  /^(#|no|nr|index|(stop|stopp|pos|position|posicion|parada|(pay ?)?line|linie|linea|reel|walze|rodillo)[sn]?)\b\D*$/,
);
export const isWeightHeading = matcher(/^(weight|gewicht|peso)/);
export const isTotal = matcher(
  /^(totale?s?|sum|summe|suma|gesamt)\b|^(count|(reel )?length|lange|anzahl|longitud):?$/,
);
/** Starts something other than a further row of a paytable. */
export const isOtherMatter = matcher(
  /^(rtp|bet|cap|max|rows|reels|credits|(pay ?)?lines?|linien?|lineas?|einsatz|apuesta|free spins)\b/,
);
export const isProse = matcher(/\S+ \S+ \S+|: |^# ?\p{L}{2,} /u);
/** In a second row of a header. */
export const isUnit = matcher(/^([-–]|[([]\D*[)\]]|credits|coins|x ?bet)$/);
export const isYes = matcher(/^(x|y|yes|true|1|ja|wahr|si|verdadero)$/);

export const namesPaytable = matcher(/pay(?! ?line)|gewinn(?!linie)|auszahl|pago|premio/);
export const namesLines = matcher(/\b(pay|win|gewinn)?(line|linie)/);
export const namesStrips = matcher(/reel|strip|walze|rodillo|carrete/);
export const namesBase = matcher(/\bbase(?!line)|basis|\bbg|\bmain|haupt|grund|normal|principal/);
export const namesFree = matcher(/free|\bf[gs](\b|\d)|frei|gratis|bonus|feature/);

export const namesWild = matcher(/^(w|w[ldw]|wld) ?\d?$|\bwild(\b|\d)|joker|comodin/);
export const namesScatter = matcher(
  /^(s|(sc|sca|scat|fg|fs|bn) ?\d?)$|scatter|dispers|bonus|free ?(spin|game)|freispiel/,
);
export const namesBlank = matcher(/^(blank|bl|leer|blanco|vacio)$/);
export const namesMystery = matcher(/^my$|myster|misterio/);

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = `(\\d{1,3}|${NUMBER_WORDS.join('|')})`;
const COUNT = new RegExp(
  `^(?:(?:kind|pays?|payout|win|gewinn|pago|premio) ?)?[x×*]? ?${NUMBER}(?: ?(?:[-–]|to|bis|a) ?\\d+| ?\\+| or more| oder mehr| o mas)?[ -]?(?:[x×]|of.a.kind|oak|kind|in a row|er|fach|mal|gleiche|iguales|en linea|symbol[se]?|simbolos?)?$`,
);
const REEL = new RegExp(
  `^(.*\\b(?:reel|r|walze|rolle|rodillo|carrete|col|column|spalte|columna|strip|base|free|bg|fg))[ #.-]*(?:${NUMBER}|(?<= )([a-j]))\\b(\\D*)$`,
);

function numberOf(word: string): number {
  return NUMBER_WORDS.indexOf(word) + 1 || Number(word);
}

/** 3 for `3`, `X3`, `3 of a kind` or `3-4`. */
export function countOf(text: string): number | undefined {
  const [, count] = (text && COUNT.exec(folded(text))) || [];
  return (count && numberOf(count)) || undefined;
}

/** For `Reel 2`, `R2` or `Free reel B`: its number, and the words that it shares with the other reels of its set. */
export function reelOf(text: string): { set: string; number: number } | undefined {
  const [, before, number, letter = '', after] = (text.length > 1 && REEL.exec(folded(text))) || [];
  if (before === undefined) return undefined;
  return { set: `${before}${after}`, number: number ? numberOf(number) : letter.charCodeAt(0) - 96 };
}
