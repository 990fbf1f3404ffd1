import { type Switches, strictest } from '../store/switches.ts';
import { checkSwitches, operatorFile, operatorQuery } from '../wire/operator.ts';
import { fetchJson } from './site.ts';

const FILE = 'operator.json';

/** The operator's file beside the page, tightened by the URL. The URL can never loosen it. */
export async function readSwitches(query: URLSearchParams): Promise<Switches> {
  return strictest(
    checkSwitches(FILE, operatorFile, await fetchJson(FILE)),
    checkSwitches('The address', operatorQuery, Object.fromEntries(query)),
  );
}
