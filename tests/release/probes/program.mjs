import { join } from 'node:path';
import { commandsOf, flagsOf } from './commands.mjs';
import { callsOf, exportsOf } from './library.mjs';
import { routesOf, stakeRoutesOf, whileServing, withStoredServer } from './routes.mjs';

const commands = ({ build, pin, scratch }) => commandsOf(build, pin.path('games'), scratch);

/** Each takes `{build, pin, scratch}`, uses the build as a program would, and returns what it saw. */
export const PROGRAM_PROBES = {
  'every export is there': ({ build }) => exportsOf(build),
  'the documented calls give the same results': ({ build, pin }) => callsOf(build, pin.path('games')),
  'every command has its flags': ({ build }) => flagsOf(build),
  'rounds, config and check print the same': (given) => commands(given).inspecting(),
  'exact, simulate, compare and par keep their JSON keys': (given) => commands(given).measuring(),
  'new, measure and tune keep their files and JSON keys': (given) => commands(given).making(),

  async 'export, books and serve --stake work together'({ build, pin, scratch }) {
    const outputs = commands({ build, pin, scratch }).publishing();
    const stake = ['serve', '--stake', join(scratch, 'published')];
    return { ...outputs, stakeRoutes: await whileServing(build, stake, {}, stakeRoutesOf) };
  },

  'a server database opens whole, and every route answers': ({ build, pin, scratch }) =>
    withStoredServer(build, pin, scratch, (url) => routesOf(url, pin.json('server.json'))),
};
