import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Every panel stays in the page, so that what was typed in one is still there on return. */
export function Tabs({
  label,
  tabs,
  choice,
}: {
  label: string;
  tabs: Record<string, ComponentChildren>;
  /** For a parent that also chooses the tab. */
  choice?: [string, (name: string) => void];
}): JSX.Element {
  const own = useState(Object.keys(tabs)[0]);
  const [chosen, choose] = choice ?? own;
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label}>
        {Object.keys(tabs).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {Object.entries(tabs).map(([name, panel]) => (
        <div key={name} class="scrolling" role="tabpanel" aria-label={name} hidden={name !== chosen}>
          {panel}
        </div>
      ))}
    </>
  );
}
