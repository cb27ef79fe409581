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
Par: 標準步數
"Power {amount} tiles": "讓 {amount} 格通電"
"Light {amount} of the lamps": "點亮 {amount} 盞燈"
Leave no loose end: 不留任何線頭
Make no loop: 不要形成迴路
Keep the colours apart: 別讓不同顏色相連
Wires: 電線
Wire: 電線
Crossing: 交叉
Source: 電池
Sink: 燈泡
Turn: 旋轉
Colour: 顏色
Wall: 牆
Fixed: 固定
Erase: 擦除
None: 無
Scramble: 打亂
Fix one start: 固定一種開局
Keep the map solved, and let each play turn its tiles afresh.: 地圖保持解好的樣子，每次遊玩時重新打亂。
Turn the map's tiles at random, so that every play starts alike.: 隨機旋轉地圖上的方塊，讓每次開局都一樣。
Drag across cells to draw, or click near a side to open or close it. Right-drag to cut, or right-click to clear a tile.: 拖過格子來畫線，或點擊邊線附近來開關該邊。右鍵拖曳可剪斷，右鍵點擊可清除方塊。
Drag a wire over others without joining them.: 拖出一條跨過其他電線而不相連的線。
Place a battery. Right-click to remove.: 放置電池。右鍵可移除。
Place a lamp. Right-click to remove.: 放置燈泡。右鍵可移除。
Click to turn a tile. Right-click turns it back.: 點擊旋轉方塊，右鍵轉回。
Click to colour a tile, or drag along a wire. Shift-click colours one end. Right-click to remove.: 點擊為方塊上色，或沿電線拖曳。Shift＋點擊只為一端上色。右鍵可移除。
Click near a side, or drag across it. Right-click to remove.: 點擊邊線附近，或拖過它。右鍵可移除。
Stop tiles from turning. Right-click to remove.: 讓方塊不能旋轉。右鍵可解除。
Take the wires off tiles.: 移除方塊上的電線。
