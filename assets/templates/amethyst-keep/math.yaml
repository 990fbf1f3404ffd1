# Twenty lines, and wilds with multipliers that stick in free spins. A pick gives the number of free spins.
# After a change, "reelwright simulate ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 5, rows: 3 }
cap: 1500 # the most that one round pays, in total bets

pay: lines
lines: # the row on each reel, with 0 on top
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [1, 0, 0, 0, 1]
  - [1, 2, 2, 2, 1]
  - [0, 0, 1, 2, 2]
  - [2, 2, 1, 0, 0]
  - [1, 2, 1, 0, 1]
  - [1, 0, 1, 2, 1]
  - [0, 1, 1, 1, 0]
  - [2, 1, 1, 1, 2]
  - [0, 1, 0, 1, 0]
  - [2, 1, 2, 1, 2]
  - [1, 1, 0, 1, 1]
  - [1, 1, 2, 1, 1]
  - [0, 0, 2, 0, 0]
  - [2, 2, 0, 2, 2]
  - [0, 2, 2, 2, 0]
wildMultipliers: sum # a x2 and a x3 on one line make x5. "product" would make x6, and a far wilder game

# pays are "count: credits" for one line. The total bet is twenty credits, one for each line.
# How often a symbol lands is set by how often it stands in reels/base.csv.
symbols:
  # The wild stands on reels 2, 3 and 4 only. It draws its multiplier as it lands.
  W: { wild: true, multiplier: { 2: 3, 3: 1 } } # multiplier: weight
  AMETHYST: { pays: { 3: 50, 4: 125, 5: 400 } }
  DIAMOND: { pays: { 3: 35, 4: 80, 5: 250 } }
  EMERALD: { pays: { 3: 25, 4: 60, 5: 150 } }
  TOPAZ: { pays: { 3: 20, 4: 40, 5: 120 } }
  A: { pays: { 3: 10, 4: 25, 5: 80 } }
  K: { pays: { 3: 8, 4: 20, 5: 60 } }
  Q: { pays: { 3: 6, 4: 15, 5: 50 } }
  J: { pays: { 3: 5, 4: 12, 5: 40 } }
  TEN: { pays: { 3: 5, 4: 10, 5: 30 } }
  # The scatter stands on reels 2, 3 and 4. scatterPays are in total bets, not in credits.
  S: { scatter: true, scatterPays: { 3: 3 } }

features:
  # Three scatters start a pick. Its prize is dealt by these weights, and the pick only uncovers it.
  prize:
    symbol: S
    count: 3
    show: pick
    prizes:
      - { feature: freeSpins, spins: 7, weight: 32 }
      - { feature: freeSpins, spins: 8, weight: 28 }
      - { feature: freeSpins, spins: 9, weight: 20 }
      - { feature: freeSpins, spins: 10, weight: 12 }
      - { feature: freeSpins, spins: 12, weight: 6 }
      - { feature: freeSpins, spins: 15, weight: 2 }
  # Free spins use reels/free.csv, which has no scatters and fewer gems. Wilds pile up, so twice the spins pay about six times as much.
  freeSpins:
    spins: 7 # where nothing else gives a number
    symbols: # what differs in free spins
      W: { sticky: true } # it stays in its cell, with its multiplier, until the free spins end
