Combos: 連擊
Combos in one move: 單步連擊
Chain: 連鎖
Points: 得分
Red cleared: 消除的紅珠
Red left: 剩下的紅珠
Blue cleared: 消除的藍珠
Blue left: 剩下的藍珠
Green cleared: 消除的綠珠
Green left: 剩下的綠珠
Light cleared: 消除的光珠
Light left: 剩下的光珠
Dark cleared: 消除的暗珠
Dark left: 剩下的暗珠
Heart cleared: 消除的心珠
Heart left: 剩下的心珠
Jammer cleared: 消除的干擾珠
Jammer left: 剩下的干擾珠
Purple cleared: 消除的紫珠
Purple left: 剩下的紫珠
Yellow cleared: 消除的黃珠
Yellow left: 剩下的黃珠
Orange cleared: 消除的橙珠
Orange left: 剩下的橙珠
White cleared: 消除的白珠
White left: 剩下的白珠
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
