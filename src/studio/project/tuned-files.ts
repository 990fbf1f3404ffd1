import { withMath } from '../../analysis/edits/math-files.ts';
import { RECORD_FILES, type TextFiles } from '../../engine/config/game-files.ts';
import type { TuneResult } from '../state/state.ts';
import { mathHashOf, without } from './project.ts';

/**
 * The draft's files with the tuned math and its records. The numbers go into the draft's own text, so comments written
 * since the tuning began stay. Where that would give other math, as after a new symbol, the tuned text is taken whole.
 */
export function tunedFiles(files: TextFiles, tuned: TuneResult): TextFiles {
  const design = without(files, RECORD_FILES);
  const inPlace = mathHashOf(design) && withMath(design, tuned.math);
  if (inPlace && mathHashOf(inPlace) === tuned.mathHash) return { ...tuned.files, ...inPlace };
  return { ...tuned.files, ...('theme.yaml' in files && { 'theme.yaml': files['theme.yaml'] }) };
}
