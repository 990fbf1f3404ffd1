format: 1
title: Ember Vault
tagline: Lock the coins, open the vault, fill the board
font: classical
colors: { accent: "#ffb428", accentDark: "#a8380a", panel: "#1a0c0b", glow: "#ff5a10" }
transition: doors
banners: { big: "#ffa828", super: "#ff8a20", mega: "#ffc233", epic: "#d9a0ff", legendary: "#7ad4ff", max: "#ffc850" }
prizes: { MINI: "#4fe08a", MINOR: "#5ab0ff", MAJOR: "#c06bff", GRAND: "#ff4a5a" }
symbols:
  W: { name: Blazing anvil, color: "#ff7a1f", land: [slam, sparks, dust], win: [beat, flames, sparks] }
  H1: { name: Dragon, color: "#ffc233", win: [swell, shake, flames] }
  H2: { name: Chest, color: "#ffb04a", win: [bounce, coins] }
  H3: { name: Chalice, color: "#ff5a5a", win: [float, splash, shine] }
  H4: { name: Hammer, color: "#ff9b57", win: [strike, sparks] }
  L1: { name: Dagger, color: "#6db4ff", win: [thrust, shine] }
  L2: { name: Key, color: "#4fe08a", win: [turn, shine] }
  L3: { name: Crystal, color: "#c06bff", win: [swell, facets, rings] }
  L4: { name: Ingots, color: "#e0a184", win: [bounce, shine, dust] }
  C: { name: Coin, color: "#ffc93a", land: [slam, sparks, shine], win: [flip, rays, shine] }
ambient:
  # The vault: a thread of metal runs behind the braziers, whose bowls stand in front of their fires.
  - { motion: fall, picture: drop, size: 1.5, period: 2.2, count: 3, when: base, landscape: [[88.5, 42, 0, 46]] }
  - { motion: rise, picture: smoke, color: "#8a6a66", opacity: 0.6, size: 11, period: 6, count: 2, when: base, landscape: [[92.2, 18, 4, 32]], portrait: [[15, 6, 4, 12], [85, 6, 4, 12]] }
  - { motion: pulse, color: "#ff6a10", light: true, opacity: 0.5, size: 42, period: 1.7, when: base, landscape: [[92.2, 39], [10, 66]], portrait: [[15, 14], [85, 14]] }
  - { motion: flicker, picture: blaze, size: 29, period: 1.5, when: base, landscape: [[92.2, 51.5]] }
  - { motion: flicker, picture: blaze, size: 21, period: 1.3, when: base, landscape: [[10, 73.5]], portrait: [[15, 19.4], [85, 19.4]] }
  - { motion: flicker, picture: tongue, size: 16, period: 0.9, when: base, landscape: [[89.3, 51], [95.1, 51], [8.2, 73.5], [11.8, 73.5]], portrait: [[11.5, 19.4], [18.5, 19.4], [81.5, 19.4], [88.5, 19.4]] }
  - { motion: rise, picture: tongue, light: true, size: 4, period: 1.3, count: 3, when: base, landscape: [[92.2, 32, 5, 22], [10, 62, 3, 12]], portrait: [[15, 11, 6, 10], [85, 11, 6, 10]] }
  - { motion: still, picture: brazier, size: 19.44, when: base, landscape: [[92.19, 48.15]] }
  - { motion: still, picture: brazier, size: 13.89, when: base, landscape: [[10, 71.02]], portrait: [[15, 18.02], [85, 18.02]] }
  - { motion: sway, picture: lantern, size: 36, period: 4.6, when: base, landscape: [[85.5, 0]] }
  - { motion: twinkle, picture: sparkle, color: "#fff0b0", light: true, size: 5.5, period: 2.2, count: 3, when: base, landscape: [[10, 75, 18, 6], [90, 73, 18, 12]], portrait: [[12, 74, 22, 7], [88, 74, 22, 7]] }
  # The respins: the dragons pour, and the floor runs molten.
  - { motion: pulse, picture: gush, size: 12, period: 0.8, count: 3, when: feature, landscape: [[89.6, 66, 1, 12], [10.4, 67, 1, 10]], portrait: [[47.3, 13, 0, 10]] }
  - { motion: fall, picture: drop, size: 2.4, period: 1.3, count: 4, when: feature, landscape: [[89.6, 67, 1.4, 24], [10.4, 67, 1.2, 22]], portrait: [[47.3, 13, 1, 16], [15.7, 27, 2, 8], [84.3, 27, 2, 8]] }
  - { motion: drift, picture: ripple, size: 4.5, period: 9, count: 6, when: feature, landscape: [[50, 85, 80, 8]], portrait: [[50, 80, 70, 14]] }
  - { motion: pulse, color: "#ffb020", light: true, opacity: 0.4, size: 30, period: 1.4, when: feature, landscape: [[89.6, 77], [10.4, 77]], portrait: [[15.7, 70], [84.3, 70]] }
  - { motion: rise, picture: tongue, size: 4.5, period: 1.2, count: 3, when: feature, landscape: [[10.4, 74, 6, 9], [89.6, 74, 6, 9]], portrait: [[12, 71, 16, 6], [88, 71, 16, 6]] }
  - { motion: pulse, color: "#ffd040", light: true, size: 6, period: 2.4, when: feature, landscape: [[87.4, 45.1], [91.8, 45.1]], portrait: [[12.7, 19.6], [18.7, 19.6], [81.3, 19.6], [87.3, 19.6]] }
  - { motion: twinkle, picture: sparkle, color: "#fff0b0", light: true, size: 5.5, period: 1.8, count: 2, when: feature, landscape: [[21, 73, 8, 8], [79, 73, 8, 8]], portrait: [[8, 75, 14, 6], [92, 75, 14, 6]] }
  - { motion: rise, picture: ember, light: true, size: 4.2, period: 3.5, count: 6, when: feature, landscape: [[12, 45, 24, 80], [88, 45, 24, 80]], portrait: [[50, 14, 100, 28], [50, 80, 100, 24]] }
  # Embers, in both.
  - { motion: rise, picture: ember, light: true, size: 3.4, period: 6, count: 12, landscape: [[10, 45, 20, 85], [90, 42, 20, 80]], portrait: [[50, 15, 100, 30], [50, 80, 100, 24]] }
translations:
  de:
    tagline: Halte die Münzen, öffne den Tresor, fülle alle Felder
    symbols: { W: Glutamboss, H1: Drache, H2: Truhe, H3: Kelch, H4: Hammer, L1: Dolch, L2: Schlüssel, L3: Kristall, L4: Barren, C: Münze }
  es:
    tagline: Fija las monedas, abre la cámara y llena el tablero
    symbols: { W: Yunque ardiente, H1: Dragón, H2: Cofre, H3: Cáliz, H4: Martillo, L1: Daga, L2: Llave, L3: Cristal, L4: Lingotes, C: Moneda }
music:
  key: E minor
  tempo: 78
  featureTempo: 112
  chime: harp
  chords: 1 1 6 7 1 4 6 5 4 1 6 3 4 6 7 5
  parts:
    - base: brass
      feature: brass
      octave: 3
      gain: 1
      notes: >-
        1 - - 1 3 - 4 - | 5 - - . | 6 - - 5 3 - 1 - | 2 - 4 . | 1 - - 1 3 - 5 - | 8 - 6 4 | 5 - - 6 5 - 3 - | 2 - - . |
        8 - - 8 6 - 8 - | 10 - 8 5 | 6 - - 8 10 - 8 - | 7 - 5 . | 6 - - 5 4 - 6 - | 8 - 6 3 | 4 - - 5 4 - 2 - | 2 - - .
    - base: flute
      feature: brass
      gain: 0.6
      pan: 0.2
      notes: >-
        1 - - 1 3 - 4 - | 5 - - . | 6 - - 5 3 - 1 - | 2 - 4 . | 1 - - 1 3 - 5 - | 8 - 6 4 | 5 - - 6 5 - 3 - | 2 - - . |
        4 - - 4 4 - 6 - | 8 - 5 3 | 3 - - 6 8 - 6 - | 5 - 3 . | 8 - - 7 6 - 8 - | 10 - 8 6 | 7 - - 7 7 - 4 - | 5 - - .
    - { base: pad, feature: pad, follow: true, octave: 2, gain: 0.7, notes: "1+5+8" }
    - { base: choir, feature: choir, follow: true, octave: 3, gain: 0.6, notes: "5+8+10" }
    - { base: drum, octave: 2, gain: 0.6, notes: "1 . . 1 5 . . . | 1 . . 1 5 . 5 1" }
    - { base: anvil, octave: 5, gain: 0.9, pan: 0.45, notes: ". . . 1 | . . . . . . 1 1" }
    - { base: harp, follow: true, gain: 0.65, pan: -0.5, notes: ". 5 8 5 . 5 10 8" }
    - { feature: drum, octave: 2, gain: 0.65, notes: "1 . . 1 5 . 1 . 1 . . 1 5 . 8 5" }
    - { feature: anvil, octave: 5, gain: 0.8, pan: 0.45, notes: ". 1 . 1 | . . 1 . . 1 1 ." }
    - { feature: bass, follow: true, octave: 2, gain: 0.5, notes: "1 1 1 8 1 1 5 1" }
    - { feature: harp, follow: true, gain: 0.45, pan: -0.5, notes: "8 . 5 8 10 . 5 8 12 . 5 8 10 8 5 3" }
    - { feature: hat, gain: 0.5, pan: -0.2, notes: "x x x x x x x x" }

# Iron, bellows and coins.
sounds:
  spin:
    - { play: bellows, length: 0.24, gain: 0.8 }
    - { play: chain, length: 0.18, gain: 0.3 }
  drop:
    - { play: chain, octave: 3, length: 0.3, gain: 0.55 }
    - { play: bellows, octave: 3, length: 0.2, gain: 0.55 }
  reelStop:
    - { play: iron, notes: "5", octave: 3, gain: 0.95 }
    - { play: drum, octave: 2, gain: 0.4, rise: 0 }
  land:
    - { play: iron, notes: "8", octave: 3, gain: 0.85 }
    - { play: drum, octave: 2, gain: 0.35, rise: 0 }
  trigger:
    - { play: anvil, notes: "8", gain: 1.45 }
    - { play: gong, octave: 3, gain: 0.8 }
    - { play: bellows, length: 0.15, gain: 0.65 }
  wild:
    - { play: bellows, octave: 5, length: 0.1, gain: 0.9 }
    - { play: steam, at: 0.08, gain: 0.55 }
    - { play: anvil, notes: "5", at: 0.08, gain: 0.9 }
  coin:
    - { play: clink, notes: "1 5", octave: 5, length: 0.11, gain: 1.25 }
    - { play: iron, octave: 3, gain: 0.45 }
  tease:
    - { play: bellows, notes: "1 8 15", length: 0.95, gain: 0.35, swell: 1.5, rise: 2 }
    - { play: anvil, notes: "1 3 5 8 10 12", length: 0.95, gain: 0.5, swell: 2, rise: 2 }
  smallWin:
    - { play: clink, octave: 5, gain: 1.25 }
  win:
    - { play: anvil, notes: "5 8 12", length: 0.24, gain: 0.85 }
    - { play: clink, notes: "8 12 10 15", octave: 5, at: 0.12, length: 0.24, gain: 0.5, loose: true }
    - { play: brass, notes: "1+5", octave: 3, length: 0.16, gain: 0.35 }
  fly:
    - { play: bellows, octave: 5, length: 0.2, gain: 0.8 }
    - { play: clink, notes: "5", octave: 5, gain: 0.35 }
  add:
    - { play: clink, notes: "5 12", length: 0.08, gain: 1.15 }
  strike:
    - { play: anvil, notes: "8", gain: 1.4, rise: 2 }
    - { play: iron, octave: 2, gain: [1.05, 1.6], rise: 0 }
    - { play: drum, octave: 2, gain: 0.8, rise: 0 }
    - { play: steam, at: 0.08, length: [0.1, 0.6], gain: 0.6 }
    - { play: gong, octave: 3, gain: [0.35, 1.4], rise: -2, from: 1 }
  feature:
    - { play: anvil, notes: "5 5 8", length: 0.54, gain: 1.3 }
    - { play: brass, notes: "1+5 1+5 1+5+8 - -", octave: 3, length: 0.9, gain: 0.75 }
    - { play: gong, octave: 3, at: 0.36, gain: 1.1 }
    - { play: clink, notes: "8 12 10 15", octave: 5, at: 0.4, length: 0.6, every: 0.07, gain: 0.55, loose: true }
  transition:
    - { play: chain, octave: 3, length: 0.5, gain: 0.7 }
    - { play: bellows, octave: 3, length: 0.55, gain: 0.7 }
    - { play: iron, notes: "1+2", octave: 2, at: 0.55, gain: 1.2 }
    - { play: drum, octave: 1, at: 0.55, gain: 0.95 }
    - { play: gong, octave: 3, at: 0.55, gain: 1.2 }
    - { play: iron, notes: "5 8", octave: 3, at: 0.75, length: 0.2, gain: 0.5 }
  reveal:
    - { play: iron, notes: "1 5", octave: 3, length: 0.16, gain: 0.95 }
    - { play: steam, at: 0.1, length: 0.3, gain: 0.55 }
    - { play: chain, notes: "1 3 5", at: 0.1, length: 0.45, gain: 0.55 }
  summary:
    - { play: brass, notes: "4+8 1+5+8 -", octave: 3, length: 0.9, gain: 0.85 }
    - { play: gong, octave: 3, at: 0.3, gain: 0.85 }
    - { play: clink, notes: "8 12 10 15 13", octave: 5, length: 1.1, every: 0.07, gain: 0.75, swell: 0.4, loose: true }
  tier:
    - { play: brass, notes: "5+9 5+8+10 - - -", octave: 3, length: [1, 3.6], gain: [0.55, 0.9], rise: 1 }
    - { play: anvil, notes: "8 5 5", length: [0.6, 3.4], every: 0.2, rise: 1 }
    - { play: clink, notes: "8 12 10 15 13", octave: 5, length: [1.1, 3.8], every: 0.08, gain: 0.6, swell: 0.5, loose: true, rise: 1 }
    - { play: drum, octave: 2, length: [0.3, 3.4], every: 0.6, gain: [0.4, 0.8], rise: 0 }
    - { play: gong, octave: 3, rise: 1, from: 1 }
    - { play: bellows, length: [1, 3.2], every: 0.8, rise: 1, from: 2 }
    - { play: brass, notes: "5 8 - - -", octave: 1, length: [1, 3.6], rise: 1, from: 3 }
    - { play: iron, notes: "1 5", octave: 3, length: [1, 3.4], every: 0.6, gain: 1.2, rise: 1, from: 4 }
    - { play: brass, notes: "8+12", at: 1.5, length: 2.2, gain: 0.8, rise: 1, from: 5 }
    - { play: gong, octave: 2, at: 1.8, length: 2.4, every: 1.2, gain: 1.3, rise: 1, from: 5 }
  count:
    - { play: clink, notes: "5", gain: 1.15 }
  total:
    - { play: iron, octave: 3, gain: 1.25, rise: 1 }
    - { play: gong, octave: 3, gain: [0.5, 1.6], rise: 1 }
    - { play: brass, notes: "1+5+8", octave: 3, length: [0.2, 0.8], gain: 0.75, rise: 1 }
    - { play: clink, notes: "15 12 10 8", octave: 5, length: 0.25, gain: 0.75, loose: true, rise: 1 }
  prize:
    - { play: gong, octave: 3, gain: [0.7, 1.3], rise: 2 }
    - { play: anvil, notes: "1 5 8 12", length: 0.56, rise: 2 }
    - { play: brass, notes: "1+5 4+8 5+8+10 - - -", octave: 3, length: [1.3, 2.9], gain: [0.55, 0.9], rise: 2 }
    - { play: clink, notes: "8 12 10 15 13", octave: 5, at: 0.3, length: [1.1, 2.8], every: 0.06, gain: 0.6, swell: 0.5, loose: true, rise: 2 }
    - { play: drum, octave: 2, length: [1, 2.8], every: 0.48, gain: 0.6, rise: 0, from: 1 }
    - { play: bellows, length: [1, 2.7], every: 0.9, from: 2 }
    - { play: gong, octave: 2, at: 0.97, gain: 1.45, rise: 2, from: 3 }
  lock:
    - { play: iron, notes: "5", octave: 2, gain: 0.7, rise: 0 }
    - { play: anvil, gain: 1.25 }
    - { play: clink, notes: "8", at: 0.05, gain: 0.6 }
  reset:
    - { play: bellows, octave: 5, length: 0.14, gain: 0.55 }
    - { play: anvil, notes: "5 8 12", at: 0.06, length: 0.24, gain: 0.75 }
  flip:
    - { play: chain, length: 0.05, gain: 0.55 }
    - { play: clink, notes: "1 8", octave: 5, at: 0.04, gain: 0.95 }
  grow:
    - { play: chain, notes: "1 2 3 4 5", octave: 3, length: 0.6, gain: 0.9 }
    - { play: bellows, length: 0.6, gain: 0.65 }
    - { play: iron, notes: "1+5", octave: 2, at: 0.6, gain: 0.9 }
    - { play: gong, octave: 3, at: 0.6, gain: 0.65 }
    - { play: steam, at: 0.65, length: 0.2, gain: 0.35 }
  zap:
    - { play: steam, gain: 0.6 }
    - { play: anvil, notes: "12", gain: 0.85 }
