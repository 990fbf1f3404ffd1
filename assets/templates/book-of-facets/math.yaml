# Ten lines, a book that is both wild and scatter, and free spins with a special symbol that expands.
# After a change, "reelwright exact ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 5, rows: 3 }
cap: 2500 # the most that one round pays, in total bets

pay: lines
lines: # the row on each reel, 0 on top
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [0, 0, 1, 0, 0]
  - [2, 2, 1, 2, 2]
  - [1, 0, 0, 0, 1]
  - [1, 2, 2, 2, 1]
  - [0, 1, 1, 1, 0]

# pays are "count: credits". The total bet is ten credits, one for each line, so 80 here is 8 times the bet.
# As the special symbol, a symbol pays on all ten lines at once, and then 80 is 80 times the bet.
# So a change to these pays moves the free spins much more than the base game.
symbols:
  DIAMOND: { pays: { 2: 8, 3: 80, 4: 600, 5: 2500 } }
  RUBY: { pays: { 2: 4, 3: 50, 4: 300, 5: 1200 } }
  EMERALD: { pays: { 3: 30, 4: 150, 5: 600 } }
  SAPPHIRE: { pays: { 3: 25, 4: 100, 5: 500 } }
  A: { pays: { 3: 6, 4: 35, 5: 140 } }
  K: { pays: { 3: 6, 4: 35, 5: 140 } }
  Q: { pays: { 3: 5, 4: 25, 5: 100 } }
  J: { pays: { 3: 4, 4: 20, 5: 80 } }
  TEN: { pays: { 3: 4, 4: 20, 5: 80 } }
  # It stands in for any symbol on a line, and counts anywhere as a scatter. scatterPays are in total bets.
  BOOK: { wild: true, scatter: true, scatterPays: { 3: 2, 4: 25, 5: 250 } }

features:
  freeSpins:
    symbol: BOOK
    spins: { 3: 10 } # three books or more
    retrigger: { spins: { 3: 10 } }
    # One symbol is drawn as the feature starts: "symbol: weight". Whenever it shows on enough reels for a pay,
    # neighbours or not, it covers them and pays on every line. More weight on the gems makes the feature richer.
    special: { DIAMOND: 1, RUBY: 1, EMERALD: 1, SAPPHIRE: 1, A: 1, K: 1, Q: 1, J: 1, TEN: 1 }
