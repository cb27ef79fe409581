Orchard Bakery: 果園烘焙坊
A saga. Twenty levels, from the first picking to the wedding cake.: 闖關之旅。二十關，從第一次採收到結婚蛋糕。
The orchard: 果園
Fill the baskets before the sun sets.: 太陽下山前把籃子裝滿。
Baker: 烘焙師
A wedding cake by Saturday, and my larder is bare. Will you help me pick?: 星期六要交結婚蛋糕，食材櫃卻是空的。幫我採些水果好嗎？
First pickings: 初次採收
Swap two neighbours to line up three.: 交換相鄰的兩個，連成三個。
Strawberry: 草莓
Blueberry: 藍莓
Pear: 梨子
Lemon: 檸檬
Grapes: 葡萄
Doughnut: 甜甜圈
Swap these two to line up three strawberries.: 交換這兩個，把三顆草莓連成一線。
Hammer: 槌子
Bomb: 炸彈
Wand: 魔杖
Four in a row: 四個一排
Four in a line make a striped fruit. Match it to clear a whole line.: 四個連成一線會做出條紋水果，消除它就能清掉一整排。
Sticky fingers: 黏答答
Match on the jelly to wipe it up. The hammer takes any one fruit, and costs no move.: 在果凍上消除就能擦掉它。槌子能敲掉任一個水果，不算步數。
Tap the hammer, and then the middle fruit.: 點一下槌子，再點正中間的水果。
Packing day: 裝箱日
Match beside a crate to break it.: 在木箱旁邊消除，就能打破它。
The gate key: 大門鑰匙
Bring the keys down to the bottom. The bomb turns a fruit of your choice into a bomb.: 把鑰匙送到最底下。炸彈能把你選的水果變成炸彈。
Morning frost: 晨霜
Frozen fruit can match, but cannot move.: 結冰的水果可以消除，但不能移動。
Butterfly: 蝴蝶
A square of four makes a fish, which swims to where it is needed. The wand stripes three fruits.: 四個排成方形會做出小魚，牠會游到最需要的地方。魔杖能讓三個水果變成條紋。
The stream: 小溪
The middle row floats along after every move.: 每走一步，中間那一排就會漂動一格。
Rabbit holes: 兔子洞
What falls out of the left bed comes up in the right one.: 從左邊果圃掉出去的，會從右邊冒出來。
Harvest home: 豐收慶典
Everything that the orchard has taught you.: 用上果園教你的一切。
The bakery: 烘焙坊
Mind the chocolate.: 小心巧克力。
What a harvest! Now to the ovens. And keep the cat out of the jam.: 大豐收！現在去烤箱那邊。別讓貓碰果醬。
Three tiers, and not a crumb left. I saved you the top one.: 三層蛋糕，一點碎屑都不剩。最上層我留給你了。
Opening time: 開店了
Five in a line make a rainbow. Swap it with a fruit to take all of that kind.: 五個連成一線會做出彩虹。把它和水果交換，就能清掉所有同種的水果。
Boosters cost no move, and you get new ones in every level. Do not save them.: 道具不算步數，而且每一關都會補滿。別捨不得用。
Too much chocolate: 巧克力太多了
Chocolate spreads after any move that breaks none.: 只要一步沒打破巧克力，它就會蔓延。
Spread the jam: 抹果醬
A match that touches jam spreads it. Cover every cell.: 碰到果醬的消除會把它抹開。抹滿每一格。
Special delivery: 限時專送
Keys keep coming in at the top.: 鑰匙會不斷從上面進來。
Rock cakes: 石頭蛋糕
Only a blast breaks these. Make specials.: 只有爆破才打得碎。做些特殊水果吧。
Soufflé: 舒芙蕾
In this oven, everything rises.: 在這個烤箱裡，什麼都往上升。
Egg timers: 煮蛋計時器
Match each timer before it runs out.: 在每個計時器歸零前消除它。
Two ovens: 兩座烤箱
Nothing crosses the wall but a match, or a blast.: 只有連線和爆破能越過這道牆。
The conveyor: 輸送帶
Time your matches as the belt goes round.: 配合輸送帶的轉動來消除。
The wedding cake: 結婚蛋糕
Three tiers, and the whole town is waiting.: 三層蛋糕，全鎮都在等。
jam: 果醬
chocolate: 巧克力
