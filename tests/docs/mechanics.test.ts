import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadGame, scenariosOf } from '../../src/engine/index.ts';
import { ROOT } from '../support/games.ts';

const SECTIONS = [
  'Example',
  'Keys',
  'Rules',
  'With other mechanics',
  'Events',
  'Public config',
  'Scenarios',
  'Warnings',
  'Report rows',
  'Art',
];
const SHARED_SCENARIOS = ['loss', 'win', 'big-win', 'max-win'];

const mechanics = readdirSync(`${ROOT}src/mechanics`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

describe.each(mechanics)('the page of %s', (name) => {
  const read = (mechanic) => readFileSync(`${ROOT}docs/mechanics/${mechanic}.md`, 'utf8');

  test('has the same sections as every other', () => {
    expect(read(name).match(/(?<=^## ).*/gm)).toEqual(SECTIONS);
  });

  test('has an example that loads, and whose scenarios are all documented', () => {
    const [, yaml] = /```yaml\n(.*?)```/s.exec(read(name));
    const { board, symbols } = parse(yaml);
    const [plain, ...others] = Object.keys(symbols);
    const strip = [...Array(30).fill(plain), ...others];
    const csv = strip.map((id) => Array(board.reels).fill(id).join()).join('\n');
    const { math } = loadGame(name, { 'math.yaml': yaml, 'reels/base.csv': csv });

    // An example needs a way to pay, which brings its own scenarios.
    const pages = read(name) + read(math.pay);
    for (const scenario of scenariosOf(math).keys()) {
      if (!SHARED_SCENARIOS.includes(scenario))
        expect(pages).toContain(`\`${scenario.replace(/\d+$/, 'N')}\``);
    }
  });
});
