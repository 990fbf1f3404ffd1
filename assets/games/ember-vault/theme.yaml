format: 1
title: Ember Vault
tagline: Lock the coins, open the vault, fill the board
font: classical
colors: { accent: "#ffb428", accentDark: "#a8380a", panel: "#1a0c0b", glow: "#ff5a10" }
symbols:
  W: { name: Blazing anvil, color: "#ff7a1f" }
  H1: { name: Dragon, color: "#ffc233" }
  H2: { name: Chest, color: "#ffb04a" }
  H3: { name: Chalice, color: "#ff5a5a" }
  H4: { name: Hammer, color: "#ff9b57" }
  L1: { name: Dagger, color: "#6db4ff" }
  L2: { name: Key, color: "#4fe08a" }
  L3: { name: Crystal, color: "#c06bff" }
  L4: { name: Ingots, color: "#e0a184" }
  C: { name: Coin, color: "#ffc93a" }
translations:
  de:
    tagline: Halte die Münzen, öffne den Tresor, fülle alle Felder
    symbols: { W: Glutamboss, H1: Drache, H2: Truhe, H3: Kelch, H4: Hammer, L1: Dolch, L2: Schlüssel, L3: Kristall, L4: Barren, C: Münze }
  es:
    tagline: Fija las monedas, abre la cámara y llena el tablero
    symbols: { W: Yunque ardiente, H1: Dragón, H2: Cofre, H3: Cáliz, H4: Martillo, L1: Daga, L2: Llave, L3: Cristal, L4: Lingotes, C: Moneda }
