title: Grand finale
description: Every move that you save becomes a firework.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?      ? ?       ? ?      ?
      ? ?      ? ?       ? ?      ?
      ? ?      ? ?       ? ?      ?
      ? ?:bomb ? rainbow ? ?:bomb ?
      ? ?      ? ?       ? ?      ?
      ? ?      ? ?       ? ?      ?
      ? ?      ? ?       ? ?      ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area, times: 2}
      rainbow: {from: line5, clears: kind, kindless: true}
win: cleared.R >= 40 and cleared.G >= 40
lose: moves >= 20
stars:
  - moves <= 17
  - moves <= 14
score: points
connections:
  - signal: won
    do: |
      put("pieces", "?:striped", (20 - moves) // 2)
      put("pieces", "?:striped:2", (20 - moves + 1) // 2)
      clear("striped")
teach:
  - say: Swap a rainbow with any piece to clear that colour. Bombs here go off twice.
seed: 1
