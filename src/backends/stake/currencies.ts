import type { CurrencyStyle } from '../../engine/money.ts';

const PREFIXES = new Map(
  Object.entries({
    USD: '$',
    CAD: 'CA$',
    EUR: '€',
    RUB: '₽',
    CNY: 'CN¥',
    PHP: '₱',
    INR: '₹',
    BRL: 'R$',
    MXN: 'MX$',
    TRY: '₺',
    PEN: 'S/',
    NGN: '₦',
    TWD: 'NT$',
    NOK: 'kr',
    KWD: 'KD',
    JOD: 'JD',
    CRC: '₡',
    SGD: 'SG$',
    MYR: 'RM',
    BHD: 'BD',
    JPY: '¥',
    IDR: 'Rp',
    KRW: '₩',
  }),
);
const SUFFIXES = new Map(Object.entries({ DKK: 'KR', PLN: 'zł', XGC: 'GC', XSC: 'SC', VND: '₫' }));
const WITHOUT_DECIMALS = ['JPY', 'IDR', 'KRW', 'VND', 'CLP'];
const CODE_LENGTH = 8;

/** As Stake writes it, which is not always as `Intl` would. Any other currency follows the number as its code. */
export function styleOf(currency: string): CurrencyStyle {
  const before = PREFIXES.get(currency) ?? '';
  const after = before ? '' : `\u00a0${SUFFIXES.get(currency) ?? currency.slice(0, CODE_LENGTH)}`;
  return { before, after, decimals: WITHOUT_DECIMALS.includes(currency) ? 0 : 2 };
}
