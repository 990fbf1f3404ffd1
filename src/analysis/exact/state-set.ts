import type { Outcome } from './spin.ts';

const NONE_OPEN = new Int32Array(0);

function grown<List extends Int32Array | Float64Array>(list: List, make: new (length: number) => List): List {
  const longer = new make(2 * list.length);
  longer.set(list);
  return longer;
}

/**
 * The states that a spin can be in after some reels, each with its chance. A state is a win so far, the spins won so
 * far, and the list of the readings that are still open. Millions are added, so it is a hash table on typed arrays.
 */
export class StateSet {
  size = 0;
  chances = new Float64Array(1024);
  wins = new Float64Array(1024);
  spins = new Int32Array(1024);
  /** The open readings of state `n` are `open[starts[n]]` up to `open[starts[n + 1]]`. */
  starts = new Int32Array(1024);
  open = new Int32Array(4096);
  private hashes = new Int32Array(1024);
  /** A state's number plus 1, or 0 for a free slot. */
  private slots = new Int32Array(2048);

  add(open: Int32Array, length: number, win: number, spins: number, chance: number): void {
    let hash = Math.imul(win, 0x9e3779b1) ^ spins;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ (open[at] ?? 0), 0x85ebca6b);
    hash ^= hash >>> 15;
    const mask = this.slots.length - 1;
    let slot = hash & mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      const state = (this.slots[slot] ?? 0) - 1;
      if (this.hashes[state] !== hash || this.wins[state] !== win || this.spins[state] !== spins) continue;
      if (!this.hasOpen(state, open, length)) continue;
      this.chances[state] = (this.chances[state] ?? 0) + chance;
      return;
    }
    const state = this.size++;
    const start = this.starts[state] ?? 0;
    while (start + length > this.open.length) this.open = grown(this.open, Int32Array);
    for (let at = 0; at < length; at++) this.open[start + at] = open[at] ?? 0;
    this.starts[state + 1] = start + length;
    this.chances[state] = chance;
    this.wins[state] = win;
    this.spins[state] = spins;
    this.hashes[state] = hash;
    this.slots[slot] = state + 1;
    if (this.size + 1 === this.wins.length) this.grow();
  }

  /** Adds a spin that is over. */
  addEnded(win: number, spins: number, chance: number): void {
    this.add(NONE_OPEN, 0, win, spins, chance);
  }

  /** The states, once every spin is over. */
  outcomes(): Outcome[] {
    const { wins, spins, chances, size } = this;
    return Array.from({ length: size }, (_, at) => ({
      win: wins[at] ?? 0,
      spins: spins[at] ?? 0,
      chance: chances[at] ?? 0,
    }));
  }

  private hasOpen(state: number, open: Int32Array, length: number): boolean {
    const start = this.starts[state] ?? 0;
    if (this.starts[state + 1] !== start + length) return false;
    for (let at = 0; at < length; at++) if (this.open[start + at] !== open[at]) return false;
    return true;
  }

  private grow(): void {
    this.chances = grown(this.chances, Float64Array);
    this.wins = grown(this.wins, Float64Array);
    this.spins = grown(this.spins, Int32Array);
    this.starts = grown(this.starts, Int32Array);
    this.hashes = grown(this.hashes, Int32Array);
    this.slots = new Int32Array(2 * this.wins.length);
    const mask = this.slots.length - 1;
    for (let state = 0; state < this.size; state++) {
      let slot = (this.hashes[state] ?? 0) & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = state + 1;
    }
  }
}
