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
