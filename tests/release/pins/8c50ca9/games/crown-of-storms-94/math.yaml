format: 1
board: { reels: 6, rows: 5 }
cap: 10000

# Pays are times the total bet. Each entry holds from its count up to the next.
pay: anywhere
symbols:
  H1: { pays: { 8: 10, 10: 25, 12: 50 } }
  H2: { pays: { 8: 2, 10: 5, 12: 15 } }
  H3: { pays: { 8: 1.5, 10: 2, 12: 12 } }
  L1: { pays: { 8: 0.5, 10: 1, 12: 8 } }
  L2: { pays: { 8: 0.4, 10: 0.5, 12: 5 } }
  L3: { pays: { 8: 0.3, 10: 0.8, 12: 4 } }
  L4: { pays: { 8: 0.3, 10: 0.3, 12: 2 } }
  S: { scatter: true }
  M: {}

features:
  tumble: true
  multipliers:
    symbol: M
    values: # value: weight
      base: { 2: 25, 3: 22, 4: 18, 5: 15, 6: 12, 8: 10, 10: 8, 15: 5, 20: 3, 25: 2, 50: 1, 100: 0.5, 250: 0.2, 500: 0.1 }
      free: { 2: 20, 3: 20, 4: 18, 5: 15, 6: 12, 8: 10, 10: 8, 15: 6, 20: 4, 25: 3, 50: 2, 100: 1.5, 250: 0.5, 500: 0.2 }
  freeSpins:
    symbol: S
    count: 3
    spins: 10
    retrigger: { count: 3, spins: 5 }
    runningMultiplier: true

buy: { feature: freeSpins, cost: 100 }
