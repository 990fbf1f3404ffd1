import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { entryText, type Figure } from '../../analysis/report/table.ts';

/** A context, so that the figures can change without the form being drawn again. */
export const PayShares = createContext<{ shares?: Record<string, Figure> | undefined; isCurrent: boolean }>({
  isCurrent: false,
});

/** The part of the RTP that the pay at this path of `math.yaml` gives. There is nothing for any other number. */
export function PayShare({ path }: { path: readonly (string | number)[] }): JSX.Element | null {
  const { shares, isCurrent } = useContext(PayShares);
  const share = shares?.[path.join('.')];
  if (!share) return null;
  return (
    <small class="share" data-share={path.join('.')} title={isCurrent ? entryText(share) : undefined}>
      {isCurrent ? `${(100 * share.value).toFixed(share.margin === 0 ? 2 : 1)}%` : '…'}
    </small>
  );
}
