# Coins that carry values, a chest that collects them, and free spins in which chests climb a trail.
# After a change, "reelwright simulate ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 5, rows: 3 }
cap: 1500 # the most that one round pays, in total bets

pay: lines
lines: # the row on each reel, 0 on top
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

# pays are "count: credits". The total bet is ten credits, one for each line, so 50 here is five times the bet.
# How often a symbol lands is set by how often it stands in reels/base.csv.
symbols:
  # The collector is a wild too. In the base game it stands on reels 2 to 5.
  CHEST: { wild: true }
  DIAMOND: { pays: { 2: 5, 3: 60, 4: 250, 5: 2000 } }
  RUBY: { pays: { 3: 40, 4: 150, 5: 1000 } }
  SAPPHIRE: { pays: { 3: 30, 4: 100, 5: 500 } }
  AQUAMARINE: { pays: { 3: 30, 4: 100, 5: 500 } }
  # The cash symbol also pays on a line, whatever its value.
  COIN: { pays: { 3: 20, 4: 60, 5: 200 } }
  A: { pays: { 3: 10, 4: 40, 5: 150 } }
  K: { pays: { 3: 10, 4: 40, 5: 150 } }
  Q: { pays: { 3: 5, 4: 25, 5: 100 } }
  J: { pays: { 3: 5, 4: 25, 5: 100 } }
  TEN: { pays: { 3: 5, 4: 25, 5: 100 } }
  S: { scatter: true }

features:
  # Free spins use reels/free.csv, which has more coins, a chest on every reel and no scatter.
  freeSpins:
    symbol: S
    spins: { 3: 10, 4: 15, 5: 20 } # scatters: spins
  collect:
    symbol: COIN # each one lands with a value
    collector: CHEST # each one in view pays the sum of all the values in view
    # "total bets: weight". What is collected rises and falls with the mean of a table, so a weight is a fine way to tune.
    values: { 0.5: 462, 1: 300, 2: 130, 5: 30, 10: 10, 25: 2, 50: 1 }
    freeValues: { 1: 603.7, 2: 330, 5: 80, 10: 15, 20: 4, 50: 1 } # in free spins
    # freeSpinsOnly: true would leave the coins of the base game uncollected.
    trail: # in free spins, every chest joins it, with or without coins to collect
      every: 4 # chests for each step. Fewer make the steps far commoner
      steps: # each adds spins, and multiplies what is collected from then on
        - { spins: 10, multiplier: 2 }
        - { spins: 10, multiplier: 3 }
        - { spins: 10, multiplier: 10 }

buy: { feature: freeSpins, cost: 40 } # ten free spins, for 40 total bets
