// Installs the dependencies, unless those in node_modules are as new as the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev --include=optional --ignore-scripts', { stdio: 'inherit' });
}
