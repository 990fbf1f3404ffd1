format: 1
title: Classic Fruits
tagline: Five lines, and a jackpot for seven sevens
font: marquee
colors: { accent: "#ffc93a", accentDark: "#b80820", panel: "#2c0416", glow: "#ff9a28" }
bulbs: true
symbols:
  SEVEN: { name: Seven, color: "#ff5a1f" }
  STAR: { name: Star, color: "#ffd23f" }
  BELL: { name: Bell, color: "#ffc22e" }
  WATERMELON: { name: Watermelon, color: "#4fdc5a" }
  GRAPES: { name: Grapes, color: "#b064ff" }
  PLUM: { name: Plum, color: "#7d7bff" }
  ORANGE: { name: Orange, color: "#ff9420" }
  LEMON: { name: Lemon, color: "#fff04a" }
  CHERRY: { name: Cherry, color: "#ff3b4e" }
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
