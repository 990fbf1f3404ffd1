import type { JSX } from 'preact';
import { withStarter } from '../../engine/config/fields.ts';
import { mathSchema } from '../../engine/config/math-schema.ts';
import { FaultNote, KeyAdder, RemoveButton } from './inputs.tsx';
import type { MathSheet } from './math-sheet.ts';
import { Fields } from './schema-fields.tsx';

const PATH = ['modes'];

function ModeFields({ sheet, name }: { sheet: MathSheet; name: string }): JSX.Element {
  const path = [...PATH, name];
  const { cost, feature, reels, spins } = mathSchema().shape.modes.unwrap().valueType.shape;
  const { options } = feature.unwrap();
  const own = options.find((each) => sheet.has(['features', each])) ?? options[0];
  const shape = {
    cost,
    reels: withStarter(reels.unwrap(), name).optional(),
    feature: withStarter(feature.unwrap(), String(own)).optional(),
    ...((sheet.has([...path, 'feature']) || sheet.has([...path, 'spins'])) && { spins }),
  };
  const warning = sheet.warning(path);
  return (
    <fieldset>
      <legend>
        {name} <RemoveButton sheet={sheet} path={sheet.keys(PATH).length > 1 ? path : PATH} />
      </legend>
      <FaultNote sheet={sheet} path={path} />
      <Fields sheet={sheet} path={path} shape={shape} />
      {warning && <p class="note">It {warning.slice(warning.indexOf(': ') + 2)}</p>}
    </fieldset>
  );
}

export function ModesForm({ sheet }: { sheet: MathSheet }): JSX.Element {
  return (
    <div class="fields">
      <fieldset>
        <legend>Bet modes</legend>
        <p class="note">
          A mode with a feature is a buy. One without is an ante: the player switches it on, and it plays its
          reels in the base spin. A cost is in bets.
        </p>
        <FaultNote sheet={sheet} path={PATH} />
        <div class="fields">
          {sheet.keys(PATH).map((name) => (
            <ModeFields key={name} sheet={sheet} name={name} />
          ))}
        </div>
        <KeyAdder sheet={sheet} path={PATH} hint="+ new mode, such as ante" value="{ cost: 1.25 }" />
      </fieldset>
    </div>
  );
}
