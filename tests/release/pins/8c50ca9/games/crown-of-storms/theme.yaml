format: 1
title: Crown of Storms
tagline: Tumbling wins and a multiplier that keeps growing
font: classical
colors: { accent: "#f7c341", accentDark: "#a3560c", panel: "#1e0742", glow: "#b060ff" }
symbols:
  H1: { name: Crown, color: "#ffcf4d" }
  H2: { name: Ring, color: "#d58bff" }
  H3: { name: Hourglass, color: "#ffb86b" }
  L1: { name: Ruby, color: "#ff4560" }
  L2: { name: Amethyst, color: "#c05cff" }
  L3: { name: Topaz, color: "#ffd030" }
  L4: { name: Emerald, color: "#3fe68a" }
  S: { name: Lightning, color: "#8fdcff" }
  M: { name: Orb, color: "#7dffb0" }
translations:
  de:
    tagline: Kaskaden und ein Multiplikator, der immer weiter wächst
    symbols: { H1: Krone, H2: Ring, H3: Sanduhr, L1: Rubin, L2: Amethyst, L3: Topas, L4: Smaragd, S: Blitz, M: Kugel }
  es:
    tagline: Premios en cascada y un multiplicador que no deja de crecer
    symbols: { H1: Corona, H2: Anillo, H3: Reloj de arena, L1: Rubí, L2: Amatista, L3: Topacio, L4: Esmeralda, S: Rayo, M: Orbe }
music:
  key: D minor
  tempo: 84
  featureTempo: 120
  chime: bell
  chords: 1 6 3 7 4 1 6 7 6 7 3 1 4 6 5 5
  parts:
    - base: flute
      feature: brass
      gain: 0.9
      notes: >-
        5 - - 8 - - 9 10 | 10 - 8 6 | 5 - - 7 - - 10 9 | 9 - - . | 4 - - 6 - - 8 9 | 10 9 8 5 | 6 - - 8 - - 10 8 | 9 - - . |
        10 - - 11 - - 13 - | 11 - 9 7 | 12 - - 11 - - 10 9 | 10 - 8 . | 11 - - 10 - - 8 6 | 8 - 10 8 | 9 - 7 5 | 7 - - .
    - { base: harp, follow: true, octave: 3, pan: -0.35, notes: "1 5 8 10 12 10 8 5 | 1 5 8 10 15 12 10 8" }
    - { base: choir, feature: choir, follow: true, notes: "1+3+5" }
    - { base: pad, follow: true, octave: 2, gain: 0.8, notes: "1+8" }
    - { base: timpani, follow: true, octave: 2, gain: 0.5, notes: "x | . | x | . . . . . . x x" }
    - { base: bell, follow: true, octave: 5, gain: 0.25, pan: 0.6, notes: ". | . | . | . . . . 5 8 10 12" }
    - { feature: harp, follow: true, gain: 0.5, pan: -0.35, notes: "1 5 8 5 10 5 8 5 1 5 8 5 12 10 8 5" }
    - { feature: bass, follow: true, octave: 2, gain: 0.6, notes: "1 1 8 1 1 8 1 5" }
    - { feature: timpani, follow: true, octave: 2, gain: 0.5, notes: "x . . x . . x ." }
    - { feature: snare, octave: 3, gain: 0.5, pan: 0.25, notes: ". x . x | . . . . x . . . . . x . x . x x" }
    - { feature: cymbal, pan: 0.4, notes: "x | . | . | ." }
