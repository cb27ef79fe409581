Three in a row: 三顆一線
Swap two neighbours to line up three of a kind. One swap can make two lines.: 交換相鄰的兩顆珠子，讓三顆同色連成一線。一次交換也能連出兩條線。
Chain reaction: 連鎖反應
Orbs fall into the gaps, and what they line up clears too. Find the swap that clears them all.: 珠子會落進空位，落下後連成線的也會消除。找出能全部清光的那一步。
Harvest: 收成
New orbs drop in from above. Gather the red ones before your moves run out.: 新的珠子會從上方落下。在步數用完前收集紅珠。
Pick it up: 拿起來
Hold an orb and drag it. It trades places with each orb on its way, and nothing clears until you let go.: 按住一顆珠子拖曳，它會和沿途的珠子換位。放手之後才會消除。
Pop: 點點消
Tap two or more orbs of a kind that touch. Leave none behind.: 點擊兩顆以上相連的同色珠子，一顆也別留下。
Stripes: 條紋
Four in a row leave a striped orb. Match it, and it sweeps its whole line.: 四顆連線會留下條紋珠。消除它，就能掃掉整條線。
Striped set off: 引爆的條紋珠
Jelly garden: 果凍花園
A match on jelly wears one layer away. An L or a T leaves a bomb.: 在果凍上消除，就會磨掉一層。排成 L 形或 T 形會留下炸彈。
Jelly left: 剩下的果凍
The long way round: 繞遠路
One orb can tidy the whole board. Plan a route that leaves lines behind it.: 一顆珠子就能整理整個盤面。規劃一條沿途排出連線的路。
Crates: 木箱
A match beside a crate cracks it, and a second breaks it. Rocks fall, and break at one blow.: 在木箱旁消除一次會裂，兩次就破。石頭會落下，一擊就碎。
Crate left: 剩下的木箱
Rock left: 剩下的石頭
Honeycomb: 蜂巢
On six sides there are three ways to make a line. Gather the pots of honey.: 六邊形有三個方向可以連線。收集蜂蜜罐。
Honey cleared: 收集的蜂蜜
Fireworks: 煙火
Swap two specials with each other, and they combine. One blast sets off the next.: 把兩顆特殊珠互相交換，威力就會合併。一次爆炸還會引爆下一顆。
What comes next: 下一顆
The orbs above the board wait their turn, and there are no more. Use every one.: 盤面上方的珠子正排隊等著，用完就沒有了。每一顆都要用上。
Prospector: 淘金
Gold is rare. Tap groups of three to bring it together, and a block of four leaves a bomb.: 黃金很稀少。點掉三顆以上的一組，把黃金湊在一起；四顆成方塊會留下炸彈。
Gold cleared: 淘到的黃金
Hourglass: 沙漏
Ice holds an orb in place until a match frees it. Five in a row leave a rainbow.: 冰會把珠子凍在原地，連成線才能解開。五顆連線會留下彩虹珠。
Ice left: 剩下的冰
Cutting corners: 抄近路
Here a drag may go diagonally, but it lasts only six seconds.: 這裡可以斜著拖，但每次只有六秒。
Lost keys: 遺失的鑰匙
Nothing breaks a key. Clear the way under each one, and bring it to the bottom.: 鑰匙是打不壞的。清掉它下方的珠子，把它送到最底下。
Key collected: 取得的鑰匙
Four in the hive: 蜂巢四連
Three are not enough here. Drag lines of four through the comb.: 這裡三顆還不夠。在蜂巢裡拖出四顆一線。
The dragon: 巨龍
Fire hurts the dragon, and later rounds of a chain hurt more. Hearts heal you. It bites after every drag.: 火珠能傷到巨龍，連鎖越後面傷害越高。心珠能回復體力。每拖一次，牠就咬你一口。
The light sets the wood on fire!: 光點燃了木頭！
Dragon: 巨龍
Health: 生命
Dragon {max(dragon, 0)}: 巨龍 {max(dragon, 0)}
Health {max(health, 0)}: 生命 {max(health, 0)}
Clean sweep: 一掃而空
Nothing drops in. Every orb must go, so leave none without partners.: 不會有新的珠子落下。每一顆都得消除，別讓任何一顆落單。
Masterstroke: 神來一筆
One drag, thirty orbs, and ten combos for whoever can find them.: 只拖一次，三十顆珠子，找得到就有十連擊。
Score all that you can before the moves run out.: 在步數用完前盡量得分。
Style: 玩法
Swap: 交換
Drag: 轉珠
Tap: 點消
"Clear {count} orbs": "消除 {count} 顆珠子"
Clear every orb: 消除所有珠子
"Clear {count} red orbs": "消除 {count} 顆紅珠"
"Make {count} combos in one drag": "一次拖曳打出 {count} 連擊"
"Set off {count} striped orbs": "引爆 {count} 顆條紋珠"
Clear all the jelly: 清除所有果凍
Break every crate: 打破所有木箱
Break every rock: 打碎所有石頭
"Gather {count} pots of honey": "收集 {count} 罐蜂蜜"
"Gather {count} pieces of gold": "淘到 {count} 塊黃金"
Break all the ice: 打破所有的冰
"Make {count} combos in all": "累計打出 {count} 連擊"
"Bring {count} keys to the bottom": "把 {count} 把鑰匙送到最底下"
Slay the dragon: 擊倒巨龍
