import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, cli, writeFolder } from '../support/cli.ts';

test("--operator serves the file as the page's operator.json", async () => {
  const file = join(writeFolder({ 'math.yaml': '' }), 'strict.json');
  const switches = { format: 1, disabledTurbo: true };
  writeFileSync(file, JSON.stringify(switches));
  const child = spawn(process.execPath, [BIN, 'play', '--port', '0', '--operator', file]);
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, 'data');
  const [address] = String(line).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
  const response = await fetch(new URL('operator.json', address));
  expect(await response.json()).toEqual(switches);
});

test('a missing operator file stops the command, and is named', () => {
  expect(cli('play', '--port', '0', '--operator', 'no-such.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]*no such file[^\n]*no-such\.json[^\n]*\n$/),
  });
});
