/** A fault in a game or in a request for one. Its message is meant for the person who can mend it. */
export class GameError extends Error {
  override readonly name = 'GameError';
}
