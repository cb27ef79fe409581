First slab: 第一塊
Tap when the slab is over the tower. What hangs over is cut off.: 方塊滑到塔頂上方時，點一下。懸空的部分會被切掉。
One-way street: 單行道
Every slab comes from the same side, so every cut comes off the same length.: 方塊都從同一側滑來，所以每次切掉的都是長度。
Snap: 嚴絲合縫
Drop a slab close enough, and it snaps into place and loses nothing.: 只要放得夠準，方塊就會自動對齊，一點也不會少。
In a row: 連續命中
Snaps in a row make a combo, and each one sings a higher note. One cut ends it.: 連續對齊就是連擊，音調一次比一次高。切到一次就中斷。
The classic: 經典
Twenty slabs high. The smaller the slab, the faster it slides.: 疊到二十層。方塊越小，滑得越快。
Cut to size: 量身裁切
This time, miss on purpose. Trim the slab until it fits the order.: 這次要故意放偏，把方塊修成指定的尺寸。
Cut the length to between 1.8 and 2.2: 把長度切到 1.8 至 2.2 之間
Cut the width to between 0.8 and 1.2: 把寬度切到 0.8 至 1.2 之間
Faster and faster: 越來越快
Each slab slides a little faster than the last.: 每一塊都比前一塊快一點。
Second wind: 重整旗鼓
From the third snap in a row, the slab grows back. Finish tall and wide.: 連續對齊三次起，方塊會長回來。要疊得又高又寬。
"Stack {count} slabs": "疊 {count} 層"
"Snap {count} slabs into place": "對齊 {count} 塊"
"Snap {count} slabs in a row": "連續對齊 {count} 塊"
Have a length and a width of 2 or more: 長度和寬度都至少是 2
Spire: 尖塔
Cut every slab, so that none snaps, and still have something left at the top.: 每一塊都要切到，不能對齊，而且到了頂端還得有剩。
Glass tower: 玻璃塔
Every cut cracks the glass, and every third snap in a row mends a crack.: 每切一次，玻璃就多一道裂痕；每連續對齊三次，就修好一道。
Cracks: 裂痕
The needle: 針尖
A narrow base leaves little to lose.: 底座很窄，經不起幾次失誤。
Waltz: 圓舞曲
Slow, quick, quick. Find the rhythm, and keep to it.: 慢、快、快。抓住節奏，跟著它走。
Rush hour: 尖峰時刻
There is no time for a second pass. An early drop saves time, and costs size.: 沒時間等方塊滑回來。早點放能省時間，但方塊會變小。
Skyscraper: 摩天樓
Forty slabs, ever faster. Only long combos win back what is lost.: 四十層，越來越快。只有長連擊才能補回損失。
No ceiling: 沒有盡頭
There is no top. Go as high as you can, and then beat that.: 這座塔沒有頂。能疊多高就疊多高，再打破自己的紀錄。
Go as high as you can.: 能疊多高就疊多高。
