id: patterns-odd-one-out
title: Odd one out
description: There are three reds, so they must all meet at once.
extends: _pairs.yaml
rules:
  - type: pattern-rewrite
    board: |
      W _ _ _ _ _ _ W
      W _ _ B _ _ _ W
      W _ _ W _ _ _ W
      W _ R G _ W _ W
      W _ W W _ Y B W
      W R Y R _ G W W
      W W W W W W W W
stars: [moves <= 22, moves <= 17]
