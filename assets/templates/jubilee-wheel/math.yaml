# Three features in one game: hold and win, a jackpot wheel and free spins. Wilds walk across the reels.
# After a change, "reelwright par ." shows each part of the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 5, rows: 3 }
cap: 600 # the most that one round pays, in total bets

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

# pays are "count: credits". The total bet is 20 credits, one for each line, so 40 here is twice the total bet.
symbols:
  # The wild lands on reels 2 to 4. It gives a respin and steps one reel left, again and again until it has left.
  W: { wild: true, walks: true, respins: true }
  DIAMOND: { pays: { 3: 60, 4: 250, 5: 1000 } }
  RUBY: { pays: { 3: 40, 4: 150, 5: 500 } }
  EMERALD: { pays: { 3: 30, 4: 100, 5: 300 } }
  SAPPHIRE: { pays: { 3: 25, 4: 75, 5: 250 } }
  A: { pays: { 3: 15, 4: 40, 5: 120 } }
  K: { pays: { 3: 10, 4: 30, 5: 80 } }
  Q: { pays: { 3: 8, 4: 20, 5: 60 } }
  J: { pays: { 3: 5, 4: 15, 5: 50 } }
  S: { scatter: true } # starts free spins
  B: { scatter: true } # turns the wheel. It stands on reels 1, 3 and 5
  C: {} # a coin, which pays only in hold and win

# Amounts below are in total bets. If one spin triggers several features, they play in this order.
features:
  holdAndWin:
    symbol: C
    count: 6 # so many coins start it, and stay
    respins: 3 # each new coin sets the counter back to this
    landing: { chance: 0.06 } # of a coin, for each empty cell in each respin
    jackpots: { MINI: 20, MINOR: 50, MAJOR: 150, GRAND: 500 }
    fullBoardAward: GRAND
    coins: # "value: weight". A weight's share of the sum is its chance
      base: { 1: 440, 2: 290, 3: 140, 5: 80, 10: 28, MINI: 11, MINOR: 3, MAJOR: 0.5 }

  prize:
    symbol: B
    count: 3
    show: wheel # or pick
    # Clockwise round the wheel. A jackpot with the name of one above shares its place on the ladder.
    prizes:
      - { amount: 500, jackpot: GRAND, weight: 1 }
      - { amount: 10, weight: 172 }
      - { feature: freeSpins, spins: 8, weight: 110 }
      - { amount: 20, jackpot: MINI, weight: 150 }
      - { amount: 25, weight: 89 }
      - { amount: 15, weight: 151 }
      - { amount: 150, jackpot: MAJOR, weight: 18 }
      - { amount: 30, weight: 58 }
      - { feature: holdAndWin, weight: 110 }
      - { amount: 50, jackpot: MINOR, weight: 60 }
      - { amount: 40, weight: 36 }
      - { feature: freeSpins, spins: 15, weight: 45 }

  # Free spins use reels/free.csv. It has more wilds, and no coins or wheels, which would start nothing there.
  freeSpins:
    symbol: S
    spins: { 3: 10, 4: 15, 5: 20 } # scatters: spins
    retrigger: { count: 3, spins: 5 }
    symbols: # what differs in free spins
      W: { respins: false, multiplier: 2 } # it takes one step with each free spin, and doubles its wins

buy: { feature: prize, cost: 27 } # one turn of the wheel
