/** Never give it a token, a header, a body or a URL. */
export type Log = (entry: { event: string } & Record<string, string | number | undefined>) => void;

const MAX_UNREAD_BYTES = 2 ** 20;

/** One JSON object a line, on stderr. Lines are dropped while its reader is far behind. */
export const jsonLog: Log = (entry) => {
  if (process.stderr.writableLength > MAX_UNREAD_BYTES) return;
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`);
};
