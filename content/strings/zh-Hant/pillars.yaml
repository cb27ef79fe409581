The red line: 紅線
Use the arrows to bring the top of every pillar to the red line.: 用箭頭把每根石柱的頂端移到紅線上。
Seesaw: 蹺蹺板
Some pillars move others. Point at an arrow to see what it will do.: 有些石柱會帶動別的石柱。指著箭頭，就能預覽它的效果。
Double step: 一步兩格
A link can move a pillar two steps at once. Set the leaders first, then tidy up after them.: 連動可以讓石柱一次移動兩格。先排好帶頭的，再整理其餘的。
Night lights: 小夜燈
A switch flips itself and those beside it. Turn every light on.: 按下開關，它和相鄰的開關都會切換。點亮所有的燈。
Skyline: 天際線
Each pillar has a mark of its own.: 每根石柱都有自己的目標記號。
Rock bottom: 觸底
A and B always move together. But a pillar stops at the end of its travel, and the other goes on.: A 和 B 總是一起移動。不過石柱到了盡頭就會停下，另一根則繼續走。
Keystone: 拱心石
The middle pillar has no controls. Only its neighbours can move it.: 中間的石柱無法直接操作，只有兩旁的石柱能帶動它。
Honeycomb: 蜂巢
Here a switch has six neighbours. Turn every light on.: 這裡的開關有六個鄰居。點亮所有的燈。
Clockwork: 發條
Dials come round again, and these turn only one way. Make them agree, on any number.: 轉盤會繞回原點，而且只能朝一個方向轉。讓它們指向同一個數字，哪個都行。
Five pillars: 五根石柱
Every pillar pulls another, so there is no safe place to begin.: 每根石柱都牽動著另一根，從哪裡開始都不輕鬆。
Lock plates: 鎖片
Slide every pin to the middle. If one plate has no room to move, none of them will.: 把每根插銷滑到正中間。只要有一片沒有空間，所有鎖片都動不了。
Causeway: 巨人堤道
Each column drags all those that touch it. Level the ground.: 每根岩柱都會拖動與它相鄰的岩柱。把地面整平。
Doughnut: 甜甜圈
Opposite edges are joined, so every switch has four neighbours. Turn every light on.: 相對的邊彼此相連，所以每個開關都有四個鄰居。點亮所有的燈。
Combination: 密碼鎖
The code is 4, 0, 7. Knowing it is the easy part.: 密碼是 4、0、7。知道密碼只是最簡單的一步。
Pyramid: 金字塔
'These lamps have three settings: off, dim and bright. Make them all bright.': 這些燈有三段：熄滅、微亮、全亮。讓它們全部全亮。
Brittle pick: 易斷的開鎖針
Push a plate past its end and the lock jams. The third jam breaks your pick.: 把鎖片推過盡頭，鎖就會卡住。卡住三次，開鎖針就斷了。
Lights out: 熄燈
Every light is on. Turn them all off. Order never matters, and no switch is needed twice.: 所有的燈都亮著，把它們全部關掉。順序無關緊要，每個開關最多按一次。
Master lock: 大師之鎖
Seven plates, and hardly any room. Work out what each one needs, and then find an order.: 七片鎖片，幾乎沒有空間。先算出每片要動幾次，再找出順序。
Turn every light on: 點亮所有的燈
Turn every light off: 關掉所有的燈
Make the dials agree: 讓所有轉盤一致
Dial the code: 轉出密碼
Make every lamp bright: 讓每盞燈全亮
A new mechanism every time. Bring every piece to its mark.: 每次都是新的機關。把每個零件移到它的記號上。
Lights: 燈光
Par: 標準步數
Kind: 種類
Dials: 轉盤
Grid: 格線
Squares: 方格
Hexagons: 六角形
Triangles: 三角形
Bring every column to 0: 把每根岩柱都調到 0
