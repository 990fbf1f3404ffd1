import { describe, expect, test } from 'vitest';
import client from '../../examples/full-screen/client.js';
import math from '../../examples/full-screen/math.js';
import { conformanceChecks } from '../../src/conformance/index.ts';
import { printNumber } from '../../src/mechanic/client.ts';
import { playSpin, wire, z } from '../../src/mechanic/index.ts';
import { FRUITS, ROOT } from '../support/games.ts';

// The example plug-in, with one fault after another put into it.
const SOUND = { math, client, games: [`${ROOT}examples/full-screen/game`], rounds: 100 };

const inMath = (parts) => ({ math: { ...math, ...parts } });
const inClient = (parts) => ({ client: { ...client, ...parts } });
const inEvent = (parts) => inClient({ events: { fullScreen: { ...client.events.fullScreen, ...parts } } });
const withHooks = (hooks, parts = {}) =>
  inMath({
    start: (round, game) => ({ ...math.start(round, game), ...hooks(round) }),
    shortcuts: {},
    ...parts,
  });
const inShot = (more) =>
  inEvent({
    shot(shot, event) {
      client.events.fullScreen.shot(shot, event);
      more(shot);
    },
  });
const inHelp = (paragraph) =>
  inClient({ help: { features: (props) => [{ title: 'T', paragraphs: [paragraph(props)] }] } });
const withOption = (more) => inMath({ schema: { settings: math.schema.settings.extend(more) } });
const afterWin = (round, act) => ({ spinOver: () => round.spinWin > 0 && act() });
let calls = 0;

const FAULTS = {
  'the games deal each of its events': [
    ['an event that is never dealt', inMath({ start: () => ({}) }), /No round had "fullScreen"/],
    ['an event that the client lacks', inClient({ events: {} }), /nothing for the event "fullScreen"/],
  ],
  'a round depends on its seed alone': [
    [
      'a count kept from round to round',
      withHooks((round) => afterWin(round, () => (round.spinWin += ++calls))),
      /^game, seed \d+, mode base: played twice.*tally\.payout is \d+ and \d+/,
    ],
  ],
  'a round is the same with recording on and off': [
    [
      'a win inside the record',
      withHooks((round) => afterWin(round, () => round.events && round.spinWin++)),
      /recording on and off, tally\.payout/,
    ],
    [
      'a draw inside the record',
      withHooks((round) => afterWin(round, () => round.events && round.random.below(2))),
      /recording on and off, nextDraw/,
    ],
  ],
  'its shortcuts agree with plain play': [
    [
      'an algebra that leaves a rule out',
      withHooks((round) => afterWin(round, () => (round.spinWin *= 3)), { algebra: () => ({}) }),
      /See "algebra"/,
    ],
    [
      'a pay below its least counts',
      withHooks((round) => ({ spinOver: () => round.spinWin++ }), { shortcuts: { leastCounts: () => [] } }),
      /with its shortcuts and without, tally\.payout is 0 and 1/,
    ],
    [
      'a draw in spite of noDraws',
      withHooks((round) => afterWin(round, () => round.random.below(2)), { shortcuts: { noDraws: true } }),
      /promises "noDraws"/,
    ],
    [
      'a win that is not untouched',
      inMath({ shortcuts: { spinWin: 'untouched' } }),
      /its "boardSpent" changed/,
    ],
    [
      'a mean that is too high',
      inMath({ shortcuts: { meanWin: (round) => () => round.tally.payout * 1.1 } }),
      /on average/,
    ],
  ],
  'rounds and configs reach a client whole': [
    [
      'a field of an event that is not declared',
      inMath({ events: () => ({ fullScreen: { symbol: z.string(), ...wire.running } }) }),
      /events\.\d\.factor is 3 and missing/,
    ],
    [
      'a part of the config that is not declared',
      inMath({ publicPart: { ...math.publicPart, schema: z.object({ multiplier: z.number() }) } }),
      /features\.full_screen\.symbols/,
    ],
    [
      'an amount that is not whole',
      withHooks((round) => afterWin(round, () => (round.spinWin += 0.5))),
      /no valid "payout"/,
    ],
  ],
  'the cap is held': [
    [
      'a total that is not capped',
      withHooks((round) =>
        afterWin(round, () => round.events?.push({ type: 'fullScreen', total: round.spinWin })),
      ),
      /With "cap: 1".*"fullScreen" has a total of \d+, and the cap is 100/,
    ],
    [
      'a feature that pays round the bank',
      withHooks((round) => ({
        feature: { isTriggered: () => true, play: () => (round.tally.payout += 5000) },
      })),
      /it pays \d+, and the cap is 100/,
    ],
    [
      'a feature that spins on',
      withHooks((round) => ({
        feature: { isTriggered: () => true, play: () => [1, 2, 3].map(() => playSpin(round, round.reelSet)) },
      })),
      /a spin follows the cap/,
    ],
  ],
  'each shot ends on the next view': [
    ['a shot that does nothing', inEvent({ shot() {} }), /\("fullScreen"\): only the end of the shot draws/],
    [
      'a piece that is left out of place',
      inShot((shot) => shot.tween(shot.scene.pieces[0][0], { row: 0.5 }, 0, 100)),
      /only the end of the shot draws "\w+" \(layer back/,
    ],
    [
      'a win with no event',
      withHooks((round) => afterWin(round, () => round.spinWin++)),
      /its events add up to/,
    ],
  ],
  'seeking works both ways': [
    [
      'an effect that counts its frames',
      inShot((shot) =>
        shot.effect(0, 2000, (brush) =>
          printNumber(brush, brush.front, `${calls++}`, { x: 9, y: 9 }, { size: 9 }),
        ),
      ),
      /only playing forwards draws/,
    ],
    [
      'a fold that keeps count',
      inEvent({ fold: (_, { spinWin, total }) => ({ spinWin, total, screens: calls++ }) }),
      /folded twice, screens/,
    ],
    ['a shot that changes a view', inShot((shot) => shot.context.before.wins.pop()), /Cannot delete/],
  ],
  'it has words in every language': [
    ['no help', inClient({ help: {} }), /adds nothing/],
    [
      'a word that one language lacks',
      inHelp(({ text }) => `Rule: ${{ en: 'A', es: 'B' }[text.language]}`),
      /in "de": the help has ".*undefined/,
    ],
    [
      'speech from a field that is not there',
      inEvent({ speak: ({ times }) => `${times} times` }),
      /its speech has/,
    ],
  ],
  'the help explains each option': [
    [
      'a figure that is written into the help',
      inHelp(({ config }) => `${config.features.full_screen.symbols} pay three times.`),
      /^The help \(en, de, es\) stays the same when features\.fullScreen\.multiplier changes[^\n]*$/,
    ],
    [
      'an option that no game sets',
      withOption({ twice: z.boolean().optional() }),
      /No game sets features\.fullScreen\.twice/,
    ],
    ['a secret that is no option', { secret: ['chance'] }, /"chance" in "secret" is no option/],
  ],
};

const run = (name, options) =>
  conformanceChecks({ ...SOUND, ...options })
    .find((check) => check.name === name)
    .run();

describe.each(conformanceChecks(SOUND))('$name', (check) => {
  test('passes the example', check.run);
  test.each(FAULTS[check.name])('fails %s', (_, fault, message) =>
    expect(run(check.name, fault)).rejects.toThrow(message),
  );
});

test('an option may be kept from the player', async () => {
  const help = inHelp(({ config }) => config.features.full_screen.symbols.join());
  const options = { ...help, secret: ['features.fullScreen.multiplier'] };
  await expect(run('the help explains each option', options)).resolves.toBeUndefined();
});

test.each([
  [{ games: [] }, 'List a game that uses "fullScreen"'],
  [{ games: [FRUITS] }, `The game "${FRUITS}" does not use "fullScreen"`],
  [{ games: ['./nowhere'] }, 'Unknown game'],
  [{ rounds: 0 }, '"rounds" is a whole number'],
  [{ client: undefined }, 'Give "math" and "client"'],
])('%j is refused', (options, message) => expect(run('the cap is held', options)).rejects.toThrow(message));
