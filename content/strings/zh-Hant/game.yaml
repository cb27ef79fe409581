Four kinds of puzzle, and what happens when they meet.: 四種益智遊戲，以及它們相遇時的火花。
Wires: 電線
Turn the tiles until the power flows.: 轉動方塊，直到電流暢通。
Pillars: 石柱
Nothing moves alone.: 牽一髮而動全身。
Stack: 疊疊高
Drop it at just the right moment.: 抓準時機放下去。
Orbs: 寶珠
Line them up, and watch them fall.: 連成一線，看它們紛紛落下。
Workshop: 工坊
Puzzles made of puzzles.: 由謎題組成的謎題。
Free play: 自由遊玩
New boards for ever, at the size that you choose.: 大小由你決定，新盤面永遠玩不完。
Size: 大小
Difficulty: 難度
Small: 小
Medium: 中
Large: 大
Easy: 簡單
Hard: 困難
