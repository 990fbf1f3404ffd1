format: 1
title: Ruby Nine
tagline: Nine lines, and a wild that doubles
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd166", accentDark: "#a4560e", panel: "#2a0614", glow: "#ff4468" }
symbols: # a name such as Ruby or King finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  RUBY: { name: Ruby }
  DIAMOND: { name: Diamond }
  EMERALD: { name: Emerald }
  SAPPHIRE: { name: Sapphire }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
translations:
  de:
    tagline: Neun Linien und ein Wild, das verdoppelt
    symbols: { W: Krone, RUBY: Rubin, DIAMOND: Diamant, EMERALD: Smaragd, SAPPHIRE: Saphir, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn, S: Stern }
  es:
    tagline: Nueve líneas y un comodín que duplica
    symbols: { W: Corona, RUBY: Rubí, DIAMOND: Diamante, EMERALD: Esmeralda, SAPPHIRE: Zafiro, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez, S: Estrella }

# A lounge band.
music:
  key: F major
  tempo: 96
  featureTempo: 128
  swing: 0.3
  chime: vibes
  chords: 1 6 2 5 3 6 4 5
  parts:
    - { base: vibes, feature: brass, gain: 0.9, notes: "5 - 8 7 5 - 3 . | 6 - 5 3 | 4 - 6 8 9 - 8 6 | 7 - 5 . | 7 - 10 9 7 - 5 . | 8 - 6 3 | 4 6 8 10 9 - 8 6 | 5 - - ." }
    - { base: keys, feature: keys, follow: true, octave: 3, gain: 0.55, pan: -0.3, notes: "3+5+7 - . 3+5+7 . . 5+7+9 ." }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.55, notes: "1 3 5 3 | 1 5 8 5" }
    - { base: hat, feature: hat, gain: 0.5, pan: 0.3, notes: "x . x x x . x x" }
    - { feature: snare, gain: 0.5, notes: ". x . x" }
    - { feature: drum, octave: 2, gain: 0.5, notes: "x . x ." }
    - { base: pad, follow: true, octave: 3, gain: 0.75, notes: "1+5+10" }
sounds: # a cue that is left out comes from the default kit
  wild:
    - { play: vibes, notes: "5 12", length: 0.14, gain: 0.6 }
    - { play: coin, notes: "12", at: 0.07, gain: 0.6 }
  win:
    - { play: vibes, notes: "3 5 6 8", length: 0.26, gain: 0.75 }
    - { play: keys, notes: "1+3+6", length: 0.25, gain: 0.5 }
    - { play: clink, notes: "8 12", octave: 5, at: 0.2, gain: 0.5 }
