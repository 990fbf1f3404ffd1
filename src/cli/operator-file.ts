import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GameError } from '../engine/game-error.ts';
import { messageOf } from '../engine/message-of.ts';
import { checkSwitches, operatorFile } from '../wire/operator.ts';
import type { Switches } from '../wire/switches.ts';

const DEFAULT_FILE = fileURLToPath(new URL('../client/operator.json', import.meta.url));

export function readOperatorFile(file = DEFAULT_FILE): Switches {
  try {
    return checkSwitches('It', operatorFile, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `It is not valid JSON. ${error.message}` : messageOf(error);
    throw new GameError(`Cannot use the operator file ${file}: ${cause}`);
  }
}
