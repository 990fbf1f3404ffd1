format: 1
title: Jubilee Wheel
tagline: Hold and win, walking wilds and a jackpot wheel
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd770", accentDark: "#a0600c", panel: "#0b0c14", glow: "#8290b8" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  EMERALD: { name: Emerald }
  SAPPHIRE: { name: Sapphire }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
  B: { name: Wheel, picture: wheel, land: [slam, rings] }
  C: { name: Coin, picture: coin }
translations:
  de:
    tagline: Münz-Respins, wandernde Wilds und ein Jackpot-Rad
    symbols: { W: Krone, DIAMOND: Diamant, RUBY: Rubin, EMERALD: Smaragd, SAPPHIRE: Saphir, A: Ass, K: König, Q: Dame, J: Bube, S: Stern, B: Rad, C: Münze }
  es:
    tagline: Regiros de monedas, comodines andantes y una rueda de jackpots
    symbols: { W: Corona, DIAMOND: Diamante, RUBY: Rubí, EMERALD: Esmeralda, SAPPHIRE: Zafiro, A: As, K: Rey, Q: Reina, J: Jota, S: Estrella, B: Rueda, C: Moneda }

# A fairground parade.
music:
  key: F major
  tempo: 104
  featureTempo: 132
  chime: bell
  chords: 1 4 5 1 6 2 5 1
  parts:
    - { base: vibes, feature: brass, gain: 0.7, notes: "5 . 8 . 10 9 8 . | 6 - 8 . 11 - 8 . | 7 . 9 . 12 11 9 . | 10 - 8 . | 6 . 8 . 10 - 13 . | 11 - 9 6 | 7 8 9 . 5 - 7 . | 8 - - ." }
    - { base: keys, feature: keys, follow: true, gain: 0.45, pan: -0.35, notes: ". 1+3+5 . 1+3+5" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.5, notes: "1 . 5 ." }
    - { feature: snare, gain: 0.35, pan: 0.25, notes: ". . x . . x x ." }
    - { feature: drum, octave: 2, gain: 0.5, notes: "1 . 1 ." }
sounds: # a cue that is left out comes from the default kit
  reelStop:
    - { play: drum, octave: 2, gain: 0.45, rise: 0 }
    - { play: clink, notes: "5", gain: 0.45 }
  win:
    - { play: vibes, notes: "5 8 10 12", length: 0.28, gain: 0.7 }
    - { play: bell, notes: "15", at: 0.24, gain: 0.5 }
