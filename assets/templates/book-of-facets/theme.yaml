format: 1
title: Book of Facets
tagline: The book picks a symbol to fill the reels
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd166", accentDark: "#a4620e", panel: "#0c1040", glow: "#5088ff" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  BOOK: { name: Book, picture: book, land: [slam, rings, dust], win: [float, rays, sparks] }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  EMERALD: { name: Emerald }
  SAPPHIRE: { name: Sapphire }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
translations:
  de:
    tagline: Das Buch wählt ein Symbol, das die Walzen füllt
    symbols: { BOOK: Buch, DIAMOND: Diamant, RUBY: Rubin, EMERALD: Smaragd, SAPPHIRE: Saphir, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn }
  es:
    tagline: El libro elige un símbolo que llena los rodillos
    symbols: { BOOK: Libro, DIAMOND: Diamante, RUBY: Rubí, EMERALD: Esmeralda, SAPPHIRE: Zafiro, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez }

# A library at night.
music:
  key: A minor
  tempo: 76
  featureTempo: 116
  chime: bell
  chords: 1 4 1 5 6 3 4 5
  parts:
    - { base: bell, feature: brass, gain: 0.7, notes: "5 - 3 2 1 - 3 . | 4 - 6 8 | 5 - 3 2 3 - 5 . | 2 - - . | 6 - 8 7 6 - 3 . | 5 - 7 10 | 8 - 6 5 4 - 6 . | 5 - - ." }
    - { base: harp, feature: harp, follow: true, octave: 3, gain: 0.8, pan: -0.4, notes: "1 5 8 10 12 10 8 5" }
    - { base: choir, feature: choir, follow: true, octave: 3, gain: 0.65, notes: "1+3+5" }
    - { base: pad, feature: bass, follow: true, octave: 2, gain: 0.55, notes: "1 - 1 5" }
    - { feature: timpani, octave: 2, gain: 0.45, notes: "1 . . 1 5 . 1 ." }
    - { feature: hat, gain: 0.45, pan: 0.3, notes: "x x x x x x x x" }
    - { base: flute, gain: 0.6, pan: 0.3, follow: true, notes: "5 - 3 - | 3 - - 1" }
sounds: # a cue that is left out comes from the default kit
  trigger:
    - { play: bell, notes: "8", gain: 0.9 }
    - { play: chant, notes: "1+5", length: 0.3, gain: 0.7 }
    - { play: slab, octave: 2, gain: 0.5, rise: 0 }
  win:
    - { play: harp, notes: "1 3 5 8 10 12", length: 0.3, gain: 0.6 }
    - { play: bell, notes: "15", at: 0.25, gain: 0.55 }
