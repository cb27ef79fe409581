The strongroom: 保險庫
The lock has no power. Light the lamp first, and then work the bolts.: 鎖沒有電。先點亮燈，再撥動鎖栓。
Geared: 齒輪
Two of these tiles drive the ones below them, the other way round.: 有兩塊電線會帶動下方的電線，朝反方向轉。
Sliding tiles: 數字推盤
Slide the tiles into the gap until they read 1 to 5, with the gap last.: 把方塊滑進空格，排成 1 到 5，空格留在最後。
Interlock: 連鎖裝置
Each switch frees the tile in its column, but only while it is on. Leave them all off.: 每個開關打開時，才會鬆開同一欄的電線。最後要把開關全部關上。
Counterweight: 配重
The pillars are held fast. Every second slab on the tower frees one of them.: 石柱都被卡住了。塔每疊高兩層，就會鬆開一根。
Two keys: 兩把鑰匙
The locks take turns, and both must be open at the same moment. One of them has time to waste.: 兩道鎖輪流操作，而且必須同時打開。其中一道得消磨幾步。
Gearbox: 變速箱
Connect every tile. Most of them drive others, so find the ones that nothing drives.: 連接每一塊電線。多數電線會帶動別的，先找出不受帶動的那幾塊。
Alchemy: 鍊金術
Tap groups of three to empty the jar. Switch A turns fire into light, and B turns leaves into water, once each.: 點擊三個以上相連的珠子來清空瓶子。開關 A 把火變成光，B 把葉變成水，各只能用一次。
Short fuse: 短引信
Disarm both panels before the fuse burns down. Each jam costs ten seconds, and the lights buy you thirty.: 在引信燒完前解除兩塊面板。每卡住一次扣十秒，熄滅所有的燈可多得三十秒。
Fuse box: 保險絲盒
Every slide drains the battery. Light each lamp to charge it, and put the fuses in order.: 每滑動一次都會耗電。點亮每盞燈來充電，再把保險絲排好。
The dungeon: 地下城
Every match strikes, and chains strike harder. Hearts heal you. The monster hits back every second turn.: 每次消除都是一擊，連鎖的威力更大。愛心能回復生命。怪物每兩回合反擊一次。
Escape room: 密室逃脫
Four locks, and each opens the next. Restore the power, crack the safe, clear the gems, and build a way up to the window.: 四道鎖，一道開啟下一道。恢復電力、破解保險箱、清除寶石，再疊出通往窗戶的路。
Power: 電力
Lock: 鎖
The bolts come free.: 鎖栓鬆開了。
Restore the power: 恢復電力
Open the lock: 打開鎖
Switches: 開關
Circuit: 電路
Light the lamp: 點亮燈
Leave every switch off: 關上所有開關
Tower: 塔
Gate: 閘門
Level the gate: 讓閘門齊平
Moves on the gate: 閘門的步數
Left lock: 左鎖
Right lock: 右鎖
Set both dials to 0: 把兩個轉盤都轉到 0
Level the pillars: 讓石柱齊平
Jar: 瓶子
Spells: 咒語
Empty the jar: 清空瓶子
Detonator: 引爆器
Firing pins: 撞針
Seconds left: 剩餘秒數
The fuse slows down.: 引信燒得慢了。
Centre every pin: 讓每根撞針置中
Fuses: 保險絲
Charger: 充電器
Battery: 電量
Put the fuses in order: 把保險絲排好
Put the tiles in order: 把方塊排好
Health {health}: 生命 {health}
Strikes in {turns}: "{turns} 回合後攻擊"
A cave bat bars the way.: 一隻洞穴蝙蝠擋住了去路。
The bat falls. A goblin wakes.: 蝙蝠倒下了，哥布林醒了過來。
The goblin falls. Here comes the dragon.: 哥布林倒下了，巨龍來了。
Slay three monsters: 擊倒三隻怪物
Safe: 保險箱
Gems: 寶石
Way out: 出口
The lights come on. There is a safe over the door.: 燈亮了。門的上方有個保險箱。
The safe holds a tray of gems.: 保險箱裡有一盤寶石。
High above you, a window swings open.: 高處的一扇窗打開了。
The gems roll back into place.: 寶石滾回了原位。
The tower falls. Build it again.: 塔倒了。再疊一次吧。
Crack the safe: 破解保險箱
Clear the gems: 清除寶石
Climb to the window: 爬到窗邊
Endless: 無盡模式
Each board that you clear earns moves, and the next is harder. How many can you clear?: 每過一關都能得到步數，而下一關會更難。你能過幾關？
Moves left: 剩餘步數
Boards cleared: 已過關數
Daily puzzle: 每日謎題
One puzzle a day, the same for everyone. A new one comes at midnight.: 每天一題，人人相同。午夜更新。
"{cell} is not beside the gap.": "{cell} 不在空格旁邊。"
