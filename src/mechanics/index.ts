import { registerMechanic } from '../engine/config/mechanic.ts';
import * as builtIn from './built-in.ts';

// Importing this file registers every built-in mechanic. A game's page does not: it loads the rules that it needs.
for (const mechanic of Object.values(builtIn)) registerMechanic(mechanic);
