// The registry: one line for each folder.
export { default as anywhere } from './anywhere/math.ts';
export { default as freeSpins } from './free-spins/math.ts';
export { default as holdAndWin } from './hold-and-win/math.ts';
export { default as lines } from './lines/math.ts';
export { default as multipliers } from './multipliers/math.ts';
export { default as scatterPays } from './scatter-pays/math.ts';
export { default as tumble } from './tumble/math.ts';
