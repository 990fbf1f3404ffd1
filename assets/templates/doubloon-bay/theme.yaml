format: 1
title: Doubloon Bay
tagline: Every chest takes all the coins in view
# The pictures come from the shared art, whose scenery takes these colours. A file in art/ takes a picture's place.
colors: { accent: "#ffd670", accentDark: "#9c5c10", panel: "#032630", glow: "#1cd2e0" }
symbols: # the cash symbol and the collector find their shared pictures by themselves, as a name such as Ruby does
  CHEST: { name: Chest }
  COIN: { name: Doubloon }
  DIAMOND: { name: Diamond }
  RUBY: { name: Ruby }
  SAPPHIRE: { name: Sapphire }
  AQUAMARINE: { name: Aquamarine }
  A: { name: Ace }
  K: { name: King }
  Q: { name: Queen }
  J: { name: Jack }
  TEN: { name: Ten }
  S: { name: Star, picture: scatter, land: [slam, rings], win: [swell, rays, sparks] }
translations:
  de:
    tagline: Jede Truhe holt sich alle sichtbaren Münzen
    symbols: { CHEST: Truhe, COIN: Dublone, DIAMOND: Diamant, RUBY: Rubin, SAPPHIRE: Saphir, AQUAMARINE: Aquamarin, A: Ass, K: König, Q: Dame, J: Bube, TEN: Zehn, S: Stern }
  es:
    tagline: Cada cofre se lleva todas las monedas a la vista
    symbols: { CHEST: Cofre, COIN: Doblón, DIAMOND: Diamante, RUBY: Rubí, SAPPHIRE: Zafiro, AQUAMARINE: Aguamarina, A: As, K: Rey, Q: Reina, J: Jota, TEN: Diez, S: Estrella }

# A sea shanty.
music:
  key: D minor
  tempo: 92
  featureTempo: 126
  swing: 0.33
  chime: bell
  chords: 1 1 7 7 6 3 7 1
  parts:
    - { base: flute, feature: brass, gain: 0.85, notes: "5 - 5 5 5 - 3 5 | 8 - 5 3 1 - 3 . | 4 - 4 4 4 - 2 4 | 7 - 4 2 4 - - . | 6 - 6 7 8 - 6 8 | 10 - 7 5 3 - 5 . | 7 - 9 7 4 - 2 . | 3 2 1 - 1 - - ." }
    - { base: keys, feature: keys, follow: true, octave: 3, gain: 0.5, pan: -0.3, notes: ". 3+5+8 . 3+5+8" }
    - { base: bass, feature: bass, follow: true, octave: 2, gain: 0.55, notes: "1 . 5 ." }
    - { base: pad, feature: choir, follow: true, octave: 3, gain: 0.6, notes: "1+5+10" }
    - { feature: drum, octave: 2, gain: 0.55, notes: "x . x ." }
    - { feature: snare, gain: 0.45, pan: 0.3, notes: ". . x . . . x x" }
sounds: # a cue that is left out comes from the default kit
  collector: # the ship's bell
    - { play: bell, notes: "8 8", length: 0.3, gain: 0.6 }
    - { play: drum, octave: 2, gain: 0.55, rise: 0 }
  win:
    - { play: flute, notes: "3 5 8 10", length: 0.3, gain: 0.7 }
    - { play: clink, notes: "8 12", octave: 5, at: 0.2, gain: 0.5 }
