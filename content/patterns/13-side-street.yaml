id: patterns-side-street
title: Side street
description: The lorry has to go somewhere.
extends: _rush-hour.yaml
rules:
  - type: pattern-rewrite
    board: |
      B B _ F D D .
      _ _ _ F _ _ .
      X X _ F _ _ out
      _ _ I I A _ .
      _ H C C A _ .
      _ H E E G G .
stars: [moves <= 12, moves <= 9]
