format: 1
title: Emerald Ways
tagline: 243 ways, and wilds that grow in free spins
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffdc78", accentDark: "#96660e", panel: "#04221e", glow: "#24d8a0" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  EMERALD: { name: Emerald }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  AMETHYST: { name: Amethyst }
  TOPAZ: { name: Topaz }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
  NINE: { name: Nine }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
translations:
  de:
    tagline: 243 Gewinnwege und wachsende Wilds in Freispielen
    symbols: { W: Krone, EMERALD: Smaragd, DIAMOND: Diamant, RUBY: Rubin, AMETHYST: Amethyst, TOPAZ: Topas, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn, NINE: Neun, S: Stern }
  es:
    tagline: 243 formas y comodines que crecen en los giros gratis
    symbols: { W: Corona, EMERALD: Esmeralda, DIAMOND: Diamante, RUBY: Rubí, AMETHYST: Amatista, TOPAZ: Topacio, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez, NINE: Nueve, S: Estrella }

# A garden of chimes.
music:
  key: G major
  tempo: 88
  featureTempo: 122
  chime: marble
  chords: 1 5 6 4 1 3 4 5
  parts:
    - { base: flute, feature: flute, gain: 0.8, notes: "3 - 5 6 8 - - . | 9 - 7 5 | 6 - 8 9 10 - 8 . | 8 - 6 . | 3 - 5 6 8 - 10 . | 10 - 7 5 | 6 - 8 6 4 - 3 . | 2 - - ." }
    - { base: marble, feature: marble, follow: true, gain: 0.55, pan: -0.4, notes: "1 5 8 5 10 5 8 5" }
    - { base: pad, feature: choir, follow: true, octave: 3, gain: 0.55, notes: "1+5+10" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.45, notes: "1 - - 5 8 - 5 ." }
    - { feature: drum, octave: 2, gain: 0.55, notes: "1 . . 1 5 . 1 ." }
    - { feature: hat, gain: 0.45, pan: 0.3, notes: ". x . x . x x x" }
sounds: # a cue that is left out comes from the default kit
  reelStop:
    - { play: drum, octave: 2, gain: 0.45, rise: 0 }
    - { play: marble, notes: "5", gain: 0.6 }
  wild:
    - { play: harp, notes: "1 3 5 8 10", length: 0.2, gain: 0.45 }
  win:
    - { play: marble, notes: "5 6 8 10 12", length: 0.28, gain: 0.7 }
    - { play: bell, notes: "15", at: 0.22, gain: 0.5 }
    - { play: harp, octave: 3, gain: 0.5 }
