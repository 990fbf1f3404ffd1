/** The moments that have a sound. The stage raises them as it plays, and never on a seek or a skip. */
export type CueName =
  | 'spin'
  | 'reelStop'
  | 'trigger'
  | 'tease'
  | 'smallWin'
  | 'win'
  | 'burst'
  | 'land'
  | 'fly'
  | 'add'
  | 'strike'
  | 'feature'
  | 'summary'
  | 'jackpot'
  | 'tier'
  | 'count'
  | 'lock'
  | 'reset'
  | 'flip'
  | 'grow'
  | 'zap'
  | 'drop'
  | 'wild'
  | 'coin'
  | 'multiplier'
  | 'transition'
  | 'reveal'
  | 'retrigger'
  | 'total';

export interface Cue {
  name: CueName;
  /** From 0, rising through a chain or a run of landings. */
  level: number;
}
