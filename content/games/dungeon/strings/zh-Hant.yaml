Emberdeep: 餘燼深淵
A dungeon. Five floors, and a dragon at the bottom.: 地下城。五層樓，最底下有一條巨龍。
The way down: 下行之路
Every match strikes. The monsters strike back.: 每次消除都是一擊，怪物也會反擊。
Wizard: 巫師
The dragon has taken the ember that warms our town. Winter is three days off.: 巨龍搶走了溫暖全鎮的火種。再三天就入冬了。
Knight: 騎士
Then I shall be back in two. Which way is down?: 那我兩天就回來。往下的路在哪？
Every hearth in town is lit. You are late, by the way. It took three days.: 全鎮的爐火都點著了。對了，你遲到了，花了三天。
The wood: 樹林
Drag a piece as far as you like. Every match strikes, and hearts heal.: 珠子想拖多遠就拖多遠。每次消除都是一擊，愛心能回復生命。
Defeat three monsters: 擊倒三隻怪物
A piece that you drag pushes the others aside. This drag lines up fire and wood at once.: 拖動的珠子會把其他珠子擠開。這一拖能同時連起火和木。
Slimes are weak to fire, which hits them twice as hard. Defeat it before it strikes!: 史萊姆怕火，火的傷害加倍。在牠攻擊之前打倒牠！
Strikes in {turns}: '{turns} 回合後攻擊'
Weak to {weakness}: 弱點：{weakness}
Health {health}: 生命 {health}
Mana {mana}: 魔力 {mana}
Blaze: 烈焰
Mend: 治療
Stun: 暈眩
Wood to fire!: 木轉火！
Stunned!: 暈眩！
Defeated!: 擊倒！
Splat!: 啪！
Spores!: 孢子！
Goblin: 哥布林
Water: 水
Toadstool: 毒蘑菇
Fire: 火
Slime: 史萊姆
The cave: 洞穴
Matches give mana. Blaze turns wood to fire, Mend heals and cures poison, and Stun buys two turns.: 消除可以累積魔力。烈焰把木變成火，治療能回復並解毒，暈眩能多爭取兩回合。
Darkness!: 黑暗！
Webs!: 蛛網！
Old slime: 老史萊姆
Spider: 蜘蛛
Cave bat: 洞穴蝙蝠
Light: 光
The crypt: 墓穴
A whole row of one kind strikes twice as hard.: 整排同色的珠子，傷害加倍。
Mana drained!: 魔力被吸走了！
Rockfall!: 落石！
Ghost: 幽靈
Golem: 石巨人
Skeleton: 骷髏
Wood: 木
The drowned hall: 水淹大廳
A piece in the dark is still itself. Remember what it was.: 黑暗中的珠子不會變色，記住它原本的樣子。
Water spider: 水蜘蛛
The Watcher: 監視者
Sea cap: 海蘑菇
The lair: 龍穴
The dragon burns hearts to ash. Save mana for Mend.: 巨龍會把愛心燒成灰。留些魔力來治療。
Dragon: 巨龍
It is my ember now. I was cold too, you know.: 火種現在是我的了。我也會冷啊。
Hearts burn!: 愛心燒起來了！
Lava golem: 熔岩巨人
The dragon: 巨龍
Goblin guard: 哥布林守衛
