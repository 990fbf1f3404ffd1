import { type CurrencyStyle, MONEY_UNIT } from '../engine/money.ts';

/** ISO 4217's "no currency": play money, shown as a bare number. */
const NO_CURRENCY = 'XXX';
const MONEY_DECIMALS = 6;
const HOUR = 3_600_000;

export interface Numbers {
  /** To the last millionth, so that a small win is never shown as nothing. */
  money(amount: number): string;
  /** In the currency's usual decimals, and never rounded up. */
  balance(amount: number): string;
  signedMoney(amount: number): string;
  /** A multiple of the bet: "60×". */
  times(multiple: number): string;
  /** A multiplier: "×25". */
  factor(value: number): string;
  count(value: number): string;
  /** An estimate, to two significant digits. */
  roughly(value: number): string;
  percent(rate: number): string;
  list(items: readonly string[]): string;
  either(items: readonly string[]): string;
  /** A date and time, from milliseconds since 1970. */
  moment(time: number): string;
  /** Milliseconds as hours, minutes and seconds. */
  duration(length: number): string;
}

export function numbers(locale: string, currency: string, style?: CurrencyStyle): Numbers {
  const bare = style !== undefined || currency === NO_CURRENCY;
  const unit: Intl.NumberFormatOptions = bare
    ? { minimumFractionDigits: style?.decimals ?? 2 }
    : { style: 'currency', currency };
  const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, options).format;
  const money = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const plain = format({ ...unit, ...options });
    return style
      ? (value) => plain(value).replace(/\d/, (digit) => style.before + digit) + style.after
      : plain;
  };
  const { minimumFractionDigits } = new Intl.NumberFormat(locale, unit).resolvedOptions();
  const exact = money({ maximumFractionDigits: MONEY_DECIMALS });
  const signed = money({ maximumFractionDigits: MONEY_DECIMALS, signDisplay: 'exceptZero' });
  const floored = money({ maximumFractionDigits: minimumFractionDigits, roundingMode: 'floor' });
  const multiple = format({});
  const list = new Intl.ListFormat(locale);
  const either = new Intl.ListFormat(locale, { type: 'disjunction' });
  return {
    money: (amount) => exact(amount / MONEY_UNIT),
    balance: (amount) => floored(amount / MONEY_UNIT),
    signedMoney: (amount) => signed(amount / MONEY_UNIT),
    moment: (time) => new Date(time).toLocaleString(locale, { dateStyle: 'short', timeStyle: 'medium' }),
    duration: (length) =>
      `${Math.floor(length / HOUR)}:${new Date(length % HOUR).toISOString().slice(14, 19)}`,
    times: (value) => `${multiple(value)}×`,
    factor: (value) => `×${multiple(value)}`,
    count: format({ maximumFractionDigits: 0 }),
    roughly: format({ maximumSignificantDigits: 2 }),
    percent: format({ style: 'percent', minimumFractionDigits: 2 }),
    list: (items) => list.format(items),
    either: (items) => either.format(items),
  };
}
