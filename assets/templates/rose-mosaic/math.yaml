# Clusters on a 7×7 board, with tumbles, multiplier spots that last the free spins, and two buys.
# After a change, "reelwright simulate ." gives the RTP, and "reelwright measure ." records it for the help.
format: 1
board: { reels: 7, rows: 7 }
cap: 2500 # the most that one round pays, in total bets

# Like symbols that touch side to side form a cluster, anywhere on the board. Corners do not join.
pay: clusters

# pays are "size: total bets" for one cluster. Each entry holds up to the next, so "7" also pays for 8.
# Short stacks on the strips make clusters likelier: reels/base.csv sets the hit rate more than these do.
symbols:
  # The wild joins every cluster that it touches. It has no pays, since wilds alone are no cluster.
  W: { wild: true }
  DIAMOND: { pays: { 5: 1.4, 6: 1.7, 7: 3, 9: 4.5, 12: 15, 15: 100 } }
  RUBY: { pays: { 5: 1, 6: 1.5, 7: 1.8, 9: 4, 12: 7.5, 15: 50 } }
  EMERALD: { pays: { 5: 0.85, 6: 1.1, 7: 1.4, 9: 2.9, 12: 6, 15: 30 } }
  SAPPHIRE: { pays: { 5: 0.5, 6: 0.75, 7: 1.3, 9: 1.9, 12: 5, 15: 20 } }
  AMETHYST: { pays: { 5: 0.45, 6: 0.7, 7: 0.85, 9: 1.5, 12: 4, 15: 15 } }
  TOPAZ: { pays: { 5: 0.3, 6: 0.5, 7: 0.7, 9: 1.3, 12: 3, 15: 12 } }
  ROSE: { pays: { 5: 0.25, 6: 0.4, 7: 0.6, 9: 1, 12: 2.8, 15: 10 } }
  S: { scatter: true } # it never bursts, and is counted after the last tumble

features:
  tumble: true # winners burst, the rest fall, and the strips refill the board

  # A cell that wins gets a multiplier of ×2, and each further win in that place doubles it.
  # A win is multiplied by the sum of the multipliers under it. "step: 1" would add 1 in place of doubling.
  spots:
    markFirst: false # with true, a cell's first win would only mark it, and the second give it ×2
    limit: 64 # of one cell. A higher limit makes the free spins more volatile
    keep: true # in free spins, spots last to the end. Elsewhere they last one spin

  # Free spins use reels/free.csv, which has more wilds. Change it to tune the feature alone.
  freeSpins:
    symbol: S
    spins: { 3: 10, 4: 12, 5: 22 } # scatters: spins. With kept spots, twice the spins pay about five times as much
    retrigger: { count: 3, spins: 5 }

# Each buy starts 10 free spins. Its cost is in total bets.
buy: { feature: freeSpins, cost: 65 }
modes:
  super: { feature: freeSpins, cost: 200, reels: super } # its spins use reels/super.csv, which has more wilds, diamonds and rubies
