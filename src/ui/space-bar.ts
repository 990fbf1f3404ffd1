import type { GameStore } from '../store/game-store.ts';

/**
 * The space bar spins, skips or stops autoplay. It is left to a control that was reached by keyboard, but not to one that merely
 * kept the focus after a click: a player who clicks "+" and presses space means to spin.
 */
export function listenForSpaceBar({ getState }: GameStore): void {
  let clicked: Element | null = null;
  addEventListener('pointerdown', ({ target }) => {
    if (!getState().dialog && target instanceof Element) clicked = target.closest('button, a');
  });
  const isOurs = ({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => {
    if (code !== 'Space' || ctrlKey || metaKey || altKey || getState().dialog) return false;
    const control = target instanceof Element ? target.closest('button, a, input, select') : null;
    return !control || control === clicked || control.closest('.main-button') !== null;
  };

  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = null;
    if (!isOurs(event)) return;
    event.preventDefault();
    // A held key must not spend the balance.
    const { phase, spin, skip, autoplay, stopAutoplay, switches } = getState();
    if (event.repeat || switches.disabledSpacebar) return;
    if (autoplay) stopAutoplay();
    else if (phase === 'idle') spin();
    else skip();
  });
  addEventListener('keyup', (event) => isOurs(event) && event.preventDefault());
}
