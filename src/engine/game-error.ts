/** A fault in a game or in a request for one. Its message is meant for the person who can mend it. */
export class GameError extends Error {
  override readonly name = 'GameError';

  /** By name, because an error loses its class as it crosses from a worker, and a plug-in may have its own copy. */
  static override [Symbol.hasInstance](value: unknown): value is GameError {
    return value instanceof Error && value.name === 'GameError';
  }
}
