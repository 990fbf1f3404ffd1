import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({ en: { name: 'wild' }, de: { name: 'Joker' }, es: { name: 'comodín' } });
