import type { JSX } from 'preact';
import { mayStake } from '../store/gate.ts';
import { canSkip } from '../store/state.ts';
import { IconButton } from './icons.tsx';
import type { ScreenProps } from './props.ts';
import { useNow } from './use-now.ts';

export function SkipButton({ state, text }: ScreenProps): JSX.Element | null {
  if (!canSkip(state)) return null;
  return (
    <IconButton class="skip" control="skip" icon="skip" label={text.controls.skip} onPress={state.skip} />
  );
}

function Countdown({ until }: { until: number }): JSX.Element {
  return <span class="countdown">{Math.max(1, Math.ceil((until - useNow()) / 1000))}</span>;
}

/** Spin, and whatever covers it for now: Stop, Skip, or the seconds until the operator allows another round. */
export function MainButton(props: ScreenProps): JSX.Element {
  const { state, text } = props;
  const { autoplay, pacedUntil, phase, replay } = state;
  const { controls } = text;
  return (
    <div class="main-button">
      <IconButton
        class="spin"
        control="spin"
        icon="spin"
        label={controls.spin}
        off={!mayStake(state)}
        onPress={() => state.spin()}
      />
      {pacedUntil !== null && phase === 'idle' && !replay && <Countdown until={pacedUntil} />}
      {autoplay && (
        <button
          type="button"
          class="round stop"
          data-control="stop"
          aria-label={controls.stopAutoplay(text.count(autoplay.left))}
          onClick={state.stopAutoplay}
        >
          <span class="stop-word" style={{ '--length': controls.stop.length }}>
            {controls.stop}
          </span>{' '}
          <span class="stop-count">{text.count(autoplay.left)}</span>
        </button>
      )}
      {!autoplay && <SkipButton {...props} />}
    </div>
  );
}
