import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, PINS } from './pins.ts';
import { dealtBy, loadFolder } from './probes/rounds.mjs';

const engine = await build.load('engine');

describe.each(PINS)('release $name', (pin) => {
  const { fields, games } = pin.json('rounds.json');
  const released = new Set(fields);

  describe.each(games)('$id', ({ id, example, mathHash, digests, ...asked }) => {
    const stored = () => loadFolder(engine, pin.path('games', id));
    const config = pin.json(`configs/${id}.json`);

    test('its stored folder keeps its hashes, public config and scenarios', () => {
      const game = stored();
      expect(game.mathHash).toBe(mathHash);
      expect(engine.publicConfig(game)).toMatchObject(config);
      expect(game).toMatchObject(asked.records);
      expect([...engine.scenariosOf(game.math).keys()]).toEqual(expect.arrayContaining(asked.scenarios));
    });

    test('its stored folder deals the same rounds', () => {
      expect(dealtBy(engine, stored(), asked, (name) => released.has(name))).toEqual(digests);
    });

    test("today's copy has the same math, public config and scenario seeds", () => {
      const folder = example
        ? `${build.root}/examples/${id}`
        : dirname(build.pathOf(`games/${id}/math.yaml`));
      const game = loadFolder(engine, folder);
      // A comment changes the file's hash, and a new measurement the figures. Neither changes the game.
      const { file_hash: _, modes, ...lasting } = config;
      expect(engine.publicConfig(game)).toMatchObject({
        ...lasting,
        modes: modes.map(({ name, cost }) => ({ name, cost, figures: { rtp: expect.any(Number) } })),
      });
      expect(game.seeds).toMatchObject(asked.records.seeds);
    });
  });
});
