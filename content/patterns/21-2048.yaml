id: patterns-2048
title: '2048'
description: Keep your greatest tile in a corner.
extends: _2048.yaml
stars: [count.tile <= 12, count.tile <= 9]
labels: {count.tile: Tiles left}
