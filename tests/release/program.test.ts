import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { build, PINS } from './pins.ts';
import { PROGRAM_PROBES } from './probes/program.mjs';

describe.each(PINS)('release $name', (pin) => {
  for (const [name, released] of Object.entries(pin.json('program.json'))) {
    test(name, { timeout: 300_000 }, async () => {
      const scratch = mkdtempSync(join(tmpdir(), 'reelwright-'));
      onTestFinished(() => rmSync(scratch, { recursive: true }));
      expect(await PROGRAM_PROBES[name]({ build, pin, scratch })).toMatchObject(released);
    });
  }
});
