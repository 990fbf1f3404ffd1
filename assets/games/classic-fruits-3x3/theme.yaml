format: 1
title: Classic Fruits
tagline: Five lines, and a jackpot for seven sevens
font: marquee
colors: { accent: "#ffc93a", accentDark: "#b80820", panel: "#2c0416", glow: "#ff9a28" }
bulbs: true
banners: { big: "#ffb02e", super: "#7be040", mega: "#3fa8ff", epic: "#ff4fd8", legendary: "#ffa01e", max: "#ffd23f" }
prizes: { "7": "#3fc8ff", "8": "#d65aff", "9": "#ff4a30" }
symbols:
  SEVEN: { name: Seven, color: "#ff5a1f", land: [swell, flames], win: [beat, flames, shine] }
  STAR: { name: Star, color: "#ffd23f", win: [spin, rays] }
  BELL: { name: Bell, color: "#ffc22e", win: [swing, rings, shine] }
  WATERMELON: { name: Watermelon, color: "#ff4a5e", win: [slam, splash] }
  GRAPES: { name: Grapes, color: "#b064ff", win: [shake, swell, splash, shine] }
  PLUM: { name: Plum, color: "#7d7bff", win: [wobble, splash] }
  ORANGE: { name: Orange, color: "#ff9420", win: [bounce, splash] }
  LEMON: { name: Lemon, color: "#fff04a", win: [wobble, float, splash] }
  CHERRY: { name: Cherry, color: "#ff3b4e", win: [swing, wobble, splash, shine] }
ambient:
  # Spotlights
  - { motion: sway, picture: beam, color: "#9ab8ff", opacity: 0.7, light: true, size: 82, period: 5.4, when: base, landscape: [[13, -6], [87, -6]] }
  - { motion: sway, picture: beam, color: "#ffd890", opacity: 0.7, light: true, size: 50, period: 4.6, when: base, portrait: [[26, -3], [74, -3]] }
  - { motion: sway, picture: beam, color: "#9ab8ff", opacity: 0.8, light: true, size: 62, period: 3.8, when: base, portrait: [[28, 56], [72, 56]] }
  # The other machines, and the sign on the stage
  - { motion: pulse, picture: topper, opacity: 0.7, light: true, size: 20.37, period: 1.6, landscape: [[9.38, 53.24], [90.62, 53.24]] }
  - { motion: pulse, picture: topper, opacity: 0.7, light: true, size: 15.07, period: 2.3, landscape: [[19.58, 54.72], [80.42, 54.72]] }
  - { motion: pulse, picture: window, opacity: 0.55, light: true, size: 16.67, period: 2.9, landscape: [[9.38, 65.28], [90.62, 65.28]] }
  - { motion: pulse, picture: window, opacity: 0.55, light: true, size: 12.33, period: 1.9, landscape: [[19.58, 63.63], [80.42, 63.63]] }
  - { motion: pulse, picture: topper, opacity: 0.7, light: true, size: 19.35, period: 1.6, portrait: [[10.19, 64.97], [89.81, 64.97]] }
  - { motion: pulse, picture: topper, opacity: 0.7, light: true, size: 12.63, period: 2.3, portrait: [[25, 64.22], [75, 64.22]] }
  - { motion: pulse, picture: window, opacity: 0.55, light: true, size: 15.83, period: 2.9, portrait: [[10.19, 71.41], [89.81, 71.41]] }
  - { motion: pulse, picture: sign, light: true, size: 28.7, period: 2, when: base, portrait: [[50.46, 59.22]] }
  # Chandeliers, and the glitter in the air
  - { motion: sway, picture: chandelier, size: 25, period: 4.2, landscape: [[19.8, 6], [81.2, 6]] }
  - { motion: sway, picture: chandelier, size: 19, period: 4.2, portrait: [[12, 2.6], [88, 2.6]] }
  - { motion: twinkle, picture: glint, light: true, size: 8, period: 2.4, count: 3, landscape: [[19.8, 21, 10, 16], [81.2, 21, 10, 16], [12, 80, 20, 10], [88, 80, 20, 10]], portrait: [[12, 9, 16, 9], [88, 9, 16, 9], [50, 74, 96, 10]] }
  - { motion: rise, picture: bokeh, color: "#ffa860", opacity: 0.4, light: true, size: 3.6, period: 11, count: 6, when: base, landscape: [[12, 50, 24, 80], [88, 50, 24, 80]], portrait: [[50, 14, 100, 28], [50, 78, 100, 28]] }
  # A jackpot
  - { motion: fall, picture: coin, size: 6, period: 2.6, count: 7, when: feature, landscape: [[12, 45, 24, 100], [88, 45, 24, 100]], portrait: [[25, 50, 50, 100], [75, 50, 50, 100]] }
  - { motion: flicker, picture: fire, size: 42, period: 1.1, when: feature, landscape: [[3, 102], [97, 102]], portrait: [[6, 101], [94, 101]] }
  - { motion: flicker, picture: fire, size: 30, period: 0.8, when: feature, landscape: [[15, 103], [85, 103]], portrait: [[28, 101], [72, 101]] }
translations:
  de:
    tagline: Fünf Linien und ein Jackpot ab sieben Siebenen
    symbols: { SEVEN: Sieben, STAR: Stern, BELL: Glocke, WATERMELON: Melone, GRAPES: Trauben, PLUM: Pflaume, ORANGE: Orange, LEMON: Zitrone, CHERRY: Kirsche }
  es:
    tagline: Cinco líneas y un jackpot con siete sietes
    symbols: { SEVEN: Siete, STAR: Estrella, BELL: Campana, WATERMELON: Sandía, GRAPES: Uvas, PLUM: Ciruela, ORANGE: Naranja, LEMON: Limón, CHERRY: Cereza }
music:
  key: F major
  tempo: 124
  featureTempo: 152
  swing: 0.3
  chime: vibes
  chords: 1 6 2 5 3 6 2 5 4 4 3 6 2 5 1 5
  parts:
    - base: vibes
      feature: brass
      gain: 1
      pan: 0.15
      notes: >-
        5 - 8 10 - 8 10 12 | 13 - 12 10 - - . . | 11 - 9 6 - 8 9 11 | 10 9 - 7 5 - . . |
        7 - 10 12 - 10 12 14 | 13 - 12 10 - 8 . . | 9 10 11 13 - 11 9 8 | 7 - 9 5 - - . . |
        13 - 13 11 - 8 10 11 | 13 - 15 13 - - . . | 12 - 12 10 - 7 9 10 | 12 10 - 8 6 - . . |
        9 - 11 13 - 12 11 9 | 12 - 9# 10 9 - 7 - | 8 - - 10 8 - . . | . . . 5 6 5 7 9
    - { base: keys, feature: keys, follow: true, octave: 3, gain: 0.8, pan: -0.3, notes: "3+5+7+8 - . 3+5+7 . . . . | . . 3+5+7 . . 3+5+7+8 - ." }
    - { base: bass, feature: bass, follow: true, octave: 2, notes: "1 3 5 3 | 1 5 8 5" }
    - { base: hat, feature: hat, pan: 0.35, notes: "x . x x x . x x" }
    - { base: snare, feature: snare, octave: 3, gain: 0.5, pan: -0.15, notes: ". x . x | . x . x | . x . x | . . x . . x x x" }
    - { base: drum, octave: 1, gain: 0.45, notes: "5 . 5 ." }
    - { feature: drum, octave: 1, gain: 0.6, notes: "5 5 5 5" }
    - { feature: vibes, follow: true, octave: 5, gain: 0.35, pan: 0.5, notes: "1 3 5 8 5 3 5 3" }
    - { feature: cymbal, pan: 0.4, notes: "x | . | . | ." }

# Reel clunks, bells and a coin tray.
sounds:
  spin:
    - { play: clunk, octave: 3, gain: 0.95 }
    - { play: ratchet, notes: "1 2 3 4 5 6", at: 0.04, length: 0.3, gain: 0.95, swell: 0.5 }
    - { play: motor, octave: 2, length: 0.4, gain: 1.4 }
  drop:
    - { play: clunk, octave: 3, gain: 0.85 }
    - { play: ratchet, notes: "8 6 5 3 1", at: 0.04, length: 0.25, gain: 0.85 }
  reelStop:
    - { play: clunk, octave: 3, gain: 1.4 }
    - { play: ratchet, notes: "8", at: 0.07, gain: 0.4 }
  land:
    - { play: clunk, gain: 1.15 }
  trigger:
    - { play: ringer, notes: "5 5", octave: 5, length: 0.16 }
    - { play: beep, notes: "5", gain: 0.5 }
  wild:
    - { play: beep, notes: "1 5 8 12", length: 0.16, gain: 1.1 }
    - { play: ringer, notes: "12", at: 0.12, gain: 0.55 }
  tease:
    - { play: ratchet, length: 0.95, every: 0.06, gain: 0.6, swell: 1.5, rise: 3 }
    - { play: beep, notes: "1 2 3 4 4# 5 6 7 8", length: 0.95, gain: 0.6, swell: 2, rise: 2 }
    - { play: motor, octave: 3, length: 0.95, gain: 0.6, rise: 2 }
  smallWin:
    - { play: tray, gain: 1.65 }
  win:
    - { play: ringer, notes: "1 3 5 8", octave: 5, length: 0.28, gain: 0.7 }
    - { play: tray, notes: "5 8 6", at: 0.2, length: 0.24, gain: 0.5, loose: true }
  fly:
    - { play: beep, notes: "1 3 5 8", length: 0.14, gain: 1.15 }
  add:
    - { play: tray, gain: 1.35 }
    - { play: ringer, notes: "8", gain: 0.55 }
  strike:
    - { play: clunk, octave: 2, gain: 1.45, rise: 0 }
    - { play: ringer, notes: "1+5", octave: 5, length: [0.12, 0.7], every: 0.06, gain: [0.65, 1], rise: 2 }
    - { play: drum, octave: 2, gain: [0.35, 1.1], rise: 0 }
  feature:
    - { play: ringer, notes: "8", length: 0.9, every: 0.055, gain: 0.6 }
    - { play: beep, notes: "1 3 5 8 . 5 8 - -", length: 0.95, gain: 1.45 }
    - { play: keys, notes: "1+3+5", at: 0.62, length: 0.35, gain: 1.2 }
  transition:
    - { play: ratchet, notes: "1 2 3 4 5 6 7 8 9 10", length: 0.55, gain: 0.8 }
    - { play: motor, octave: 3, length: 0.5, gain: 1.3 }
    - { play: clunk, octave: 2, at: 0.55, gain: 1.95 }
    - { play: ringer, notes: "1+5", octave: 5, at: 0.55, gain: 1.3 }
  reveal:
    - { play: beep, notes: "1 3 5 8 10 12", length: 0.36, gain: 1.15 }
    - { play: ringer, notes: "15", at: 0.36, gain: 0.8 }
  summary:
    - { play: ringer, notes: "5 3 5 8", octave: 5, length: 0.6, gain: 0.85 }
    - { play: keys, notes: "1+3+5", at: 0.45, length: 0.5, gain: 0.85 }
    - { play: tray, notes: "5 8 6 9", at: 0.3, length: 0.9, every: 0.1, gain: 0.6, loose: true }
  tier:
    - { play: ringer, notes: "3 5 8 10 8 10", octave: 5, length: [0.72, 3.6], every: 0.12, gain: 0.65, rise: 1 }
    - { play: tray, notes: "5 8 6 9 7", length: [1.1, 3.8], every: 0.085, gain: [0.55, 0.85], loose: true, rise: 1 }
    - { play: keys, notes: "2+5+7 3+5+8 - - -", length: [1, 3.6], gain: [0.55, 0.85], rise: 1 }
    - { play: clunk, octave: 2, gain: 0.95, rise: 0 }
    - { play: bass, notes: "1 5 8 5", octave: 2, length: [1, 3.6], every: 0.24, gain: 0.95, rise: 1, from: 1 }
    - { play: beep, notes: "8 5 8 10 12 -", length: [1, 3.6], every: 0.24, gain: 0.95, rise: 1, from: 2 }
    - { play: ringer, notes: "12", length: [0.4, 2.6], every: 0.055, gain: 0.35, rise: 1, from: 3 }
    - { play: brass, notes: "5+9 5+8+10 - - -", octave: 3, length: [1, 3.6], gain: 0.55, rise: 1, from: 4 }
    - { play: cymbal, length: 3.6, every: 0.96, gain: 0.95, from: 5 }
    - { play: brass, notes: "8+12", at: 1.5, length: 2.2, gain: 0.75, rise: 1, from: 5 }
  count:
    - { play: tray, gain: 1.35 }
  total:
    - { play: clunk, octave: 3, gain: 1.45, rise: 0 }
    - { play: ringer, notes: "1+5+8", octave: 5, at: 0.06, gain: [0.85, 1.45], rise: 1 }
    - { play: tray, notes: "8 5 9 6", length: [0.25, 0.9], every: 0.06, swell: 0.3, loose: true, rise: 1 }
  prize:
    - { play: ringer, notes: "8", length: [1.1, 2.8], every: 0.055, gain: [0.45, 0.65], rise: 2 }
    - { play: tray, notes: "5 8 6 9 7", at: 0.2, length: [1.2, 2.9], every: 0.07, gain: [0.7, 1.15], loose: true, rise: 2 }
    - { play: beep, notes: "1 3 5 8 5 8 10 -", length: [1.1, 2.9], every: 0.12, gain: 1.15, rise: 2 }
    - { play: keys, notes: "1+3+5", length: [1.2, 2.9], gain: 0.8, rise: 2, from: 1 }
    - { play: bass, notes: "1 5", octave: 2, length: [1, 2.9], every: 0.24, gain: 1.15, rise: 2, from: 2 }
    - { play: brass, notes: "1+4+6 2+5+7 3+5+8 - - -", octave: 3, length: 2.9, gain: 0.9, rise: 2, from: 3 }
