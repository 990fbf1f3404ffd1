import type { JSX } from 'preact';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import { type AutoplayPlan, risksTooMuch } from '../store/autoplay.ts';
import { mayStartAutoplay } from '../store/gate.ts';
import { priceOf } from '../store/state.ts';
import { Choices, Dialog } from './dialog.tsx';
import type { ScreenProps } from './props.ts';

const ROUNDS = [10, 25, 50, 100, 250, 500, 1000];
/** In stakes of one round. A win limit of 0 is none; there is always a loss limit. */
const LOSS_LIMITS = [5, 10, 25, 50, 100, 250, 1000];
const WIN_LIMITS = [0, 5, 10, 25, 50, 100, 500];

interface PickerProps {
  label: string;
  options: number[];
  value: number;
  choose(value: number): void;
  format(value: number): string;
}

function Picker({ label, options, value, choose, format }: PickerProps): JSX.Element {
  // A limit that was set at another bet stays the same amount of money.
  const offered = [...new Set([...options, value])].sort((one, other) => one - other);
  return (
    <label class="field">
      {label}
      <select
        class="pill"
        value={value}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        {offered.map((option) => (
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
  const { autoplay: last } = state.settings;
  const stake = priceOf(state);
  const plan = last ?? { rounds: 25, lossLimit: 25 * stake, winLimit: null, stopOnFeature: false };
  const change = (changes: Partial<AutoplayPlan>): void =>
    state.change({ autoplay: { ...plan, ...changes } });
  const hasFeature = [...mechanicsOf(state.config).events.values()].some(
    ({ kind }) => kind === 'featureStart',
  );
  const money = (bets: number): number => Math.round(bets * stake);
  const limit = (bets: number): string => (bets > 0 ? text.money(money(bets)) : words.noLimit);
  const tooTight = risksTooMuch({ ...plan, net: 0 }, stake);
  const foot = (
    <Choices
      state={state}
      text={text}
      confirm={words.start}
      off={tooTight || !mayStartAutoplay(state)}
      onConfirm={() => state.startAutoplay(plan)}
    />
  );
  return (
    <Dialog state={state} text={text} title={text.controls.autoplay} foot={foot}>
      <div class="menu">
        <Picker
          label={words.rounds}
          options={ROUNDS}
          value={plan.rounds}
          choose={(rounds) => change({ rounds })}
          format={text.count}
        />
        <Picker
          label={words.lossLimit}
          options={LOSS_LIMITS}
          value={plan.lossLimit / stake}
          choose={(bets) => change({ lossLimit: money(bets) })}
          format={limit}
        />
        <Picker
          label={words.winLimit}
          options={WIN_LIMITS}
          value={(plan.winLimit ?? 0) / stake}
          choose={(bets) => change({ winLimit: money(bets) || null })}
          format={limit}
        />
        {hasFeature && (
          <label class="field">
            {words.stopOnFeature}
            <input
              type="checkbox"
              checked={plan.stopOnFeature}
              onChange={() => change({ stopOnFeature: !plan.stopOnFeature })}
            />
          </label>
        )}
        <p class="fine">
          {tooTight
            ? words.tooTight(text.money(stake))
            : words.summary(text.count(plan.rounds), text.money(stake), text.money(plan.lossLimit))}
        </p>
      </div>
    </Dialog>
  );
}
