import { test } from 'node:test';
import { conformanceChecks } from 'reelwright/testing/mechanic';
import client from './client.js';
import math from './math.js';

const games = [new URL('game', import.meta.url)];
for (const { name, run } of conformanceChecks({ math, client, games })) test(name, run);
