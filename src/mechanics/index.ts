import { registerMechanic } from '../engine/config/mechanic.ts';
import * as builtIn from './built-in.ts';

// The published types lose every import that no export needs, and with it what that file adds to `RoundEvent` and the
// like. So this file and each `math.ts` export the types of the files that have a `declare module`.
export type * from './built-in.ts';

// Importing this file registers every built-in mechanic. A game's page does not: it loads the rules that it needs.
for (const mechanic of Object.values(builtIn)) registerMechanic(mechanic);
