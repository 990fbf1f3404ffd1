const WIDTH = 30;

/** Draws a bar on stderr: in place on a terminal, and a line for each tenth in a log. */
export function progressBar(label: string): (fraction: number) => void {
  const { isTTY } = process.stderr;
  let drawn = -1;
  return (fraction) => {
    const step = Math.floor(fraction * (isTTY ? 100 : 10));
    if (step === drawn) return;
    drawn = step;
    const bar = '#'.repeat(Math.floor(fraction * WIDTH)).padEnd(WIDTH, '-');
    const line = `${label} [${bar}] ${Math.floor(fraction * 100)}%`;
    process.stderr.write(isTTY ? `\r${line}${fraction >= 1 ? '\n' : ''}` : `${line}\n`);
  };
}
