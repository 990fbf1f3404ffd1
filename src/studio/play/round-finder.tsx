import type { JSX } from 'preact';
import { dealFromStops } from '../../analysis/given-stops.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import type { Game } from '../../engine/game.ts';
import { scenariosOf } from '../../engine/scenarios.ts';
import { FilePicker } from '../parts/files.tsx';
import { Form, type FormValues, TextField } from '../parts/form.tsx';
import { ModeField } from '../parts/mode-field.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import { readRoundFile } from '../project/round-link.ts';
import { sampleOf } from '../state/sample.ts';
import type { StudioProps } from '../studio.ts';

const PAYS = { least: 0, most: LIMITS.multiple };
/** These are sizes of win, which the form asks for in numbers. */
const SIZES = ['loss', 'win', 'big-win'];

export function RoundFinder({ state, studio, game }: StudioProps & { game: Game }): JSX.Element {
  const { work, viewer } = studio;
  const scenarios = [...scenariosOf(game.math).keys()];
  const strips = game.math.reels.base;

  const ask = (values: FormValues): void =>
    work.find({
      mode: values.mode(),
      least: values.optional('Pays from ×', PAYS),
      most: values.optional('to ×', PAYS),
      scenarios: values.all('with'),
    });
  const force = (values: FormValues): void => {
    const stops = strips.map(({ length }, reel) =>
      values.number(`Reel ${reel + 1}`, { least: 0, most: length - 1, whole: true }),
    );
    viewer.watch(dealFromStops(game, stops, sampleOf(state).seed), `Stops ${stops.join(', ')}`);
  };
  const open = async ([file]: File[]): Promise<void> => {
    const round = file && (await readRoundFile(file));
    if (!round) return;
    const cells = round.events.flatMap((event) => (event.type === 'board' ? event.cells.flat() : []));
    const unknownCell = cells.find(({ symbol }) => !Object.hasOwn(game.math.symbols, symbol));
    if (unknownCell)
      throw new Error(
        `${file.name} is a round of ${round.game}. This game has no symbol "${unknownCell.symbol}".`,
      );
    viewer.watch(round, file.name);
  };

  return (
    <div class="finder">
      <TaskStatus state={state} studio={studio} name="find" />
      <h2>Scenarios</h2>
      <div class="row">
        {scenarios.map((name) => (
          <button key={name} type="button" onClick={() => work.find({ mode: 'base', scenarios: [name] })}>
            {name}
          </button>
        ))}
      </div>
      <h2>Ask for a round</h2>
      <Form action="Find" onSubmit={ask}>
        <TextField name="Pays from ×" hint="0" />
        <TextField name="to ×" hint={String(game.math.cap)} />
        <ModeField game={game} />
        <div class="row wide">
          with
          {scenarios
            .filter((name) => !SIZES.includes(name))
            .map((name) => (
              <label key={name} class="property">
                <input type="checkbox" name="with" value={name} /> {name}
              </label>
            ))}
        </div>
      </Form>
      <h2>Force the stops, counted from 0</h2>
      <Form action="Land" onSubmit={force}>
        {strips.map((_, reel) => (
          <TextField key={reel} name={`Reel ${reel + 1}`} start={0} size={3} />
        ))}
      </Form>
      <div class="row">
        <FilePicker
          label="Open a round file"
          accept=".json,.jsonl"
          onPick={(files) => studio.attempt(() => open(files))}
        />
      </div>
    </div>
  );
}
