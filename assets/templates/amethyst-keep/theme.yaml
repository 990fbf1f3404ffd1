format: 1
title: Amethyst Keep
tagline: Multiplier wilds that stick in free spins
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd98a", accentDark: "#9a5a1c", panel: "#1c0836", glow: "#a855ff" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  AMETHYST: { name: Amethyst }
  DIAMOND: { name: Diamond }
  EMERALD: { name: Emerald }
  TOPAZ: { name: Topaz }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
  S: { name: Chest, picture: chest, land: [slam, rings], win: [swell, rays, sparks] }
translations:
  de:
    tagline: Wilds mit Multiplikator, die in Freispielen haften
    symbols: { W: Krone, AMETHYST: Amethyst, DIAMOND: Diamant, EMERALD: Smaragd, TOPAZ: Topas, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn, S: Truhe }
  es:
    tagline: Comodines con multiplicador, fijos en los giros gratis
    symbols: { W: Corona, AMETHYST: Amatista, DIAMOND: Diamante, EMERALD: Esmeralda, TOPAZ: Topacio, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez, S: Cofre }

# A court dance, which the brass takes over in free spins.
music:
  key: A minor
  tempo: 100
  featureTempo: 132
  chime: bell
  chords: 1 7 6 7 1 3 4 5
  parts:
    - { base: flute, feature: brass, gain: 0.8, notes: "5 - 8 . 8 9 10 . | 9 - 7 . | 8 - 6 . 6 7 8 . | 7 - 4 . | 5 - 8 . 8 9 10 . | 12 - 10 . | 11 10 9 8 6 - 8 . | 5 - - ." }
    - { base: harp, feature: harp, follow: true, gain: 0.55, pan: -0.35, notes: "1 . 5 8 3 . 5 8" }
    - { base: pad, feature: choir, follow: true, octave: 3, gain: 0.55, notes: "1+5+10" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.5, notes: "1 - 5 . 1 - 5 ." }
    - { base: drum, feature: timpani, octave: 2, gain: 0.4, notes: "1 . . . 1 . 1 ." }
    - { feature: snare, gain: 0.4, pan: 0.25, notes: ". . x . . x x ." }
sounds: # a cue that is left out comes from the default kit
  reelStop:
    - { play: knock, octave: 3, gain: 0.6 }
    - { play: drum, octave: 2, gain: 0.35, rise: 0 }
  wild:
    - { play: bell, notes: "5 8", length: 0.14, gain: 0.6 }
  win:
    - { play: harp, notes: "1 3 5 8 10", length: 0.26, gain: 0.7 }
    - { play: brass, notes: "5+8", at: 0.2, length: 0.25, gain: 0.45 }
