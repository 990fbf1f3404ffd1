import { type HelpProps, type HelpSection, type MechanicHelp, nameOf } from '../../mechanic/client.ts';
import { pictureOf } from '../../mechanic/help.ts';
import { helpWords } from './text/help.ts';

function features(props: HelpProps): HelpSection[] {
  const { config, text } = props;
  const { board, features } = config;
  const said = helpWords(text);
  const wilds = Object.entries(features.held_wilds?.symbols ?? {});
  if (wilds.length === 0) return [];
  const ids = wilds.map(([id]) => id);
  const [anyWalks, anyRespins] = [
    wilds.some(([, { walks }]) => walks),
    wilds.some(([, { respins }]) => respins),
  ];
  const inFreeSpins = (config.during?.free_spins ?? config).features.held_wilds?.symbols;
  const hasFreeSpins = Boolean(features.free_spins ?? config.foreign);
  const most = features.held_wilds?.most_respins;

  const rules = wilds.map(([id, { sticky, walks, respins }]) => {
    const name = nameOf(config, id);
    if (walks) return [said.walks(name), respins && said.walkRespins(name)];
    return [
      respins && said.respins(name),
      sticky && hasFreeSpins && inFreeSpins?.[id]?.sticky && said.sticky(name),
      !respins && (anyRespins || !hasFreeSpins) && said.staysForRespins(name),
    ];
  });
  const details = [
    ids.some((id) => features.expanding_wilds?.symbols.includes(id)) && said.wholeReel,
    // Math that was made elsewhere may draw them anew.
    !config.foreign && ids.some((id) => features.wild_multipliers?.symbols[id]) && said.multiplier,
    anyWalks && wilds.some(([, { walks }]) => !walks) && said.blocked,
    anyWalks && (board.heights || board.weights) && said.shorter,
    board.weights && said.keepsHeight,
    !config.foreign && said.hidden,
  ];
  const ofRespins = [
    said.free,
    hasFreeSpins && said.inFreeSpins,
    (hasFreeSpins || features.hold_and_win || features.prize) && said.triggers,
    most !== undefined && said.most(text.count(most)),
  ];
  return [
    {
      title: said.titles[anyWalks ? 'walks' : anyRespins ? 'respins' : 'sticky'],
      off: said.off,
      pictures: ids.map((id) => pictureOf(props, id)),
      paragraphs: [...rules, anyRespins ? ofRespins : [], details].map((sentences) =>
        sentences.filter(Boolean).join(' '),
      ),
    },
  ];
}

export default { features } satisfies MechanicHelp;
