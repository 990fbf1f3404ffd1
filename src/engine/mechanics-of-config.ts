import type { PublicConfig } from './public-config.ts';

/** The names of the mechanics that a game has, from its public config alone. */
export function mechanicsOfConfig(config: PublicConfig): string[] {
  const forms = [config, ...Object.values(config.during ?? {})];
  const features = forms
    .flatMap((form) => Object.entries(form.features))
    .filter(([, part]) => part)
    .map(([key]) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
  const scattersPay = forms.some((form) => form.jackpot_symbols.length > 0 || form.scatter_payouts);
  return [
    ...new Set([
      config.pay,
      ...features,
      ...(scattersPay ? ['scatterPays'] : []),
      ...(config.foreign?.mechanics ?? []),
    ]),
  ];
}
