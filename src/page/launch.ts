import type { Speed } from '../store/state.ts';

/** What the URL asks for. */
export interface Launch {
  game: string | undefined;
  lobby: boolean;
  seed: number | undefined;
  scenario: string | undefined;
  speed: Speed | undefined;
  bridge: boolean;
  studio: boolean;
  preview: boolean;
  server: string | undefined;
  /** The id of a server's round to replay. */
  round: string | undefined;
}

const SPEEDS: readonly Speed[] = ['normal', 'turbo', 'instant'];

export function readLaunch(query: URLSearchParams): Launch {
  const given = (name: string): string | undefined => query.get(name) || undefined;
  const [seed, speedName] = [given('seed'), given('speed')];
  const speed = SPEEDS.find((each) => each === speedName);
  if (seed && !(/^\d+$/.test(seed) && Number.isSafeInteger(Number(seed)))) {
    throw new Error(`The seed "${seed}" is not a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  if (speedName && !speed)
    throw new Error(`Unknown speed "${speedName}". The speeds are ${SPEEDS.join(', ')}.`);
  return {
    game: given('game'),
    lobby: query.has('lobby'),
    seed: seed ? Number(seed) : undefined,
    scenario: given('scenario'),
    speed,
    bridge: query.has('bridge'),
    server: query.get('server') ?? undefined,
    round: given('round'),
    studio: query.has('studio'),
    preview: query.has('preview'),
  };
}
