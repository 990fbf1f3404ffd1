import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { mathSchema } from '../../engine/config/math-schema.ts';
import { type Artwork, artworkOf } from '../../skin/artwork.ts';
import { skinOf } from '../state/follow-draft.ts';
import type { StudioProps } from '../studio.ts';
import { Entries, FaultNote, type FieldProps, FlagInput, KeyAdder, RemoveButton } from './inputs.tsx';
import { type MathSheet, mathSheet } from './math-sheet.ts';
import { Fields } from './schema-fields.tsx';

const NOT_YAML = (
  <p class="fault">math.yaml cannot be read as YAML. Mend it in the YAML tab, or press Undo.</p>
);

/** Draws a form only when the draft changes, and not each time that a measurement reports. */
function useForm(props: StudioProps, draw: (sheet: MathSheet) => JSX.Element): JSX.Element {
  const { draft, source } = props.state;
  return useMemo(() => {
    const sheet = mathSheet(props);
    return sheet ? draw(sheet) : NOT_YAML;
  }, [draft, source]);
}

function SymbolRow({ sheet, path, artwork }: FieldProps & { artwork: Artwork }): JSX.Element {
  const id = String(path.at(-1));
  const lines = sheet.keys(['lines']).length;
  const shown = (pay: number): string => (lines > 0 ? `= ${Number((pay / lines).toFixed(4))}×` : '');
  const [pays, scatterPays] = [
    [...path, 'pays'],
    [...path, 'scatterPays'],
  ];
  return (
    <li class="symbol">
      <img src={artwork.symbol(id)} alt="" />
      <div class="row">
        <b>{id}</b>
        <span class="gap" />
        {['wild', 'scatter'].map((flag) => (
          <span key={flag} class="property">
            <FlagInput sheet={sheet} path={[...path, flag]} optional /> {flag}
          </span>
        ))}
        <RemoveButton sheet={sheet} path={path} />
      </div>
      <Entries sheet={sheet} path={pays} adds="+ count" remark={shown} />
      {(sheet.text([...path, 'scatter']) === 'true' || sheet.has(scatterPays)) && (
        <Entries sheet={sheet} path={scatterPays} adds="+ count anywhere" />
      )}
      <FaultNote sheet={sheet} path={path} />
    </li>
  );
}

export function PaysForm(props: StudioProps): JSX.Element {
  return useForm(props, (sheet) => {
    const artwork = artworkOf(skinOf(props.state));
    return (
      <>
        <p class="note">
          Each pay holds from its count of symbols up to the next.{' '}
          {sheet.has(['lines'])
            ? 'Line pays are per line bet; beside each is what the player sees. Pays anywhere are times the bet.'
            : 'Pays are times the bet.'}
        </p>
        <ul>
          {sheet.keys(['symbols']).map((id) => (
            <SymbolRow key={id} sheet={sheet} path={['symbols', id]} artwork={artwork} />
          ))}
        </ul>
        <KeyAdder sheet={sheet} path={['symbols']} hint="+ new symbol" value="{}" />
      </>
    );
  });
}

export function RulesForm(props: StudioProps): JSX.Element {
  const { cap, pay, board, buy, features, lines } = mathSchema.shape;
  return useForm(props, (sheet) => (
    <Fields sheet={sheet} path={[]} shape={{ cap, pay, board, buy, features, lines }} />
  ));
}
