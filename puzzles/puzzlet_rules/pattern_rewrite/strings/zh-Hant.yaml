Things: 物件
Things on others: 疊在其他物件上的物件
"{thing} on {other}": "{other}上的{thing}"
Have {amount} × {thing}: 擁有 {amount} 個{thing}
Clear every {thing}: 清除所有{thing}
Put {amount} × {thing} on {other}: 把 {amount} 個{thing}放到{other}上
No {thing} on {other}: "{other}上沒有{thing}"
Cells: 格數
Highest number: 最大的數字
In place: 已就位
Places to fill: 要填好的位置
Put everything in its place: 讓每樣東西就位
Make a {amount}: 合出 {amount}
Nothing can move that way.: 沒有東西能往那邊移動。
Nothing would change.: 這一步不會改變任何東西。
Write this move like `{example}`.: 這一步要寫成 `{example}` 的樣子。
Drag: 拖曳
Click: 點擊
Click a cell: 點擊格子
Its button: 它的按鈕
Space, then arrow keys: 空白鍵，再按方向鍵
Swipe, arrow keys or WASD: 滑動、方向鍵或 WASD
Shift+arrow key: Shift+方向鍵
1 to 9: 1 到 9
Go toward it: 朝那裡走
The other diagonal: 另一個斜向
Press a button: 按下按鈕
Walk, and push a crate: 走動，並推動箱子
Slide, or push an ice block: 滑行，或推動冰塊
Jump over a peg, and take it: 跳過一顆棋子並拿走它
Slide all the tiles: 滑動所有方塊
Flood with this colour: 用這個顏色填色
Shift a row or a column: 平移一列或一行
Drive a car along its lane: 沿著車道移動車子
Move a block sideways: 左右移動方塊
Keeper: 管理員
Crate: 箱子
Wall: 牆
Goal: 目標
Penguin: 企鵝
Rock: 岩石
Ice block: 冰塊
Snow: 積雪
Fishing hole: 釣魚洞
Peg: 棋子
Middle: 正中央
Flood: 填色
Red car: 紅車
Exit: 出口
Your own rules: 自訂規則
Thing: 物件
Goal map: 目標圖
Paint a thing. Right-click to take the highest away.: 畫上物件。按右鍵移除最上層的物件。
Paint where a thing belongs, for `arranged`. Right-click to erase.: 畫出物件該在的位置，供 `arranged` 使用。按右鍵擦除。
