format: 1
title: Crown of Storms
tagline: Tumbling wins and a multiplier that keeps growing
font: classical
colors: { accent: "#f7c341", accentDark: "#a3560c", panel: "#1e0742", glow: "#b060ff" }
symbols:
  H1: { name: Crown, color: "#ffcf4d" }
  H2: { name: Ring, color: "#d58bff" }
  H3: { name: Hourglass, color: "#ffb86b" }
  L1: { name: Ruby, color: "#ff4560" }
  L2: { name: Amethyst, color: "#c05cff" }
  L3: { name: Topaz, color: "#ffd030" }
  L4: { name: Emerald, color: "#3fe68a" }
  S: { name: Lightning, color: "#8fdcff" }
  M: { name: Orb, color: "#7dffb0" }
translations:
  de:
    tagline: Kaskaden und ein Multiplikator, der immer weiter wächst
    symbols: { H1: Krone, H2: Ring, H3: Sanduhr, L1: Rubin, L2: Amethyst, L3: Topas, L4: Smaragd, S: Blitz, M: Kugel }
  es:
    tagline: Premios en cascada y un multiplicador que no deja de crecer
    symbols: { H1: Corona, H2: Anillo, H3: Reloj de arena, L1: Rubí, L2: Amatista, L3: Topacio, L4: Esmeralda, S: Rayo, M: Orbe }
