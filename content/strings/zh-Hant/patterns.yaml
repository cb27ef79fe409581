Thin ice: 薄冰
Swipe or press an arrow key. You slide until something stops you.: 滑動或按方向鍵。你會一直滑，直到被擋住。
Two by two: 兩兩成對
Drag a block sideways. Blocks that touch their like vanish.: 左右拖曳方塊。相同的方塊一碰到就會消失。
Snowdrifts: 雪堆
Snow stops you, as rocks do.: 積雪和岩石一樣能讓你停下。
Wet paint: 油漆未乾
Pick a colour for the dotted corner. It takes in every cell of that colour that it touches.: 替有圓點的角落選一個顏色，它會併吞相鄰的同色格子。
Arrowhead: 箭頭
Jump a peg over its neighbour into a hole. The peg that you jump is taken.: 讓棋子跳過相鄰的棋子，落入空洞。被跳過的棋子會被拿走。
Stockroom: 儲藏室
Walk into a crate to push it. You cannot pull, so keep them out of corners.: 走向箱子就能推動它。箱子不能拉，別把它推進角落。
Nine in a ring: 九宮輪轉
Drag a row or a column. What leaves by one edge comes in at the other.: 拖曳一列或一行。從一邊出去的方塊會從另一邊回來。
Cold storage: 冷藏庫
Push the ice block, and use it to stop.: 推動冰塊，再利用它停下來。
Car park: 停車場
Drag a car along its lane. However far it goes, that is one move.: 沿著車道拖曳車子。不論開多遠，都只算一步。
Stepping stones: 墊腳石
One block can carry another across a gap.: 一個方塊可以墊著另一個方塊越過缺口。
Doubling up: 加倍
Slide the tiles. Two that are alike merge into one.: 滑動方塊。兩個相同的方塊會合而為一。
Triangle: 三角棋
On hexagons, pegs jump in six directions.: 在六角格上，棋子可以往六個方向跳。
Side street: 小巷
The lorry has to go somewhere.: 卡車總得有地方去。
Honey flow: 蜂蜜流
Six neighbours, and few moves to spare.: 每格有六個鄰居，步數卻所剩不多。
Butterfly: 蝴蝶
Leave no peg stranded in a wing.: 別把棋子孤零零地留在翅膀上。
Sixteen: 十六格
Put all sixteen back in order.: 把十六個數字排回原位。
Narrow aisles: 狹窄走道
Think about which crate must go first.: 想一想哪個箱子得先走。
Odd one out: 落單的方塊
There are three reds, so they must all meet at once.: 紅色有三個，必須同時碰在一起。
Night shift: 夜班
The way round is part of the puzzle.: 怎麼繞路也是謎題的一部分。
Gridlock: 大塞車
Some cars must go back to where they were.: 有些車得先讓開，再開回原位。
Keep your greatest tile in a corner.: 把最大的方塊留在角落。
Push every crate onto a goal: 把每個箱子推到目標上
Stop at the fishing hole: 停在釣魚洞上
Leave only one peg: 只留下一顆棋子
Flood the whole board: 填滿整個盤面
Drive the red car out: 把紅車開出去
Clear every block: 清除所有方塊
Go right. On ice you slide until something stops you.: 往右走。在冰上會一直滑，直到被擋住為止。
Use the rocks to stop on the fishing hole.: 利用石頭，停在冰洞上。
Tiles left: 剩餘方塊
