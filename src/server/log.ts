/** Never give it a token, a header, a body or a URL. */
export type Log = (entry: { event: string } & Record<string, string | number | undefined>) => void;

/** One JSON object a line, on stderr. */
export const jsonLog: Log = (entry) => {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`);
};
