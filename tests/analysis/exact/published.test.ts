import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { BIN } from '../../support/cli.ts';
import { NO_SAMPLES, SAMPLES } from '../../support/samples.ts';

const FOLDER = `${SAMPLES}/published`;
const published = NO_SAMPLES ? {} : JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));
/** Its rule is a plug-in, and the plug-ins' tests hold its figure. */
const NEEDS_PLUG_IN = 'ultrahot';
const TUMBLING = ['gonzosquest', 'winstorm'];

describe.skipIf(NO_SAMPLES)('games with an RTP from elsewhere', () => {
  test.each(Object.keys(published).filter((id) => id !== NEEDS_PLUG_IN))(
    '%s has it to six decimals',
    { timeout: 600_000 },
    async (id) => {
      const { stdout, stderr } = await promisify(execFile)(process.execPath, [
        BIN,
        'exact',
        `${FOLDER}/${id}`,
        '--json',
      ]);
      const { rtp, rtpIncludesCap, method, byFeature, bySymbol, combinations } = JSON.parse(stdout);
      expect((100 * rtp).toFixed(6)).toBe(published[id].rtp.toFixed(6));
      expect(rtpIncludesCap).toBe(true);
      expect(method).toBe(TUMBLING.includes(id) ? 'enumeration' : 'algebra');
      expect(stderr.includes('Enumerating [')).toBe(TUMBLING.includes(id));
      for (const shares of [
        Object.values(byFeature),
        Object.values(bySymbol),
        combinations.map((each) => each.rtp),
      ]) {
        expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(rtp, 10);
      }
    },
  );
});
