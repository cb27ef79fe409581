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
