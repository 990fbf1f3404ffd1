import type { JSX } from 'preact';
import type { StudioProps } from '../studio.ts';

export function Problems({ state: { faults, warnings, game } }: StudioProps): JSX.Element {
  const stale = warnings.some(({ kind }) => kind.endsWith('-record'));
  return (
    <div class="problems">
      {faults.length > 0 && (
        <div role="alert">
          {faults.map(({ message }) => (
            <p key={message} class="fault">
              {message}
            </p>
          ))}
          {game && <p class="note">The game and its figures are those of the last good math.</p>}
        </div>
      )}
      {faults.length === 0 && warnings.length === 0 && <p class="note">No errors, no warnings.</p>}
      {faults.length === 0 && warnings.length > 0 && (
        <details open>
          <summary>{warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`}</summary>
          <ul aria-label="Warnings">
            {warnings.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
          {stale && <p class="note">“Record figures”, under PAR sheet, measures the game here.</p>}
        </details>
      )}
    </div>
  );
}
