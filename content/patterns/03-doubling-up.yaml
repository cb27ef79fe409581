id: patterns-doubling-up
title: Doubling up
description: Slide the tiles. Two that are alike merge into one.
extends: _2048.yaml
win: highest >= 128
stars: [moves <= 90, moves <= 72]
