format: 1
title: Rose Mosaic
tagline: Clusters that leave multipliers where they burst
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd9a8", accentDark: "#a85a38", panel: "#2c0826", glow: "#ff62c8" }
reels: drop # symbols fall in from above, and no reel spins
symbols: # a name such as Ruby finds its shared picture by itself, and "picture" chooses another
  W: { name: Crown, picture: wild, land: [slam, shine], win: [beat, rays, sparks] }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  EMERALD: { name: Emerald }
  SAPPHIRE: { name: Sapphire }
  AMETHYST: { name: Amethyst }
  TOPAZ: { name: Topaz }
  ROSE: { name: Rose Quartz, picture: tourmaline }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
modes:
  super: { title: Crown Spins }
translations:
  de:
    tagline: Cluster, die beim Zerspringen Multiplikatoren hinterlassen
    symbols: { W: Krone, DIAMOND: Diamant, RUBY: Rubin, EMERALD: Smaragd, SAPPHIRE: Saphir, AMETHYST: Amethyst, TOPAZ: Topas, ROSE: Rosenquarz, S: Stern }
    modes: { super: Kronen-Freispiele }
  es:
    tagline: Grupos que dejan multiplicadores al estallar
    symbols: { W: Corona, DIAMOND: Diamante, RUBY: Rubí, EMERALD: Esmeralda, SAPPHIRE: Zafiro, AMETHYST: Amatista, TOPAZ: Topacio, ROSE: Cuarzo rosa, S: Estrella }
    modes: { super: Giros de la corona }

# Glass and harp, in a slow turn that the free spins hurry on.
music:
  key: E major
  tempo: 92
  featureTempo: 128
  chime: bell
  chords: 1 6 4 5 1 3 4 1
  parts:
    - { base: bell, feature: bell, gain: 0.55, notes: "8 - 7 5 - 3 5 . | 6 - 8 10 - 8 . . | 11 - 10 8 - 6 8 . | 9 - - 5 | 8 - 7 5 - 3 5 . | 7 - 10 12 - 10 . . | 11 10 8 6 | 8 - - ." }
    - { base: harp, feature: harp, follow: true, gain: 0.6, pan: -0.35, notes: "1 5 8 10 12 10 8 5" }
    - { base: pad, feature: choir, follow: true, octave: 3, gain: 0.55, notes: "1+5+10" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.45, notes: "1 - - 1 - - 5 ." }
    - { feature: drum, octave: 2, gain: 0.55, notes: "1 . 5 . 1 1 5 ." }
    - { feature: hat, gain: 0.45, pan: 0.3, notes: "x . x x . x x ." }
sounds: # a cue that is left out comes from the default kit
  reelStop:
    - { play: drum, octave: 2, gain: 0.35, rise: 0 }
    - { play: marble, notes: "3", gain: 0.5 }
  burst:
    - { play: coin, notes: "12 10 8", length: 0.12, gain: 0.5, loose: true }
    - { play: bell, notes: "8+12", gain: 0.5 }
    - { play: drum, octave: 2, gain: 0.45, rise: 0 }
