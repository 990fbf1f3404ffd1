import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../support/games.ts';

const guide = readFileSync(`${ROOT}docs/writing-a-mechanic.md`, 'utf8');
const example = (file) => readFileSync(`${ROOT}examples/full-screen/${file}`, 'utf8');
const listings = [...guide.matchAll(/^\*\*`(.+?)`\*\*\n\n```\w+\n(.*?)```/gms)].map((match) =>
  match.slice(1),
);

test('the guide lists the files of the example as they are', () => {
  expect(listings.map(([file]) => file)).toEqual(
    expect.arrayContaining(['math.js', 'client.js', 'words.js']),
  );
  for (const [file, text] of listings) expect(text, file).toBe(example(file));
});

test('the guide states the RTP that was measured', () => {
  const { rtp } = JSON.parse(example('game/figures.json')).modes.base;
  expect(guide).toContain(`${(100 * rtp).toFixed(4)}%`);
});
