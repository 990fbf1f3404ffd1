# Up to 117,649 ways, with tumbles, mystery symbols and a multiplier that rises through the free spins.
# After a change, "reelwright simulate ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board:
  reels: 6
  # "rows: weight". Each reel draws its height on every spin, and keeps it through the tumbles.
  # Taller reels win far more often, so a small change here moves the RTP a long way.
  rows: { 2: 12, 3: 22, 4: 25, 5: 19, 6: 13, 7: 9 }
cap: 2500 # the most that one round pays, in total bets

# A symbol wins on neighbouring reels from the left, in any rows. Its pay is multiplied by the number of ways.
pay: ways
credits: 20 # the total bet, in credits. A larger number lowers every pay below in proportion

# pays are "reels: credits" for one way, so 10 here is half the total bet.
symbols:
  W: { wild: true } # on reels 2 to 5
  SAPPHIRE: { pays: { 3: 20, 4: 40, 5: 80, 6: 200 } }
  DIAMOND: { pays: { 3: 10, 4: 18, 5: 35, 6: 60 } }
  RUBY: { pays: { 3: 6, 4: 10, 5: 20, 6: 32 } }
  EMERALD: { pays: { 3: 4, 4: 9, 5: 15, 6: 30 } }
  AMETHYST: { pays: { 3: 4, 4: 8, 5: 14, 6: 25 } }
  A: { pays: { 3: 3, 4: 6, 5: 8, 6: 15 } }
  K: { pays: { 3: 2, 4: 4, 5: 7, 6: 14 } }
  Q: { pays: { 3: 2, 4: 3, 5: 6, 6: 12 } }
  J: { pays: { 3: 2, 4: 3, 5: 5, 6: 10 } }
  TEN: { pays: { 3: 1, 4: 3, 5: 5, 6: 10 } }
  # "symbol: weight". All of them on a board turn into one of these before wins are read. They stand in stacks.
  M: { mystery: { SAPPHIRE: 2, DIAMOND: 3, RUBY: 4, EMERALD: 5, AMETHYST: 6, A: 8, K: 8, Q: 10, J: 10, TEN: 12 } }
  S: { scatter: true } # it stays through tumbles, and is counted on the last board

features:
  tumble:
    # The multiplier starts at 1, and each tumble adds "step". "keep" holds it from one free spin to the next.
    # Without "freeSpinsOnly" it would rise in base spins too, and start again on each of them.
    ladder: { step: 1, keep: true, freeSpinsOnly: true }
  # Free spins use reels/free.csv, which has more wilds.
  freeSpins:
    symbol: S
    spins: { 4: 12, 5: 15, 6: 20 } # scatters: spins
    retrigger: { spins: { 3: 5, 4: 10 } }

modes:
  # For a quarter more, a spin uses reels/ante.csv. That has more scatters, so free spins come 1.8 times as often.
  ante: { cost: 1.25, reels: ante }
