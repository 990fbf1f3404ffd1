import type { JSX } from 'preact';
import { IconButton } from './icons.tsx';
import type { ScreenProps } from './props.ts';

export function Notices({ state, text }: ScreenProps): JSX.Element {
  return (
    <div class="notices">
      {state.notices.map(({ kind, detail }) => (
        <div key={kind} class="panel notice">
          <p role="alert">
            {text.notices[kind]} {detail}
          </p>
          <IconButton icon="close" label={text.controls.dismiss} onPress={() => state.dismiss(kind)} />
        </div>
      ))}
    </div>
  );
}
