/** The stage's only source of time. */
export interface Clock {
  /** Asks for one frame, and gives it the milliseconds since the frame before. The first after a rest gets 0. */
  request(frame: (elapsed: number) => void): void;
  /** Runs `work` once the frame in hand has gone to the screen. Without this, frames do all their own work. */
  afterFrame?(work: () => void): void;
}
