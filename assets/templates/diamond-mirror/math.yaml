# Ten lines that pay both ways, and wilds that cover their reel and hold it for a respin.
# After a change, "reelwright simulate ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 5, rows: 3 }
cap: 500 # the most that one round pays, its respins included, in total bets

pay: lines
direction: both # a line is read from the first reel and from the last. Five of a kind pays once
lines: # the row on each reel, with 0 on top
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [0, 0, 1, 0, 0]
  - [2, 2, 1, 2, 2]
  - [1, 2, 2, 2, 1]
  - [1, 0, 0, 0, 1]
  - [1, 0, 1, 0, 1]

# pays are "count: credits" for one line. The total bet is ten credits, one for each line.
# How often a symbol lands is set by how often it stands in reels/base.csv. Stacks of a symbol win on many lines at once.
symbols:
  # The wild stands once on each of reels 2, 3 and 4, so a round has three respins at most.
  W:
    wild: true
    expands: true # it covers its reel before the wins are read
    respins: true # that reel holds while the others spin again, and each new wild gives another respin
  DIAMOND: { pays: { 3: 50, 4: 120, 5: 400 } }
  SAPPHIRE: { pays: { 3: 25, 4: 60, 5: 150 } }
  RUBY: { pays: { 3: 15, 4: 35, 5: 80 } }
  EMERALD: { pays: { 3: 10, 4: 25, 5: 60 } }
  A: { pays: { 3: 6, 4: 15, 5: 40 } }
  K: { pays: { 3: 6, 4: 12, 5: 30 } }
  Q: { pays: { 3: 4, 4: 10, 5: 25 } }
  J: { pays: { 3: 4, 4: 10, 5: 25 } }
