import { defineMechanicClient, type EventOf, type Picture, several, silent } from '../../mechanic/client.ts';
import { artOf } from './art.ts';
import type { events } from './events.ts';
import { describeCoins, describeRespins } from './spoken.ts';
import { showEffect } from './stage/acting-coins.ts';
import { showExpand, showReveal } from './stage/board-changes.ts';
import { COIN_SYMBOL, coinCell } from './stage/coins.ts';
import { endRespins, startRespins } from './stage/entry-and-exit.ts';
import { paintRespinMeters } from './stage/meters.ts';
import { showFullBoard, showSettle } from './stage/payout.ts';
import { showRespin } from './stage/respin.ts';
import { arrangeCoins, coinSymbol, jackpotTiers } from './stage/scene.ts';
import { paintFactors, paintSockets } from './stage/sockets.ts';
import { showCellFactor, showExtraSpin } from './stage/tokens.ts';
import { words } from './text/en.ts';
import { foldChange, foldEnd, foldFullBoard, foldSettle, foldStart } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'holdAndWin',
  order: 60,
  words,
  events: {
    respinsStart: {
      kind: 'featureStart',
      fold: foldStart,
      shot: startRespins,
      speak: ({ bought, respins }, { text }) => words(text).spoken[bought ? 'begin' : 'won'](respins),
    },
    respin: { kind: 'change', haltsSkip: true, fold: foldChange, shot: showRespin, speak: silent },
    cellFactor: { kind: 'change', fold: foldChange, shot: showCellFactor, speak: silent },
    extraSpin: { kind: 'change', fold: foldChange, shot: showExtraSpin, speak: silent },
    effect: { kind: 'change', fold: foldChange, shot: showEffect, speak: silent },
    reveal: { kind: 'change', fold: foldChange, shot: showReveal, speak: silent },
    expand: { kind: 'change', fold: foldChange, shot: showExpand, speak: silent },
    fullBoard: {
      kind: 'featureWin',
      fold: foldFullBoard,
      shot: showFullBoard,
      speak: (_, { text }) => words(text).spoken.fullBoard,
    },
    settle: { kind: 'featureWin', fold: foldSettle, shot: showSettle, speak: silent },
    respinsEnd: { kind: 'featureEnd', fold: foldEnd, shot: endRespins, speak: silent },
  },
  symbols: (config) => ({ [coinSymbol(config)]: COIN_SYMBOL }),
  cell: coinCell,
  stage: {
    needs: ({ features: { hold_and_win: rules } }) => ({
      goal: Boolean(rules?.full_board ?? rules?.expansions.length),
    }),
    art: artOf,
    prizes: jackpotTiers,
    teases: ({ features: { hold_and_win: rules } }, view) =>
      rules && view.features.length === 0 ? [rules] : [],
    arrange: arrangeCoins,
    paint: { reels: paintSockets, overSymbols: paintFactors, meters: paintRespinMeters },
  },
  status: describeRespins,
  describeBoard: describeCoins,
  offer({ features: { hold_and_win: rules }, foreign }, text, artwork, { feature }) {
    const coin = (symbol: string): Picture => ({ src: artwork.symbol(symbol, 0), label: '?' });
    if (foreign?.prize && feature)
      return { what: words(text).unstatedOffer, pictures: [coin(foreign.prize)] };
    return (
      rules && { what: words(text).offer(rules.count), pictures: several(coin(rules.symbol), rules.count) }
    );
  },
  asPrize: (_, text) => ({ title: words(text).title, name: words(text).title }),
  help: () => import('./help.tsx'),
});
