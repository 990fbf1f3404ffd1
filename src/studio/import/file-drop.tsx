import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Takes files that are dropped anywhere on the page. While they hover, it covers the game's frame, which would take them. */
export function FileDrop({ onDrop }: { onDrop(files: File[]): void }): JSX.Element | null {
  const [isHovering, hover] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'drop', act: (files: File[]) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          // The text editor would paste the file's bytes.
          event.stopPropagation();
          hover(type === 'dragover');
          act(Array.from(event.dataTransfer.files));
        },
        { capture: true, signal: listening.signal },
      );
    listen('dragover', () => {});
    listen('drop', (files) => files.length > 0 && onDrop(files));
    // No mouse event comes during a drag, so one means that it ended elsewhere.
    addEventListener('mousemove', () => hover(false), { signal: listening.signal });
    return () => listening.abort();
  }, [onDrop]);
  return isHovering ? (
    <div class="drop" aria-hidden="true" onDragLeave={() => hover(false)}>
      Drop workbooks or CSV files to make a game of them
    </div>
  ) : null;
}
