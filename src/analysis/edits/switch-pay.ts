import type { TextFiles } from '../../engine/config/game-files.ts';
import { type MathEdit, registeredMechanics } from '../../engine/config/mechanic.ts';
import { creditsOf } from '../../engine/paytable.ts';
import { declaredMath, withEdit } from './fit-board.ts';
import { withTyped } from './yaml-edits.ts';

/**
 * `math.yaml` with another evaluator. The keys of the old one go, and the new one makes the changes that it needs.
 * Each pay stays worth as many bets as it was.
 */
export function withPay(files: TextFiles, pay: string): string {
  const yaml = withTyped(files['math.yaml'] ?? '', ['pay'], pay);
  const math = declaredMath(files);
  if (!math || math.pay === pay) return yaml;
  const [old, chosen] = [math.pay, pay].map((each) =>
    registeredMechanics().find(({ name }) => name === each),
  );
  const edits: MathEdit[] = [
    ...Object.keys(old?.schema?.game ?? {}).map((key) => ({ path: [key] })),
    ...(chosen?.evaluator?.adopt?.(math) ?? []),
  ];
  const switched = edits.reduce(withEdit, yaml);
  const after = declaredMath({ ...files, 'math.yaml': switched });
  const value = creditsOf(math);
  return after && creditsOf(after) !== value ? withEdit(switched, { path: ['credits'], value }) : switched;
}
