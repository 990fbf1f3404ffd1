import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GameError } from '../engine/game-error.ts';
import { checkSwitches, operatorFile } from '../wire/operator.ts';
import type { Switches } from '../wire/switches.ts';

const CLIENTS_OWN = fileURLToPath(new URL('../client/operator.json', import.meta.url));

export function readOperatorFile(file = CLIENTS_OWN): Switches {
  try {
    return checkSwitches('It', operatorFile, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const cause = error instanceof SyntaxError ? `It is not valid JSON. ${error.message}` : error.message;
    throw new GameError(`Cannot use the operator file ${file}: ${cause}`);
  }
}
