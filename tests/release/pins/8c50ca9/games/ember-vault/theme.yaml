format: 1
title: Ember Vault
tagline: Lock the coins, open the vault, fill the board
font: classical
colors: { accent: "#ffb428", accentDark: "#a8380a", panel: "#1a0c0b", glow: "#ff5a10" }
symbols:
  W: { name: Blazing anvil, color: "#ff7a1f" }
  H1: { name: Dragon, color: "#ffc233" }
  H2: { name: Chest, color: "#ffb04a" }
  H3: { name: Chalice, color: "#ff5a5a" }
  H4: { name: Hammer, color: "#ff9b57" }
  L1: { name: Dagger, color: "#6db4ff" }
  L2: { name: Key, color: "#4fe08a" }
  L3: { name: Crystal, color: "#c06bff" }
  L4: { name: Ingots, color: "#e0a184" }
  C: { name: Coin, color: "#ffc93a" }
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
