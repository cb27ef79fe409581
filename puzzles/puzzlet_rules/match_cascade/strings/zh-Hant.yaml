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
Left: 左
key: 鑰匙
Match three: 三消
Piece: 珠子
Kind: 種類
Random: 隨機
Then random: 之後隨機
Empty: 空格
Special: 特殊珠
Direction: 方向
Cover: 覆蓋物
Layers: 層數
Blocker: 障礙物
Queue: 佇列
Drop: 掉落物
Every: 間隔步數
Exit: 出口
Key: 鑰匙
None: 無
Gravity: 重力
Way: 方向
Along the stroke: 沿著筆畫
Down: 下
Up: 上
Right: 右
Spawn: 入口
Portal: 傳送門
Wall: 牆
Belt: 輸送帶
Keep this deal: 保留這個盤面
All random: 全部隨機
Refill queues: 補充佇列
Column: 欄
Pieces: 珠子
Write the pieces that are shown into every random cell.: 把目前顯示的珠子寫入每個隨機的格子。
Leave every cell to chance.: 讓每一格都隨機產生。
Paint pieces. Right-click to leave a cell to chance.: 畫上珠子。按右鍵讓格子隨機產生。
Make a piece a special. Right-click to make it plain.: 把珠子變成特殊珠。按右鍵變回普通珠子。
Lay a cover on cells. Right-click to take it off.: 在格子上鋪覆蓋物。按右鍵移除。
Place blockers. Right-click to take one away.: 放置障礙物。按右鍵移除。
Click a column to add a piece to its refill queue. Right-click to take the last one back.: 點擊一欄，在它的補充佇列加一顆珠子。按右鍵收回最後一顆。
Click a column to mix something into its random refill. Right-click to stop it.: 點擊一欄，在它的隨機補充裡混入東西。按右鍵停止。
Mark where a key is collected. Right-click to shut an exit.: 標出收集鑰匙的位置。按右鍵關閉出口。
Drag the way that pieces should fall, or choose a way and paint it. Right-click for down.: 沿著珠子該掉落的方向拖曳，或選好方向再塗。按右鍵改回向下。
Mark where new pieces come in. Right-click to stop them.: 標出新珠子進來的位置。按右鍵取消。
Drag from the cell that pieces leave to the one where they go on. Right-click an end to remove it.: 從珠子離開的格子拖到它繼續掉落的格子。在任一端按右鍵移除。
Click near a cell's side to build a wall there. Right-click to remove it.: 點擊格子的邊緣來蓋牆。按右鍵移除。
Drag along the path of a belt. Right-click a belt to remove it.: 沿著輸送帶的路徑拖曳。在輸送帶上按右鍵移除。
Striped: 條紋珠
striped: 條紋珠
Bomb: 炸彈
bomb: 炸彈
Rainbow: 彩虹珠
rainbow: 彩虹珠
Flier: 飛翼珠
flier: 飛翼珠
Rocket: 火箭
rocket: 火箭
Time bomb: 定時炸彈
time bomb: 定時炸彈
Jelly: 果凍
jelly: 果凍
Ice: 冰塊
ice: 冰塊
Jam: 果醬
jam: 果醬
Cloud: 雲
cloud: 雲
Fog: 迷霧
fog: 迷霧
Lock: 鎖
lock: 鎖
Crate: 木箱
crate: 木箱
Rock: 岩石
rock: 岩石
Chocolate: 巧克力
chocolate: 巧克力
Stone: 石牆
stone: 石牆
Safe: 保險箱
safe: 保險箱
Pot: 陶罐
pot: 陶罐
Hive: 蜂巢
hive: 蜂巢
Shell: 貝殼
shell: 貝殼
Cake: 蛋糕
cake: 蛋糕
It clears a line.: 消除一整排。
It clears the cells around it.: 消除周圍的格子。
It clears every piece of one kind.: 消除同一種的所有珠子。
It flies to the cell that helps the goals most.: 飛向對目標最有幫助的格子。
It clears a line when it is played, with no match.: 不必配對，一移動就消除一整排。
It counts the moves down. To make it lose the level, add its fuse under Lose when.: 它會倒數步數。要讓它導致失敗，請把引信加入失敗條件。
A clear on its cell wears a layer away.: 在這一格消除就會磨掉一層。
It holds its piece until the last layer is gone.: 最後一層消失之前，珠子無法移動。
It spreads to the other cells of a clear that takes it in.: 消除時會蔓延到同一次消除的其他格子。
It hides the piece on its cell.: 遮住這一格的珠子。
It hides its piece, and moves with it.: 遮住珠子，並跟著它移動。
It keeps scripts from changing its piece.: 讓指令無法改變這顆珠子。
It stays where it is, and clears beside it break it.: 固定不動，在旁邊消除可以打破它。
It falls, and a clear beside it breaks it.: 會掉落，在旁邊消除可以打破它。
It is collected when it falls to an exit.: 掉到出口時就會被收集。
It spreads after a move that breaks none.: 只要一步沒有打破它，就會蔓延。
Nothing moves it or breaks it.: 無法移動，也無法打破。
Only a blast breaks it.: 只有爆炸能打破它。
Only clearing one kind of piece beside it breaks it.: 只有在旁邊消除特定一種珠子才能打破它。
Each hit puts a piece beside it.: 每被打中一次，就在旁邊放出一顆珠子。
It leaves a piece when it breaks.: 打破後會留下一顆珠子。
It lies on four cells, and takes several hits.: 佔四格，需要打中好幾次。
