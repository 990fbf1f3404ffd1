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
