Round the corner: 轉個彎
Nothing breaks stone, but pieces find their way round it.: 石牆打不破，但珠子會自己繞過去。
Where nothing can fall in, a piece slides in from the side.: 沒有珠子能直接落下的地方，會有珠子從旁邊滑進來。
Uphill: 往上掉
Here things fall up. Float the keys to the top.: 這裡的東西會往上掉。讓鑰匙浮到最上面。
The small arrows show which way things fall.: 小箭頭標示東西掉落的方向。
The river: 河流
One spring feeds the whole board, and the current winds through it.: 整個盤面只有一個泉源，水流蜿蜒而過。
New pieces come in only at the spout, and follow the arrows.: 新的珠子只從入口進來，再沿著箭頭前進。
Through the portal: 穿過傳送門
What leaves the left half goes on at the top of the right.: 從左半邊掉出去的東西，會從右半邊的頂端出來。
Rings of one colour are the two ends of a portal. Bring the key through.: 同色的圓環是傳送門的兩端。把鑰匙送過去。
Fences: 圍籬
No piece crosses a wall, but a line of three does.: 珠子過不了牆，但三顆一線可以跨牆。
You cannot swap across a wall. Lines may run through it.: 不能隔著牆交換，但連線可以穿過它。
The conveyor: 輸送帶
After every move the belt moves on, and may line something up for you.: 每走一步，輸送帶就前進一格，還可能替你連成一線。
The belt carries its pieces one cell after each move. The last comes round to the start.: 每走一步，輸送帶會把珠子往前送一格。最後一顆會繞回起點。
Special delivery: 限時專送
Keys drop in from the spouts. Only the marked cells let them out.: 鑰匙會從入口落下，只有標記的格子能讓它們出去。
A spout shows what it drops. Steer each key to a golden arrow.: 入口上會顯示它掉落的東西。把每把鑰匙引到金色箭頭。
Chocolate: 巧克力
Break some on every move, or it grows.: 每一步都要打破一些，不然它就會長大。
After a move that breaks no chocolate, it swallows a piece beside it.: 只要有一步沒打破巧克力，它就會吞掉旁邊的一顆珠子。
Jam: 果醬
Spread it over the whole board.: 把它鋪滿整個盤面。
A match that touches jam spreads it to all of its cells. So does a blast.: 連線只要碰到果醬，就會把它鋪到每一格。爆炸也一樣。
The strongroom: 金庫
Only a blast opens a safe, and only its own colour cracks a pot.: 保險箱只有爆炸打得開，陶罐只有同色的珠子敲得破。
Clear blue beside the pots. For the safes you need a special.: 在陶罐旁消除藍珠。保險箱則要靠特殊珠。
Birthday cake: 生日蛋糕
A cake takes many hits, and hides a surprise.: 蛋糕要打很多下，裡面還藏著驚喜。
Match anywhere beside a cake. Its picture shows what it leaves.: 在蛋糕旁任何地方連線都行。上面的圖案是它會留下的東西。
The beehive: 蜂窩
No honey falls in. Knock on the hives, and they make it.: 蜂蜜不會自己掉下來。敲敲蜂巢，它就會產蜜。
Each hit makes a pot of honey beside the hive. Match beside the honey to gather it.: 每敲一下，蜂巢旁就會出現一罐蜂蜜。在蜂蜜旁連線就能收集。
Fliers: 飛翼珠
The crates are out of reach. Send something over.: 木箱在碰不到的地方。派點東西飛過去吧。
Four in a square make a flier. Match it, and it flies at what you need most.: 四顆排成方形會做出飛翼珠。消除它，它就會飛向你最需要的目標。
Grand finale: 壓軸煙火
Every move that you save becomes a firework.: 省下的每一步都會變成煙火。
Swap a rainbow with any piece to clear that colour. Bombs here go off twice.: 把彩虹珠和任何珠子交換，就能清掉那個顏色。這裡的炸彈會爆兩次。
Tick tock: 滴答滴答
Clear each bomb before its count runs out.: 在倒數結束前消除每一顆炸彈。
The number is the moves that are left. Match a bomb by its colour.: 數字是剩下的步數。用炸彈本身的顏色連線就能消除它。
In the fog: 迷霧之中
Some orbs are hidden. Only a match can tell you what they were.: 有些珠子被遮住了。只有連線成功，才知道它們是什麼。
Fog stays on its orb until that is cleared. Try it beside a pair. If nothing happens, try another colour.: 迷霧會一直跟著珠子，直到它被消除。把它放到一對同色珠子旁試試，不行就換個顏色。
Four or more: 至少四顆
Three are not enough here.: 在這裡，三顆是不夠的。
Only a group of four or more clears. Two lines that touch count as one group.: 四顆以上的一組才會消除。相連的兩條線算同一組。
The curse: 詛咒
After each move, orbs turn to poison. Locked orbs are safe from it.: 每走一步就有珠子變成毒珠。上鎖的珠子不受影響。
Clear five or more in a line, and the poison turns to water.: 一條線消除五顆以上，毒珠就會變成水珠。
Sweet shop: 糖果店
'Slides, portals, chocolate and more: one new trick in every level.': 滑落、傳送門、巧克力……每一關都有新花樣。
Bombs gone off: 爆炸的炸彈
honey: 蜂蜜
Water: 水
Poison: 毒
