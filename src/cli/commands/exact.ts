import { Command } from 'commander';
import type { CapCost, Solution } from '../../analysis/exact/solution.ts';
import { solve } from '../../analysis/exact/solve.ts';
import { exactTables } from '../../analysis/report/exact-tables.ts';
import { checkMode } from '../../engine/modes.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, workersOption } from '../options.ts';
import { printTable } from '../print-table.ts';
import { progressBar } from '../progress.ts';
import { odds, percent, printRows } from '../report.ts';
import { withWorkers } from '../worker-pool.ts';

interface Options {
  mode: string;
  full?: boolean;
  workers: number;
  json?: boolean;
}

const DECIMALS = 6;

function capText(cost: CapCost): string {
  const points = (rate: number): string => (100 * rate).toFixed(DECIMALS);
  if (cost.method === 'exact') return `costs ${points(cost.value)} points, exactly`;
  if (cost.method === 'bound')
    return `costs at most ${points(cost.atMost + 0.5 / 10 ** (DECIMALS + 2))} points, which is a bound and not an estimate`;
  return `costs ${points(cost.value)} ± ${points(cost.margin)} points (95%), by simulation`;
}

function rowsOf(solution: Solution, isBought: boolean, isFull: boolean): [string, string][] {
  const { rtp, uncappedRtp, capCost, hitRate, sigma, featureRate, spinsPerFeature, maxWin, maxWinRate } =
    solution;
  const unknown = `not worked out. ${isFull ? '' : 'Try --full, or '}${isFull ? 'Use' : 'use'} "simulate" for an estimate`;
  const rows: [string, string][] = [
    [
      'RTP',
      `${percent(rtp, 4)}${solution.rtpIncludesCap ? '' : ' without the cap'} (${percent(rtp, DECIMALS)})`,
    ],
  ];
  if (uncappedRtp !== null && uncappedRtp !== rtp) rows.push(['Uncapped', percent(uncappedRtp, DECIMALS)]);
  if (capCost && (uncappedRtp !== rtp || capCost.method !== 'exact')) rows.push(['Cap', capText(capCost)]);
  rows.push(
    ['Hit rate', hitRate === null ? unknown : percent(hitRate, 2)],
    ['σ', sigma?.toFixed(2) ?? 'not worked out'],
  );
  const feature = [
    !isBought && featureRate > 0 && odds(featureRate),
    spinsPerFeature !== null && `${spinsPerFeature.toFixed(2)} spins on average`,
  ].filter(Boolean);
  if (feature.length > 0) rows.push(['Feature', feature.join(', ')]);
  if (maxWin) {
    const largest = Number(maxWin.toFixed(2));
    rows.push([
      'Maximum',
      `${largest}× (${maxWinRate === null ? 'the cap; its odds are not worked out' : odds(maxWinRate)})`,
    ]);
  }
  return rows;
}

export const exactCommand = new Command('exact')
  .description('work out exact figures, by algebra or by playing every combination of stops')
  .argument(...GAME_ARGUMENT)
  .option('--mode <name>', "base, buy, or a name under the game's modes", 'base')
  .option('--full', 'take seconds or minutes, if need be, for σ, the hit rate and the largest win')
  .addOption(workersOption())
  .option('--json', 'print one JSON object')
  .action(async (name: string, { mode: modeName, full = false, workers, json }: Options) => {
    const { id, math, mathHash, fileHash } = readGame(findFolder(name));
    const { mode, feature } = checkMode(math, modeName);
    const solution = await withWorkers(workers, (run) =>
      solve(math, mode, full ? 'full' : 'usual', run, progressBar('Enumerating')),
    );
    if (json) {
      console.log(JSON.stringify({ game: id, mathHash, fileHash, ...solution }));
      return;
    }
    printRows([
      ['Game', `${id}, ${mode === 'base' ? '' : `${mode} mode, `}exact by ${solution.method}`],
      ['States', solution.states.toLocaleString('en')],
      ...rowsOf(solution, feature !== undefined, full),
      ['Math hash', mathHash],
    ]);
    console.log();
    exactTables(math, solution)
      .filter(({ id }) => id !== 'exact-cap')
      .forEach(printTable);
  });
