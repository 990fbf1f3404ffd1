format: 1
title: Crown of Storms
tagline: Tumbling wins and a multiplier that keeps growing
font: classical
colors: { accent: "#f7c341", accentDark: "#a3560c", panel: "#1e0742", glow: "#b060ff" }
reels: drop
transition: clouds
banners: { big: "#ffb830", super: "#28e878", mega: "#4890ff", epic: "#ff48d0", legendary: "#48e4ff", max: "#ff8a1c" }
symbols:
  H1: { name: Crown, color: "#ffcf4d", win: [float, rays, sparks] }
  H2: { name: Ring, color: "#d58bff", win: [swing, swell, rings, shine] }
  H3: { name: Hourglass, color: "#e88cff", win: [turn, swell, rays] }
  L1: { name: Ruby, color: "#ff4560", win: [beat, facets] }
  L2: { name: Amethyst, color: "#c05cff", win: [float, facets] }
  L3: { name: Topaz, color: "#ffd030", win: [spin, facets, sparks] }
  L4: { name: Emerald, color: "#3fe68a", win: [swell, shine, facets] }
  S: { name: Lightning, color: "#8fdcff", land: [slam, bolts, rings], win: [swell, shake, bolts, rays] }
  M: { name: Orb, color: "#7dffb0", land: [slam, bolts], win: [beat, bolts, rings] }
ambient:
  # Dusk
  - { motion: turn, picture: rays, color: "#ffe2a0", light: true, opacity: 0.4, size: 46, period: 50, when: base, landscape: [[19.3, 47]], portrait: [[50, 11]] }
  - { motion: drift, picture: dusk-cloud, size: 16, period: 16, count: 2, opacity: 0.95, when: base, landscape: [[14, 36, 24, 20]] }
  - { motion: drift, picture: dusk-cloud, size: 14, period: 18, count: 2, opacity: 0.8, when: base, portrait: [[50, 15, 64, 2]] }
  - { motion: drift, picture: dusk-cloud, size: 11, period: 13, when: base, landscape: [[86, 46.5, 22, 0]] }
  - { motion: drift, picture: birds, size: 5, period: 13, when: base, landscape: [[13, 27, 22, 8]], portrait: [[50, 7, 66, 3]] }
  # Storm
  - { motion: pulse, color: "#7c8cff", light: true, opacity: 0.6, size: 30, period: 3.3, when: feature, landscape: [[11, 27]], portrait: [[56, 11]] }
  - { motion: lightning, color: "#a8ccff", period: 4.5, landscape: [[12, 30, 8, 58]], portrait: [[57, 11, 8, 20]] }
  - { motion: drift, picture: storm-cloud, size: 16, period: 13, count: 2, when: feature, landscape: [[14, 28, 24, 30]], portrait: [[50, 12, 60, 5]] }
  - { motion: drift, picture: storm-cloud, size: 11, period: 9, when: feature, landscape: [[86, 46.5, 22, 0]] }
  # What the sky passes behind
  - { motion: still, picture: shrine, size: 66.667, when: base, landscape: [[9.375, 33.333]] }
  - { motion: still, picture: storm-shrine, size: 66.667, when: feature, landscape: [[9.375, 33.333]] }
  - { motion: still, picture: pillars, size: 15.741, when: base, landscape: [[92.708, 44.907]] }
  - { motion: still, picture: storm-pillars, size: 15.741, when: feature, landscape: [[92.708, 44.907]] }
  # Mist on the floor, and rain
  - { motion: drift, picture: dusk-cloud, size: 20, period: 24, count: 3, opacity: 0.45, when: base, portrait: [[50, 83, 120, 3]] }
  - { motion: drift, picture: storm-cloud, size: 20, period: 12, count: 3, opacity: 0.6, when: feature, portrait: [[50, 83, 120, 3]] }
  - { motion: fall, picture: rain, size: 16, period: 0.9, count: 4, opacity: 0.7, when: feature, landscape: [[10, 42, 18, 90], [90, 42, 18, 90]], portrait: [[50, 8, 90, 26], [50, 80, 90, 26]] }
  # Fire
  - { motion: sway, picture: lamp, size: 16, period: 3.6, when: base, landscape: [[84.4, 7.7]], portrait: [[21.5, 4.5], [78.5, 4.5]] }
  - { motion: pulse, color: "#ff8a30", light: true, opacity: 0.5, size: 21, period: 1.7, when: base, landscape: [[8.6, 65], [92.45, 65]], portrait: [[16.67, 70], [83.33, 70]] }
  - { motion: flicker, picture: flame, size: 14, period: 1.1, count: 2, when: base, landscape: [[8.6, 70.25], [92.45, 70.25]], portrait: [[16.67, 72.6], [83.33, 72.6]] }
  - { motion: rise, color: "#ffc060", light: true, size: 1.5, period: 2.6, count: 7, when: base, landscape: [[8.6, 55, 5, 22], [92.45, 55, 5, 22]], portrait: [[16.67, 67, 8, 8], [83.33, 67, 8, 8]] }
  - { motion: pulse, color: "#3c8cff", light: true, opacity: 0.5, size: 21, period: 1.3, when: feature, landscape: [[8.6, 65], [92.45, 65]], portrait: [[16.67, 70], [83.33, 70]] }
  - { motion: flicker, picture: storm-flame, size: 15, period: 0.8, count: 2, when: feature, landscape: [[8.6, 70.25], [92.45, 70.25]], portrait: [[16.67, 72.6], [83.33, 72.6]] }
  - { motion: rise, color: "#9fe4ff", light: true, size: 1.5, period: 1.8, count: 7, when: feature, landscape: [[8.6, 55, 5, 22], [92.45, 55, 5, 22]], portrait: [[16.67, 67, 8, 8], [83.33, 67, 8, 8]] }
  # Glints on the gilding
  - { motion: twinkle, picture: sparkle, color: "#fff2c0", light: true, size: 4, period: 3.4, when: base, landscape: [[11, 38, 5, 4], [93, 12, 12, 3]], portrait: [[10, 8, 12, 3], [90, 8, 12, 3]] }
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
  prize:
    - { play: crack }
    - { play: thunder, length: [0.1, 1.2], gain: [0.5, 1] }
    - { play: chant, notes: "1+4+6 2+5+7 3+5+8 - - -", length: [1.3, 2.9], gain: [0.8, 1.3], rise: 2 }
    - { play: bell, notes: "8 5 6 3", octave: 5, length: [1.2, 2.9], every: 0.2, gain: 0.6, rise: 2 }
    - { play: timpani, notes: "4 5 1 . . .", octave: 2, length: [1.3, 2.9], gain: 0.6, rise: 2, from: 1 }
    - { play: brass, notes: "4+8 5+9 1+8 - - -", octave: 3, length: [1.3, 2.9], gain: 0.7, rise: 2, from: 2 }
    - { play: crack, length: 2.4, every: 0.6, from: 3 }
