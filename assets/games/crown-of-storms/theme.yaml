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

# Thunder, marble and choir.
sounds:
  spin:
    - { play: wind, length: 0.3, gain: 1.2 }
    - { play: marble, notes: "1 2 3 5", length: 0.16, gain: 0.35 }
  drop:
    - { play: wind, length: 0.22, gain: 0.75 }
    - { play: rubble, octave: 2, length: 0.12, gain: 0.3 }
    - { play: marble, notes: "8 6 5 3", length: 0.2, gain: 0.25 }
  reelStop:
    - { play: slab, octave: 2, gain: 0.85, rise: 0 }
    - { play: marble, gain: 0.7 }
  land:
    - { play: slab, octave: 3, gain: 0.55, rise: 0 }
    - { play: marble, notes: "5", at: 0.02, gain: 0.65 }
  trigger:
    - { play: chant, notes: "1+5+8", length: 0.3, gain: 1.1 }
    - { play: bell, notes: "8", gain: 0.8 }
    - { play: thunder, gain: [0.35, 0.9] }
  wild:
    - { play: harp, notes: "1 5 8 10", length: 0.14, gain: 0.35 }
    - { play: chant, notes: "8", length: 0.15, gain: 0.35 }
  coin:
    - { play: marble, notes: "5 8", length: 0.1, gain: 0.85 }
    - { play: bell, notes: "8", at: 0.05, gain: 0.35 }
  multiplier:
    - { play: crack, gain: [0.7, 1.2] }
    - { play: marble, notes: "8", rise: 2 }
    - { play: thunder, length: [0.03, 0.6], gain: [0.25, 1.2] }
    - { play: timpani, octave: 2, gain: [0.2, 0.7], rise: 0, from: 1 }
    - { play: chant, notes: "1+5+8", length: [0.1, 0.7], rise: 2, from: 2 }
    - { play: slab, notes: "x x x", octave: 2, length: 0.36, loose: true, rise: 0, from: 3 }
  tease:
    - { play: chant, notes: "1 3 5 8", length: 0.95, gain: 0.35, swell: 1.5, rise: 2 }
    - { play: marble, notes: "1 1 3 3 5 5 8 8 10 10 12 12", length: 0.95, gain: 0.2, swell: 2, rise: 2 }
    - { play: wind, length: 0.95, gain: 0.35, rise: 4 }
    - { play: timpani, octave: 2, length: 0.95, every: 0.08, gain: 0.05, swell: 2.5, rise: 2 }
  smallWin:
    - { play: marble, notes: "5", gain: 0.7 }
  win:
    - { play: marble, notes: "1 3 5 8", length: 0.22, gain: 0.75 }
    - { play: chant, notes: "1+3+5", at: 0.08, length: 0.2, gain: 0.55 }
  burst:
    - { play: rubble, gain: 0.5 }
    - { play: marble, notes: "12 8 10 5", length: 0.14, gain: 0.25, loose: true }
  fly:
    - { play: wind, octave: 5, length: 0.22, gain: 1.05 }
    - { play: harp, notes: "5 8", gain: 0.3 }
  add:
    - { play: marble, notes: "1+8", gain: 0.6 }
    - { play: bell, gain: 0.2 }
  strike:
    - { play: crack, gain: [0.7, 1.05] }
    - { play: thunder, length: [0.05, 0.6], gain: [0.55, 1.05] }
    - { play: slab, octave: 2, gain: 0.9, rise: 0 }
    - { play: chant, notes: "1+5+8", length: [0.2, 0.6], gain: 0.9, rise: 2 }
    - { play: timpani, octave: 2, gain: 0.55, rise: 0, from: 2 }
  feature:
    - { play: crack, gain: 0.75 }
    - { play: thunder, length: 0.4, gain: 0.55 }
    - { play: chant, notes: "1+4+6 2+5+7 3+5+8 - -", length: 1, gain: 0.75 }
    - { play: bell, notes: "8 10 12 15", at: 0.4, gain: 0.4 }
    - { play: timpani, notes: ". . 1", octave: 2, length: 0.6, gain: 0.4 }
  transition:
    - { play: wind, length: 0.55, gain: 0.75 }
    - { play: crack, at: 0.55, gain: 0.75 }
    - { play: thunder, at: 0.55, length: 0.3, gain: 0.75 }
    - { play: timpani, octave: 2, at: 0.55, gain: 0.45 }
  reveal:
    - { play: chant, notes: "5+8+10", length: 0.5, gain: 0.6 }
    - { play: harp, notes: "1 3 5 8 10 12 15", length: 0.45, gain: 0.3 }
  retrigger:
    - { play: crack, gain: 0.55 }
    - { play: chant, notes: "2+5+7 3+5+8 -", length: 0.55, gain: 0.9 }
    - { play: bell, notes: "8 12 15", at: 0.18, gain: 0.55 }
  summary:
    - { play: chant, notes: "1+4+6 1+3+5 -", length: 1.1, gain: 0.85 }
    - { play: harp, notes: "1 3 5 8 10 12", length: 0.5, gain: 0.5 }
    - { play: timpani, octave: 2, at: 0.37, gain: 0.35 }
  tier:
    - { play: chant, notes: "2+5+7 3+5+8 - - -", length: [1, 3.6], gain: [0.75, 1.25], rise: 1 }
    - { play: thunder, length: [0.05, 1.6], gain: [0.5, 0.95] }
    - { play: marble, notes: "8 12 10 15 12 17", length: [0.9, 3.6], every: 0.11, gain: 0.45, swell: 0.5, rise: 1 }
    - { play: timpani, notes: "5 8", octave: 1, length: [0.4, 1.44], gain: 0.5, rise: 1 }
    - { play: crack, gain: 0.95, from: 1 }
    - { play: chant, notes: "5 8 - - -", octave: 2, length: [1, 3.6], gain: 1.15, rise: 1, from: 2 }
    - { play: brass, notes: "5+9 5+10 - - -", octave: 3, length: [1, 3.6], gain: 0.55, rise: 1, from: 3 }
    - { play: bell, notes: "15 12 10 8", length: [0.9, 3.6], every: 0.3, gain: 0.65, rise: 1, from: 4 }
    - { play: crack, length: 3.2, every: 0.8, gain: 0.95, loose: true, from: 5 }
    - { play: chant, notes: "12+15", at: 1.5, length: 2.2, gain: 0.95, rise: 1, from: 5 }
  count:
    - { play: marble, gain: 0.7 }
  total:
    - { play: slab, octave: 2, gain: 0.9, rise: 0 }
    - { play: chant, notes: "1+5+8+10", length: [0.3, 0.9], gain: 0.9, rise: 1 }
    - { play: bell, notes: "15", gain: 0.55, rise: 1 }
    - { play: thunder, gain: [0.25, 1] }
  jackpot:
    - { play: crack }
    - { play: thunder, length: [0.1, 1.2], gain: [0.5, 1] }
    - { play: chant, notes: "1+4+6 2+5+7 3+5+8 - - -", length: [1.3, 2.9], gain: [0.8, 1.3], rise: 2 }
    - { play: bell, notes: "8 5 6 3", octave: 5, length: [1.2, 2.9], every: 0.2, gain: 0.6, rise: 2 }
    - { play: timpani, notes: "4 5 1 . . .", octave: 2, length: [1.3, 2.9], gain: 0.6, rise: 2, from: 1 }
    - { play: brass, notes: "4+8 5+9 1+8 - - -", octave: 3, length: [1.3, 2.9], gain: 0.7, rise: 2, from: 2 }
    - { play: crack, length: 2.4, every: 0.6, from: 3 }
  lock:
    - { play: slab, octave: 2, gain: 0.55, rise: 0 }
    - { play: marble, notes: "1+5", gain: 0.95 }
  reset:
    - { play: chant, notes: "5 8 -", length: 0.3, gain: 1.05 }
    - { play: marble, notes: "5 8 12", gain: 0.55 }
  flip:
    - { play: rubble, length: 0.03, gain: 0.25 }
    - { play: marble, notes: "3 8", gain: 0.55 }
  grow:
    - { play: rubble, octave: 2, length: 0.55, gain: 1.05 }
    - { play: chant, notes: "1 3 5 8 -", length: 0.75, gain: 1.05 }
    - { play: slab, octave: 2, at: 0.6, gain: 1.05 }
    - { play: thunder, at: 0.6, gain: 0.6 }
  zap:
    - { play: crack, gain: 0.95 }
    - { play: zap, notes: "5", gain: 0.7 }
