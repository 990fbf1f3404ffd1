/** The stage's only source of time. */
export interface Clock {
  /** Asks for one frame, and gives it the milliseconds since the frame before. The first after a rest gets 0. */
  request(frame: (elapsed: number) => void): void;
}
