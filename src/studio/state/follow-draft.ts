import type { Backend } from '../../backends/backend.ts';
import { localBackend } from '../../backends/local/local-backend.ts';
import { memoryHost } from '../../backends/local/memory-host.ts';
import { createDealer } from '../../engine/dealer.ts';
import type { Game } from '../../engine/game.ts';
import { type PublicConfig, publicConfig } from '../../engine/public-config.ts';
import type { Skin } from '../../engine/site.ts';
import type { OpenedGame } from '../../page/preview.ts';
import type { RoundViewer } from './round-viewer.ts';
import type { StudioState, StudioStore } from './state.ts';

export function skinOf({ source: { id, art }, game }: Pick<StudioState, 'source' | 'game'>): Skin {
  return { id, theme: game?.theme ?? { format: 1 }, art: Object.keys(art), urls: art };
}

/** The game with the exact figures just measured on it, so that its help has them at once. */
export function withExactFigures(game: Game, { measurement }: Pick<StudioState, 'measurement'>): Game {
  const base = measurement?.mathHash === game.mathHash && measurement.exact;
  return base ? { ...game, figures: { ...game.figures, base } } : game;
}

/** What a stage fixes when it opens: the board, the pictures, and the room kept for meters. */
function stageLayoutKey({ board, symbols, features, jackpot_payouts }: PublicConfig): string {
  const { multipliers, free_spins, hold_and_win } = features;
  return JSON.stringify([
    board,
    symbols.map(({ id }) => id).sort(),
    Object.values(jackpot_payouts).map(Object.keys),
    [multipliers?.symbol, free_spins?.running_multiplier],
    [hold_and_win?.symbol, hold_and_win?.jackpots.map(({ tier }) => tier).sort()],
  ]);
}

/** Keeps the game in the frame on the last good math. New numbers go in as it runs; a new board or look loads it again. Returns a function that stops it. */
export function followDraft(store: StudioStore, viewer: RoundViewer): () => void {
  let host = memoryHost();
  let opened: OpenedGame | undefined;
  let current: { backend: Backend; config: PublicConfig } | undefined;

  const follow = (state: StudioState, previous?: StudioState): void => {
    if (!state.game) return;
    const game = withExactFigures(state.game, state);
    const config = publicConfig(game);
    const sameLayout = current && stageLayoutKey(current.config) === stageLayoutKey(config);
    const sameTheme =
      state.source === previous?.source &&
      JSON.stringify(game.theme) === JSON.stringify(previous.game?.theme);
    if (!sameLayout) host = memoryHost();
    const live = { backend: localBackend(game, createDealer(game), host), config };
    current = live;
    if (sameLayout && sameTheme) {
      opened?.store.setState({ config });
      return;
    }
    const backend = (): Backend => (current ?? live).backend;
    opened = undefined;
    viewer.attach(undefined);
    window.reelwrightPreview = {
      skin: skinOf(state),
      backend: {
        open: (listener) => backend().open(listener),
        spin: (bet, mode) => backend().spin(bet, mode),
        bookmark: (id, cursor) => backend().bookmark(id, cursor),
        markShown: (id) => backend().markShown(id),
        history: () => backend().history(),
        topUp: async () => (await backend().topUp?.()) ?? 0,
      },
      onOpen(given) {
        opened = given;
        given.store.setState({ config: (current ?? live).config });
        viewer.attach(given);
      },
    };
    store.setState({ frameKey: state.frameKey + 1, ...(!sameLayout && { viewed: undefined }) });
  };

  follow(store.getState());
  return store.subscribe((state, previous) => {
    const same = state.game === previous.game && state.source === previous.source;
    if (!same || state.measurement?.exact !== previous.measurement?.exact) follow(state, previous);
  });
}
