format: 1
board: { reels: 5, rows: 3 }
cap: 5000

pay: lines
lines: # the row on each reel, 0 on top
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [0, 0, 1, 2, 2]
  - [2, 2, 1, 0, 0]
  - [1, 0, 0, 0, 1]
  - [1, 2, 2, 2, 1]
  - [0, 1, 1, 1, 0]
  - [2, 1, 1, 1, 2]
  - [1, 0, 1, 2, 1]
  - [1, 2, 1, 0, 1]
  - [0, 1, 0, 1, 0]
  - [2, 1, 2, 1, 2]
  - [1, 1, 0, 1, 1]
  - [1, 1, 2, 1, 1]
  - [0, 0, 1, 0, 0]
  - [2, 2, 1, 2, 2]
  - [0, 2, 0, 2, 0]

# Line pays are per line bet: with 20 lines, 40 here is twice the total bet.
symbols:
  W: { wild: true, pays: { 3: 60, 4: 250, 5: 1000 } }
  H1: { pays: { 3: 50, 4: 200, 5: 600 } }
  H2: { pays: { 3: 40, 4: 120, 5: 400 } }
  H3: { pays: { 3: 24, 4: 80, 5: 240 } }
  H4: { pays: { 3: 20, 4: 60, 5: 200 } }
  L1: { pays: { 3: 12, 4: 30, 5: 100 } }
  L2: { pays: { 3: 10, 4: 24, 5: 80 } }
  L3: { pays: { 3: 8, 4: 20, 5: 60 } }
  L4: { pays: { 3: 6, 4: 16, 5: 50 } }
  C: {}

# Amounts below are times the total bet. Tables are "outcome: weight".
features:
  holdAndWin:
    symbol: C
    count: 6
    respins: 3
    landing: { chance: 0.07 }
    jackpots: { MINI: 8, MINOR: 20, MAJOR: 60, GRAND: 400 }
    fullBoardAward: GRAND
    coins:
      base: { 0.5: 220, 1: 330, 2: 190, 3: 90, 5: 45, 10: 17, 25: 2, MINI: 35, MINOR: 9, MAJOR: 1, GRAND: 0.02, mystery: 65 }
      respin:
        { 0.5: 174.28, 1: 260, 2: 146.32, 3: 76.91, 5: 42.48, 10: 12.89, 25: 2.67, MINI: 40, MINOR: 12, MAJOR: 2, GRAND: 0.05, mystery: 90,
          collector: 20, payer: 28, multiplier: 30, upgrader: 24, spawner: 30 }
    mystery:
      when: end
      shared: true
      prizes: { 1: 30, 2: 30, 3: 18, 5: 10, 10: 4, 25: 0.8, MINI: 5, MINOR: 1.5, MAJOR: 0.3, GRAND: 0.03 }
    effects: # coins that are due together act in this order
      - { kind: spawner, when: landing, value: 1, counts: { 1: 45, 2: 40, 3: 15 }, coins: { 1: 50, 2: 30, 3: 12, 5: 5, MINI: 3 } }
      - { kind: payer, when: landing, value: 1, targets: cash, amounts: { 0.5: 40, 1: 42, 2: 15, 5: 3 } }
      - { kind: multiplier, when: landing, value: 1, targets: cash, pick: 3, factors: { 2: 62, 3: 28, 5: 9, 10: 1 } }
      - { kind: upgrader, when: landing, value: 2, targets: tiers }
      - { kind: collector, when: end, value: 5, targets: all }
    cellFactors: { chance: 0.14, values: { 2: 60, 3: 28, 5: 10, 10: 2, 25: 0.5, 50: 0.2, 100: 0.15 }, combine: add }
    extraSpins: { chance: 0.05, spins: 1 }
    expansions:
      - { coins: 9, edge: bottom }
      - { coins: 12, edge: top }

buy: { feature: holdAndWin, cost: 56 }
