import type { JSX } from 'preact';
import type { Notice } from '../store/state.ts';
import { IconButton } from './icons.tsx';
import type { ScreenProps } from './props.ts';

/** The way on from each trouble that has one. */
const WAYS_ON: Partial<Record<Notice['kind'], 'retry' | 'reload'>> = {
  unsettled: 'retry',
  malformed: 'reload',
  expired: 'reload',
  mathChanged: 'reload',
  takenOver: 'reload',
};

export function Notices({ state, text }: ScreenProps): JSX.Element {
  return (
    <div class="notices">
      {state.notices.map(({ kind, detail, retry }) => {
        const way = WAYS_ON[kind];
        const goOn = (): void => {
          if (way === 'reload') location.reload();
          else {
            state.change({ bet: retry?.bet });
            state.spin(retry?.mode);
          }
        };
        return (
          <div key={kind} class="panel notice">
            <p role="alert">
              {text.notices[kind]}{' '}
              {kind === 'tooLittleMoney' && state.canTopUp ? text.notices.canTopUp : text.relay(detail ?? '')}
            </p>
            {way && (
              <button type="button" class="pill primary" onClick={goOn}>
                {text.page[way]}
              </button>
            )}
            <IconButton icon="close" label={text.controls.dismiss} onPress={() => state.dismiss(kind)} />
          </div>
        );
      })}
    </div>
  );
}
