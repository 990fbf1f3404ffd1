import type { ParSheet } from './par-sheet.ts';
import type { Table } from './table.ts';

/** What a sheet says beyond the math. */
export interface Imprint {
  /** Of Reelwright. */
  version: string;
  time: Date;
  /** The help's rules, in English. */
  rules: [topic: string, rule: string][];
}

export interface IssuedSheet extends ParSheet {
  version: string;
  /** In UTC, such as 2030-12-31. */
  date: string;
}

const RANDOM_SOURCE: Table = {
  id: 'random-source',
  section: 'Rules',
  title: 'Random source',
  columns: ['Subject', 'How it is done'],
  rows: [
    [
      'In play',
      "32-bit words from the platform's cryptographic generator, crypto.getRandomValues, in the browser or on the server. A host that deals with a generator of its own, or from exported books, must describe that itself.",
    ],
    [
      'Scaling',
      'A word becomes a whole number in a range by multiplication, or division for a large range. Words that would favour some numbers are rejected and drawn again, so there is no bias.',
    ],
    [
      'Stops',
      'Each reel draws one stop of its strip, and every stop is equally likely. It is the top row of the window, which runs down the strip and wraps round. No round depends on an earlier one.',
    ],
    [
      'In this sheet',
      'Simulated figures come from the same rules with the seeded generator sfc32, so that they can be repeated. It also deals seeded demonstrations. Exact figures use no random numbers.',
    ],
  ],
};

/** The sheet as it is handed out: dated, and with its rules in words before those in figures. */
export function issuedSheet({ tables, ...sheet }: ParSheet, { version, time, rules }: Imprint): IssuedSheet {
  const date = time.toISOString().slice(0, 10);
  const imprint = [
    ['Date', date],
    ['Made with', `Reelwright ${version}`],
    [
      'Status',
      "The maker's own calculation. It is no certificate, and claims no approval by any lab or regulator.",
    ],
  ];
  const written: Table = {
    id: 'rules',
    section: 'Rules',
    title: 'Rules of play',
    note: "As the game's help states them, from the same config. The chances that a player is not told are under Rules and weights.",
    columns: ['Topic', 'Rule'],
    rows: rules,
  };
  return {
    ...sheet,
    version,
    date,
    tables: tables.flatMap((table) => {
      if (table.id === 'identity') return { ...table, rows: [...table.rows, ...imprint] };
      return table.id === 'volatility' ? [table, written, RANDOM_SOURCE] : table;
    }),
  };
}
