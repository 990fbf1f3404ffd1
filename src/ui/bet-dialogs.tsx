import type { JSX } from 'preact';
import { toHundredths, toMoney } from '../engine/money.ts';
import { costOf } from '../store/state.ts';
import { Choices, Dialog } from './dialog.tsx';
import { boughtFeature } from './help/bought-feature.ts';
import { ValuedPicture } from './help/parts.tsx';
import type { ScreenProps } from './props.ts';

export function BetsDialog({ state, text }: ScreenProps): JSX.Element {
  const choose = (bet: number): void => {
    state.change({ bet });
    state.openDialog(null);
  };
  return (
    <Dialog state={state} text={text} title={text.controls.chooseBet}>
      <div class="options">
        {state.bets.map((bet) => (
          <button
            key={bet}
            type="button"
            class="pill"
            aria-pressed={bet === state.settings.bet}
            onClick={() => choose(bet)}
          >
            {text.money(bet)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function BuyDialog({ state, text, artwork }: ScreenProps): JSX.Element {
  const { config, settings } = state;
  const cost = costOf(config, 'buy');
  const feature = boughtFeature(config, text);
  return (
    <Dialog state={state} text={text} title={text.controls.buy}>
      <div class="offer">
        {feature && (
          <ValuedPicture
            src={artwork.symbol(feature.symbol, feature.value)}
            label={feature.value ? text.money(toMoney(toHundredths(feature.value), settings.bet)) : ''}
          />
        )}
        <p class="offer-what">{feature?.what}</p>
        <p class="offer-price">{text.money(cost * settings.bet)}</p>
        <p>{text.controls.buyPrice(text.times(cost), text.money(settings.bet))}</p>
      </div>
      <Choices
        state={state}
        text={text}
        confirm={text.controls.confirm}
        onConfirm={() => state.spin('buy')}
      />
    </Dialog>
  );
}
