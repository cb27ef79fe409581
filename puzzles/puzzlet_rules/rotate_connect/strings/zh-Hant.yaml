Tiles: 方塊
Tiles powered: 已通電的方塊
Lamps: 燈泡
Lamps lit: 已點亮的燈泡
Loose ends: 線頭
Loops: 迴路
Short circuits: 短路
Light every lamp: 點亮每一盞燈
Connect every tile: 接通每一格
Click, or Space: 點擊或空白鍵
Turn a tile: 旋轉方塊
Right-click, or Shift+Space: 右鍵或 Shift＋空白鍵
Turn it the other way: 反方向旋轉
Ctrl+click or Ctrl+drag, or L: Ctrl＋點擊、Ctrl＋拖曳或 L
Lock or unlock tiles: 鎖住或解開方塊
Shift+click, or 1 to 9: Shift＋點擊或 1 至 9
Mark an edge as closed or open: 把邊線標為不通或相通
Arrow keys: 方向鍵
Move the cursor: 移動游標
"{cell} has no wire, and does not turn.": "{cell} 沒有電線，不能旋轉。"
"{cell} is fixed, and does not turn.": "{cell} 是固定的，不能旋轉。"
"{cell} is locked, and does not turn.": "{cell} 被鎖住了，不能旋轉。"
Tiles here turn only with `cw`.: 這裡的方塊只能順時針旋轉。
Tiles here turn only with `ccw`.: 這裡的方塊只能逆時針旋轉。
