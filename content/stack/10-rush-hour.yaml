id: stack/13-rush-hour.yaml
title: Rush hour
description: There is no time for a second pass. An early drop saves time, and costs size.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 4
    travel: 3.6
    tolerance: 0.13
    thickness: 0.3
win: height >= 20
goals: [Stack 20 slabs]
lose: seconds >= 18.2
stars:
  - length >= 1.5 and width >= 1.5
  - seconds <= 17.6
