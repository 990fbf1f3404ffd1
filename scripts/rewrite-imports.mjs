// tsc turns `import('./help.tsx')` into `import('./help.js')`, but not inside an `export default` expression, which is
// where each mechanic's client has it. Node follows those imports when the conformance kit runs.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const mechanics = new URL('../dist/mechanics/', import.meta.url);
for (const folder of readdirSync(mechanics)) {
  const client = new URL(`${folder}/client.js`, mechanics);
  if (!existsSync(client)) continue;
  writeFileSync(client, readFileSync(client, 'utf8').replace(/(import\('\.[^']+)\.tsx?'/g, "$1.js'"));
}
