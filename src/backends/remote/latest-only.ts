/** Sends one value at a time. Of those that come meanwhile, only the last is sent. A failure is let go. */
export function latestOnly<Value>(send: (value: Value) => Promise<unknown>): (value: Value) => Promise<void> {
  let next: { value: Value } | undefined;
  let sending: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    while (next) {
      const { value } = next;
      next = undefined;
      await send(value).catch(() => {});
    }
    sending = undefined;
  };
  return (value) => {
    next = { value };
    sending ??= drain();
    return sending;
  };
}
