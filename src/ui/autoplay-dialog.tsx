import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choices, Dialog } from './dialog.tsx';
import type { ScreenProps } from './props.ts';

const ROUNDS = [10, 25, 50, 100, 250, 500, 1000];
/** In bets. A win limit of 0 is none; there is always a loss limit. */
const LOSS_LIMITS = [5, 10, 25, 50, 100, 250, 1000];
const WIN_LIMITS = [0, 5, 10, 25, 50, 100, 500];

interface PickerProps {
  label: string;
  options: number[];
  state: [value: number, choose: (value: number) => void];
  format(value: number): string;
}

function Picker({ label, options, state: [value, choose], format }: PickerProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        class="pill"
        value={value}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {format(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function AutoplayDialog({ state, text }: ScreenProps): JSX.Element {
  const words = text.autoplay;
  const { bet } = state.settings;
  const [rounds, loss, win] = [useState(25), useState(25), useState(0)];
  const [stopOnFeature, setStopOnFeature] = useState(false);
  const { free_spins: free, hold_and_win: hold } = state.config.features;
  const limit = (bets: number): string => (bets > 0 ? text.money(bets * bet) : words.noLimit);
  const start = (): void =>
    state.startAutoplay({
      rounds: rounds[0],
      lossLimit: loss[0] * bet,
      winLimit: win[0] * bet || null,
      stopOnFeature,
    });
  return (
    <Dialog state={state} text={text} title={text.controls.autoplay}>
      <div class="menu">
        <Picker label={words.rounds} options={ROUNDS} state={rounds} format={text.count} />
        <Picker label={words.lossLimit} options={LOSS_LIMITS} state={loss} format={limit} />
        <Picker label={words.winLimit} options={WIN_LIMITS} state={win} format={limit} />
        {(free || hold) && (
          <label class="field">
            {words.stopOnFeature}
            <input
              type="checkbox"
              checked={stopOnFeature}
              onChange={() => setStopOnFeature(!stopOnFeature)}
            />
          </label>
        )}
        <p class="fine">{words.summary(text.count(rounds[0]), text.money(bet), limit(loss[0]))}</p>
      </div>
      <Choices state={state} text={text} confirm={words.start} onConfirm={start} />
    </Dialog>
  );
}
