import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { stringify } from 'yaml';
import type { Round, RoundEvent } from '../../engine/events.ts';
import { messageOf } from '../../engine/message-of.ts';
import { creditsIn, unitIn } from '../../engine/money.ts';
import { download } from '../parts/files.tsx';
import type { RoundViewer } from '../state/round-viewer.ts';
import type { ViewedRound } from '../state/state.ts';

/** YAML with one line for each field, or for each item of a list. */
function eventText(event: RoundEvent): string {
  const lines = Object.entries(event).map(([key, value]) => {
    const flow = (each: unknown): string =>
      stringify(each, {
        collectionStyle: 'flow',
        lineWidth: 0,
        flowCollectionPadding: false,
        aliasDuplicateObjects: false,
      }).trim();
    const isList = Array.isArray(value) && value.some((item) => typeof item === 'object');
    return isList
      ? [`${key}:`, ...value.map((item) => `  - ${flow(item)}`)].join('\n')
      : `${key}: ${flow(value)}`;
  });
  return lines.join('\n');
}

interface ScrubberProps {
  viewed: ViewedRound | undefined;
  viewer: RoundViewer;
  /** Of the math in the game's frame. */
  mathHash: string;
  /** What it throws is shown in place of the link. */
  linkTo?(round: Round): string;
}

/** In bets, which for a finer unit is a rounded figure, so its credits follow. */
function payOf(round: Round): string {
  const bets = round.payout / unitIn(round);
  const credits = creditsIn(unitIn(round));
  const inCredits = credits > 1 ? ` (${(bets * credits).toLocaleString('en')} credits)` : '';
  return `${bets.toLocaleString('en')}×${inCredits}`;
}

export function Scrubber({ viewed, viewer, mathHash, linkTo }: ScrubberProps): JSX.Element {
  const [shared, share] = useState<{ round: Round; link?: string; refusal?: string }>();
  const index = Math.min(Math.floor(viewed?.at ?? 0), (viewed?.round.events.length ?? 0) - 1);
  const event = viewed?.round.events[index];
  const text = useMemo(() => event && eventText(event), [event]);
  if (!viewed) return <p class="note">Spin, or find a round below, and scrub through it here.</p>;

  const { round, caption, at, playing } = viewed;
  const copy = (): void => {
    try {
      const link = linkTo?.(round) ?? '';
      share({ round, link });
      // Where the clipboard is refused, the link is there to copy by hand.
      navigator.clipboard?.writeText(link).catch(() => {});
    } catch (error) {
      share({ round, refusal: messageOf(error) });
    }
  };

  return (
    <div class="scrubber">
      <div class="row">
        <h2>
          {caption}: pays {payOf(round)}
        </h2>
        {round.mathHash !== mathHash && <span class="warning">Dealt under other math</span>}
        <span class="gap" />
        {linkTo && (
          <button type="button" onClick={copy}>
            Copy link
          </button>
        )}
        <button
          type="button"
          onClick={() => download(`${round.game}-round.json`, `${JSON.stringify({ format: 1, ...round })}\n`)}
        >
          Save file
        </button>
      </div>
      {shared?.round === round && shared.refusal && (
        <p class="fault" role="alert">
          {shared.refusal}
        </p>
      )}
      {shared?.round === round && shared.link && (
        <input
          readOnly
          aria-label="Link to this round"
          value={shared.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <div class="row">
        <button type="button" class="main" onClick={playing ? viewer.pause : viewer.play}>
          {playing ? 'Pause' : 'Play'}
        </button>
        <button type="button" aria-label="Previous event" onClick={() => viewer.scrub(Math.ceil(at) - 1)}>
          ‹
        </button>
        <button type="button" aria-label="Next event" onClick={() => viewer.scrub(Math.floor(at) + 1)}>
          ›
        </button>
        <input
          type="range"
          aria-label="Moment of the round"
          max={round.events.length}
          step={0.05}
          value={at}
          onInput={({ currentTarget }) => viewer.scrub(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="events">
        <select
          size={7}
          aria-label="Event"
          value={index}
          onChange={({ currentTarget }) => viewer.scrub(Number(currentTarget.value))}
        >
          {round.events.map(({ type }, number) => (
            <option key={number} value={number}>
              {number} {type}
            </option>
          ))}
        </select>
        <textarea readOnly aria-label="Event data" value={text} />
      </div>
    </div>
  );
}
