Five kinds of puzzle, and what happens when they meet.: 五種益智遊戲，以及它們相遇時的火花。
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

# Lessons
Tap this tile to turn it.: 點一下這個方塊，讓它旋轉。
The power flows as far as the wire goes. Turn one more tile to light the lamp.: 電線接到哪裡，電就流到哪裡。再轉一個方塊，把燈點亮。
This pillar is too high. Tap the arrow to lower it.: 這根柱子太高了。點箭頭把它降下來。
"It is on the red line. This one is too low: raise it.": 它對準紅線了。這一根太低，把它升起來。
Bring every pillar to the line to win.: 讓每根柱子都對準紅線就能過關。
Wait until the slab is right over the tower. Then tap to drop it.: 等方塊滑到塔的正上方，再點一下放下它。
Perfect! The next ones will not stop for you. Whatever hangs over is cut off.: 完美！接下來的方塊不會再等你，懸空的部分會被切掉。
Line up three orbs of a kind, and they are cleared.: 三顆同樣的珠子連成一線就會消除。
Swap these two orbs. One swap can make two lines.: 交換這兩顆珠子。一次交換可以連成兩條線。
Two boards, one puzzle. The lock has no power yet, so start with the wires.: 兩個盤面，一道謎題。鎖還沒有電，先從電線開始。
Light the lamp, and watch the lock.: 點亮燈泡，看看鎖會怎麼樣。
Everyone gets this same board today. Come back tomorrow for a new one.: 今天每個人拿到的都是這個盤面。明天再來，就有新的一題。
Patterns: 規則遊戲
Eight old favourites, each made of a few lines of rules.: 八款經典遊戲，每款都只用幾行規則寫成。
