import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GameMath } from '../game.ts';

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** SHA-256 of the math and strips as JSON with sorted keys. */
export function hashMath(math: GameMath): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(math, sortKeys))));
}

/** SHA-256 of the files' bytes, joined in order. */
export function hashFiles(files: readonly Uint8Array[]): string {
  return bytesToHex(sha256(concatBytes(...files)));
}
