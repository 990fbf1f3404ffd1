format: 1
title: Sapphire Falls
tagline: Up to 117,649 ways, and a multiplier that only rises
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#d4ecff", accentDark: "#46709e", panel: "#04163a", glow: "#2aa8ff" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  SAPPHIRE: { name: Sapphire }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  EMERALD: { name: Emerald }
  AMETHYST: { name: Amethyst }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
  M: { name: Mystery, picture: mystery }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
translations:
  de:
    tagline: Bis zu 117.649 Gewinnwege und ein Multiplikator, der nur steigt
    symbols: { W: Krone, SAPPHIRE: Saphir, DIAMOND: Diamant, RUBY: Rubin, EMERALD: Smaragd, AMETHYST: Amethyst, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn, M: Geheimnis, S: Stern }
  es:
    tagline: Hasta 117.649 formas y un multiplicador que solo sube
    symbols: { W: Corona, SAPPHIRE: Zafiro, DIAMOND: Diamante, RUBY: Rubí, EMERALD: Esmeralda, AMETHYST: Amatista, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez, M: Misterio, S: Estrella }

# Water over stone: a harp that runs downwards.
music:
  key: D minor
  tempo: 96
  featureTempo: 132
  chime: bell
  chords: 1 6 3 7 1 6 4 5
  parts:
    - { base: flute, feature: brass, gain: 0.65, notes: "8 - - 7 5 - - . | 6 - 8 10 | 10 - - 9 7 - 5 . | 7 - 9 . | 8 - - 10 12 - 10 . | 10 - 8 6 | 4 - 6 8 11 - 10 . | 9 - - ." }
    - { base: harp, feature: harp, follow: true, gain: 0.55, pan: -0.35, notes: "12 10 8 5 10 8 5 3" }
    - { base: pad, feature: choir, follow: true, octave: 3, gain: 0.55, notes: "1+5+10" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.45, notes: "1 - - 1 5 - 8 ." }
    - { feature: timpani, octave: 2, gain: 0.5, notes: "1 . . 1 . . 5 ." }
    - { feature: hat, gain: 0.4, pan: 0.3, notes: "x . x x . x x ." }
sounds: # a cue that is left out comes from the default kit
  reelStop:
    - { play: drum, octave: 2, gain: 0.45, rise: 0 }
  wild:
    - { play: bell, notes: "8 12", length: 0.15, gain: 0.4 }
  win:
    - { play: harp, notes: "12 10 8 10 12 15", length: 0.3, gain: 0.7 }
    - { play: bell, notes: "15", at: 0.24, gain: 0.45 }
    - { play: marble, octave: 3, gain: 0.5 }
