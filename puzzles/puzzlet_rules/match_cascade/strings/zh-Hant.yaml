Combos: 連擊
Combos in one move: 單步連擊
Chain: 連鎖
Points: 得分
Pieces cleared: 消除的珠子
Pieces left: 剩下的珠子
That swap matches nothing.: 這樣交換連不成線。
"{cell} is empty.": "{cell} 是空的。"
"{cell} is not a piece.": "{cell} 不是珠子。"
"{cell} is fixed in place.": "{cell} 被固定住了。"
"{cell} and {other} are not neighbours.": "{cell} 和 {other} 不相鄰。"
"The group at {cell} has {size}, and needs {least}.": "{cell} 這一群只有 {size} 顆，至少要 {least} 顆。"
"A drag may have at most {most} steps, and this has {steps}.": "一次最多拖曳 {most} 步，這次有 {steps} 步。"
Combo {count}: "{count} 連擊"
Chain {count}: "{count} 連鎖"
Shuffle: 重新洗牌
Arrow keys: 方向鍵
Move the cursor: 移動游標
Shift and an arrow key: Shift 加方向鍵
Go the slanting way, clockwise from the arrow: 往箭頭順時針那一側的斜向走
Click a group: 點擊一組珠子
Clear it: 消除它
Space or Enter: 空白鍵或 Enter
Clear the group at the cursor: 消除游標所在的那一組
Drag a piece to a neighbour, or click both: 把珠子拖到隔壁，或依序點擊兩顆
Swap them: 交換它們
Space, then an arrow key: 空白鍵，再按方向鍵
Swap that way: 往那個方向交換
Drag a piece: 拖曳一顆珠子
Carry it through the board, and push the others aside: 帶著它穿過盤面，把其他珠子擠開
Pick a piece up, or let it go: 拿起或放下珠子
Backspace: 退格鍵
Put it back: 放回原位
Red: 紅珠
red: 紅
Blue: 藍珠
blue: 藍
Green: 綠珠
green: 綠
Light: 光珠
light: 光
Dark: 暗珠
dark: 暗
Heart: 心珠
heart: 心
Jammer: 干擾珠
jammer: 干擾
Purple: 紫珠
purple: 紫
Yellow: 黃珠
yellow: 黃
Orange: 橙珠
orange: 橙
White: 白珠
white: 白
"{colour} pieces": "{colour}珠"
"{thing} cleared": "消除的{thing}"
"{thing} collected": "收集的{thing}"
"{thing} set off": "引爆的{thing}"
"{thing} left": "剩下的{thing}"
"Cells without {thing}": "沒有{thing}的格子"
"Clear {amount} {thing}": "消除 {amount} 個{thing}"
"Break {amount} × {thing}": "打破 {amount} 個{thing}"
"Bring down {amount} × {thing}": "把 {amount} 個{thing}送到出口"
"Set off {amount} × {thing}": "引爆 {amount} 個{thing}"
"Clear all {thing}": "消除所有{thing}"
"Clear all the {thing}": "清除所有{thing}"
"Break every {thing}": "打破所有{thing}"
"Bring down every {thing}": "把所有{thing}送到出口"
"Spread the {thing} everywhere": "把{thing}鋪滿盤面"
"Make {amount} combos": "達成 {amount} 次連擊"
"Make {amount} combos in one move": "一步達成 {amount} 次連擊"
"Make a chain of {amount}": "達成 {amount} 連鎖"
"Score {amount} points": "得到 {amount} 分"
"Clear {amount} pieces": "消除 {amount} 顆珠子"
Clear the board: 清空盤面
Fuses run out: 燒完的引信
"On {cell}": "{cell} 上的東西"
"A wall parts {cell} and {other}.": "{cell} 和 {other} 之間有牆。"
Cleared: 已消除
Left: 剩下
Bare: 未覆蓋
