import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fittedToBoard, misfitsBoard } from '../../src/analysis/edits/fit-board.ts';
import { withMath } from '../../src/analysis/edits/math-files.ts';
import { withNode, withoutNode } from '../../src/analysis/edits/yaml-edits.ts';
import { followingFolder, merged } from '../../src/studio/project/merge.ts';
import { check } from '../../src/studio/project/project.ts';
import { withOwnRecords } from '../../src/studio/project/records.ts';
import { edited, FRUITS_CSV, FRUITS_MATH, fruits } from '../support/games.ts';

const FILES = { 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV };
const text = (yaml) => ({ 'math.yaml': yaml });
const draftOf = (files, origin = text('folder')) => ({ format: 1, files, lastGood: files, origin, kept: [] });

test("whatever two tabs do, each one's last edit and every version that nobody deleted is stored", () => {
  const actions = fc.array(fc.constantFrom('edit', 'keep', 'delete'), { maxLength: 5 });
  const base = { ...draftOf(text('base')), kept: [{ name: 'old', files: text('old') }] };
  const play = (tab, list) => {
    const draft = structuredClone(base);
    for (const [index, action] of list.entries()) {
      const files = text(`${tab} ${index}`);
      if (action === 'edit') draft.files = files;
      if (action === 'keep') draft.kept.push({ name: `v${index}`, files });
      if (action === 'delete') draft.kept = draft.kept.filter(({ name }) => name !== 'old');
    }
    return draft;
  };
  fc.assert(
    fc.property(actions, actions, (first, second) => {
      const tabs = [play('mine', first), play('theirs', second)];
      const { files, kept } = merged(base, ...tabs);
      const texts = (versions) => versions.map((each) => each.files['math.yaml']);
      const wanted = tabs
        .flatMap((tab) => texts([tab, ...tab.kept]))
        .filter((each) => !['base', 'old'].includes(each));
      expect(texts([{ files }, ...kept])).toEqual(expect.arrayContaining(wanted));
      expect(texts(kept).includes('old')).toBe(![...first, ...second].includes('delete'));
      expect(new Set(kept.map(({ name }) => name)).size).toBe(kept.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a draft follows a folder that its export was unpacked over, and no other', () => {
  const draft = draftOf(text('edited'));
  const unpacked = { ...text('edited'), 'figures.json': '{}' };
  expect(followingFolder(draft, unpacked)).toMatchObject({ files: unpacked, origin: unpacked });
  expect(followingFolder(draft, text('other'))).toBe(draft);
});

test('records that cannot be read leave the game playable, and stay out of an export', () => {
  const files = { ...FILES, 'figures.json': '<<<<<<< HEAD', 'scenarios.json': '[' };
  const { game, faults } = check('', files);
  expect([game.mathHash, faults.map(({ file }) => file)]).toEqual([
    fruits().mathHash,
    ['figures.json', 'scenarios.json'],
  ]);
  expect(withOwnRecords(files, game)).toEqual(FILES);
});

test.each([
  [4, 3, [0, 1, 2, 2]],
  [5, 2, [0, 1, 1, 1, 1]],
  [2, 3, [0, 1]],
])('lines and strips are fitted to %i reels of %i rows', (reels, rows, fourthLine) => {
  const { math } = fruits();
  const yaml = edited(FRUITS_MATH, 'reels: 3, rows: 3', `reels: ${reels}, rows: ${rows}`)
    .replaceAll('{ 3:', '{ 2:')
    .replace(/ +scatterPays: \{.*\n/, '');
  const files = { ...FILES, 'math.yaml': `${yaml}# mine\n` };
  const fitted = fittedToBoard(files, math);
  const { game } = check('', fitted);
  expect(game.math.lines[3]).toEqual(fourthLine);
  expect(game.math.reels.base).toEqual([0, 1, 2, 2, 2].slice(0, reels).map((reel) => math.reels.base[reel]));
  expect([misfitsBoard(files, math), misfitsBoard(fitted, math)]).toEqual([true, false]);
  expect(fitted['math.yaml']).toContain('# mine');
});

describe('notes outlive', () => {
  test('a changed flag', () => {
    expect(withNode('tumble: false # ask first\n', ['tumble'], 'true')).toBe('tumble: true # ask first\n');
  });

  test('the entry below them', () => {
    const yaml = 'a: 1\n# low pays\nb: 2\nc: 3\n';
    expect(withoutNode(yaml, ['b'])).toBe('a: 1\n# low pays\nc: 3\n');
    expect(withoutNode(withoutNode(yaml, ['b']), ['c'])).toContain('# low pays');
  });

  test('new strips', () => {
    const files = { ...FILES, 'reels/base.csv': `Third try\nReel 1,Reel 2,Reel 3\n${FRUITS_CSV}` };
    expect(withMath(files, fruits().math)['reels/base.csv']).toBe(`Third try\n${FRUITS_CSV}`);
  });
});
