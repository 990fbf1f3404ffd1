/** For tables and plots. It is a string because a PAR sheet is one file. The page sets the three colours. */
export const SHEET_STYLE = `
.sheet { min-width: 0; break-inside: avoid }
.sheet h2 { margin: 0; color: inherit; font: inherit; font-weight: 700; letter-spacing: 0 }
.sheet .note { margin: 0; color: var(--muted); font-size: 0.85em }
.sheet table { width: 100%; margin-top: 4px; border-collapse: collapse; font-variant-numeric: tabular-nums }
.sheet th, .sheet td { padding: 2px 6px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top }
.sheet th { color: var(--muted); font-size: 0.85em; font-weight: 400 }
.sheet[data-table=identity] td:last-child { overflow-wrap: anywhere }
.sheet .figure { text-align: right }
.sheet small { color: var(--muted); white-space: nowrap }
.sheet small.too-few { white-space: normal }
.plot svg { display: block; width: 100%; max-width: 620px }
.plot text { fill: var(--muted); font-size: 10.5px }
.plot .rule { stroke: var(--rule) }
.plot .bar { fill: var(--mark) }
.plot button { display: block; width: 100%; height: 100%; padding: 0; border: 0; background: none; cursor: pointer }
.plot button:hover, .plot button:focus-visible { background: #fff2; outline-offset: -3px }
.plot .curve { fill: none; stroke: var(--mark); stroke-width: 2; stroke-linejoin: round }
.plot .spread { fill: var(--mark); opacity: 0.22 }
`;
