format: 1
board: { reels: 3, rows: 3 }
cap: 500
pay: lines
lines:
  - [1, 1, 1]
  - [0, 0, 0]
  - [2, 2, 2]
  - [0, 1, 2]
  - [2, 1, 0]
symbols:
  SEVEN: { pays: { 3: 450 } }
  BELL: { pays: { 3: 70 } }
  PLUM: { pays: { 3: 20 } }
  LEMON: { pays: { 3: 12 } }
  CHERRY: { pays: { 3: 5 } }
features:
  fullScreen:
    symbols: [PLUM, LEMON, CHERRY]
    multiplier: 3
