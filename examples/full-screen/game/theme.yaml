format: 1
title: Full House Fruit
font: marquee
symbols:
  SEVEN: { name: Seven }
  BELL: { name: Bell }
  PLUM: { name: Plum }
  LEMON: { name: Lemon }
  CHERRY: { name: Cherry }
