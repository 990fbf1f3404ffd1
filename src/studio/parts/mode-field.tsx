import type { JSX } from 'preact';
import type { Game, Mode } from '../../engine/game.ts';
import { modesOf } from '../../engine/modes.ts';
import { SelectField } from './form.tsx';

interface Props {
  game: Game | undefined;
  /** An option before the modes. */
  first?: string;
  start?: Mode;
  onChoose?(mode: Mode): void;
}

/** The choice of a mode, in a game that has more than one. */
export function ModeField({ game, first, ...choice }: Props): JSX.Element | null {
  const modes = game ? modesOf(game.math).map(({ mode }) => mode) : [];
  return modes.length > 1 ? (
    <SelectField name="Mode" options={first ? [first, ...modes] : modes} {...choice} />
  ) : null;
}
