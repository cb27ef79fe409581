id: patterns-gridlock
title: Gridlock
description: Some cars must go back to where they were.
extends: _rush-hour.yaml
rules:
  - type: pattern-rewrite
    board: |
      _ B B F D D .
      _ _ K F J J .
      X X K F _ _ out
      _ H I I A L .
      _ H C C A L .
      _ _ E E G G .
stars: [moves <= 29, moves <= 22]
