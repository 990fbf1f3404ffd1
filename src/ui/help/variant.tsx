import { isValidElement } from 'preact';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { HelpSection, PaytableNotes } from '../../mechanic/client/help-parts.ts';
import { type HelpProps, PayCard } from './parts.tsx';

// What a feature changes is found by making the help twice: for the game, and for the game as the feature has it.

/** Equal for sections that read the same. The props that every part of the help gets are left out. */
function wording(section: HelpSection): string {
  return JSON.stringify(section, (key, value) => {
    if (['config', 'text', 'artwork'].includes(key)) return undefined;
    return isValidElement(value) ? value.props : value;
  });
}

/** The sections that read differently in the feature, and those whose rule it takes away. */
function changedRules({ text }: HelpProps, usual: HelpSection[], during: HelpSection[]): HelpSection[] {
  const without = (sections: HelpSection[], others: HelpSection[]): HelpSection[] =>
    sections.filter((section) => !others.some((other) => wording(other) === wording(section)));
  const changed = without(during, usual);
  const isReplaced = ({ title, off }: HelpSection): boolean =>
    changed.some((other) => (off ? other.off === off : other.title === title));
  const gone = without(usual, during).filter((section) => !isReplaced(section));
  return [...changed, ...gone.map(({ title, off }) => ({ title, paragraphs: [off ?? text.help.ruleOff] }))];
}

function changedPays(props: HelpProps, usual: PublicConfig, notes: PaytableNotes | undefined): HelpSection[] {
  const { config, text } = props;
  const changed = config.symbols.filter(
    ({ id, pays }) =>
      JSON.stringify(pays) !== JSON.stringify(usual.symbols.find((each) => each.id === id)?.pays),
  );
  const paying = changed.filter(({ pays }) => Object.keys(pays).length > 0);
  const unpaid = changed.filter((symbol) => !paying.includes(symbol));
  const cards = paying.map(({ id, pays }) => (
    <PayCard key={id} {...props} id={id} pays={pays} most={notes?.mostCounted} />
  ));
  return changed.length === 0
    ? []
    : [
        {
          title: text.help.paytable,
          paragraphs: unpaid.map(({ name }) => text.help.paysOff(name)),
          more: cards.length > 0 && <ul class="cards">{cards}</ul>,
        },
      ];
}

/** All that differs while a feature plays. `sectionsOf` makes the help's sections for a config. */
export function changesDuring(
  props: HelpProps,
  config: PublicConfig,
  sectionsOf: (props: HelpProps) => HelpSection[],
  notes: PaytableNotes | undefined,
): HelpSection[] {
  if (config === props.config) return [];
  const during = { ...props, config };
  return [
    ...changedRules(props, sectionsOf(props), sectionsOf(during)),
    ...changedPays(during, props.config, notes),
  ];
}
