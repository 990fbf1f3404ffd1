format: 1
title: Diamond Mirror
tagline: Wins both ways, and wilds that hold for a respin
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffe2a0", accentDark: "#a85c14", panel: "#241004", glow: "#ff9a30" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  DIAMOND: { name: Diamond }
  SAPPHIRE: { name: Sapphire }
  RUBY: { name: Ruby }
  EMERALD: { name: Emerald }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
translations:
  de:
    tagline: Gewinne von beiden Seiten und Wilds, die für einen Respin bleiben
    symbols: { W: Krone, DIAMOND: Diamant, SAPPHIRE: Saphir, RUBY: Rubin, EMERALD: Smaragd, A: Ass, K: König, Q: Dame, J: Bube }
  es:
    tagline: Premios en ambos sentidos y comodines que dan un regiro
    symbols: { W: Corona, DIAMOND: Diamante, SAPPHIRE: Zafiro, RUBY: Rubí, EMERALD: Esmeralda, A: As, K: Rey, Q: Reina, J: Jota }

# A harp that runs up, and back the same way.
music:
  key: D major
  tempo: 84
  chime: vibes
  chords: 1 4 6 5 1 4 2 5
  parts:
    - { base: vibes, gain: 0.8, notes: "8 - - 7 5 - 3 . | 6 - 8 . | 10 - - 9 8 - 6 . | 7 - 5 . | 8 - - 9 10 - 12 . | 11 - 8 . | 9 - 8 6 4 - 6 . | 5 - - ." }
    - { base: harp, follow: true, gain: 0.5, pan: -0.35, notes: "1 5 8 10 12 10 8 5" }
    - { base: pad, follow: true, octave: 3, gain: 0.65, notes: "1+5+10" }
    - { base: bass, follow: true, octave: 2, gain: 0.45, notes: "1 - - . 5 - 1 ." }
    - { base: hat, gain: 0.3, pan: 0.3, notes: ". . x . . . x x" }
sounds: # a cue that is left out comes from the default kit
  wild:
    - { play: vibes, notes: "5 8 12", length: 0.18, gain: 0.6 }
    - { play: whoosh, length: 0.25, gain: 0.35 }
  win:
    - { play: harp, notes: "1 3 5 8 10 8", length: 0.32, gain: 0.7 }
    - { play: vibes, notes: "8+12", at: 0.24, gain: 0.55 }
