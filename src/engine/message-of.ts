/** The words of whatever was thrown. An error with no message, such as Node's AggregateError, gives its name. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
