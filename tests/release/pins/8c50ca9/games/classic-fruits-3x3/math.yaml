format: 1
board: { reels: 3, rows: 3 }
cap: 1300

pay: lines
lines: # the row on each reel, 0 on top
  - [1, 1, 1]
  - [0, 0, 0]
  - [2, 2, 2]
  - [0, 1, 2]
  - [2, 1, 0]

# Line pays are per line bet: with five lines, 300 here is 60 times the total bet.
# scatterPays are times the total bet. SEVEN opens no feature, so the player knows its award as a jackpot.
symbols:
  SEVEN:
    pays: { 3: 300 }
    scatter: true
    scatterPays: { 7: 50, 8: 250, 9: 1000 }
  STAR: { pays: { 3: 150 } }
  BELL: { pays: { 3: 75 } }
  WATERMELON: { pays: { 3: 70 } }
  GRAPES: { pays: { 3: 60 } }
  PLUM: { pays: { 3: 50 } }
  ORANGE: { pays: { 3: 45 } }
  LEMON: { pays: { 3: 35 } }
  CHERRY: { pays: { 3: 30 } }
