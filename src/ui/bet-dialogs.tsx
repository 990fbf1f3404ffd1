import type { JSX } from 'preact';
import { mayStake } from '../store/gate.ts';
import { canAfford, costOf } from '../store/state.ts';
import { Choices, Dialog } from './dialog.tsx';
import { boughtFeature } from './help/bought-feature.ts';
import { Fan } from './pictures.tsx';
import type { ScreenProps } from './props.ts';
import { TopUpButton } from './top-up-button.tsx';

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
  const feature = boughtFeature(config, text, artwork);
  const short = !canAfford(state, 'buy');
  const offline = state.notices.some(({ kind }) => kind === 'offline');
  const foot = (
    <>
      {short && (
        <div class="shortfall">
          <p role="alert">{offline ? text.notices.offline : text.notices.tooLittleMoney}</p>
          <TopUpButton state={state} text={text} />
        </div>
      )}
      <Choices
        state={state}
        text={text}
        confirm={text.controls.confirm}
        off={short || !mayStake(state, 'buy')}
        onConfirm={() => state.spin('buy')}
      />
    </>
  );
  return (
    <Dialog state={state} text={text} title={text.controls.buy} foot={foot}>
      <div class="offer">
        <div class="offer-scene">
          <img class="world" src={artwork.background(false, true)} alt="" />
          {feature && <Fan pictures={feature.pictures} />}
        </div>
        <p class="offer-what">{feature?.what}</p>
        <p class="offer-price">{text.money(cost * settings.bet)}</p>
        <p>{text.controls.buyPrice(text.times(cost), text.money(settings.bet))}</p>
      </div>
    </Dialog>
  );
}
