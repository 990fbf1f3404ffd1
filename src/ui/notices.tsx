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
  unknownResult: 'reload',
  takenOver: 'reload',
};

export function Notices({ state, text }: ScreenProps): JSX.Element {
  const ways = { retry: () => state.spin(), reload: () => location.reload() };
  return (
    <div class="notices">
      {state.notices.map(({ kind, detail }) => {
        const way = WAYS_ON[kind];
        return (
          <div key={kind} class="panel notice">
            <p role="alert">
              {text.notices[kind]}{' '}
              {kind === 'tooLittleMoney' && state.canTopUp ? text.notices.canTopUp : text.relay(detail ?? '')}
            </p>
            {way && (
              <button type="button" class="pill primary" onClick={ways[way]}>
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
