The Comet: 彗星之夜
An escape room. Three locked rooms, and one hour until the comet passes.: 密室逃脫。三個上鎖的房間，彗星一小時後就要掠過。
The professor's house: 教授的家
Look at everything. Most things have something to say.: 每樣東西都看一看，多半都有話要說。
The comet comes once in ninety years, and it comes tonight.: 這顆彗星九十年才來一次，就在今晚。
Professor: 教授
I have locked every door against burglars, and now I cannot recall how. Get me to my telescope!: 我為了防小偷把每扇門都鎖上，現在卻想不起怎麼開。快帶我到望遠鏡那裡！
For a quarter of an hour, nobody says a word. Even the cat looks up.: 整整一刻鐘，沒有人說話。連貓都抬起了頭。
Thank you. Now, do you remember how we get out?: 謝謝你。對了，你還記得怎麼出去嗎？
The study: 書房
Tap anything that looks worth a look.: 看起來可疑的東西都點點看。
Find the key: 找到鑰匙
Open the door: 打開門
The stairs go down before they go up. I designed them myself.: 這樓梯要先往下才往上。是我自己設計的。
Start with the note on the desk.: 先看看桌上的紙條。
The painting swings aside. A safe!: 畫往旁邊移開了。是保險箱！
“The hour on my clock. The drawers in my desk. The shelves with books.”: 「我時鐘上的鐘點。我書桌的抽屜。放著書的層架。」
It stopped years ago, at three.: 它多年前就停在三點。
Four shelves, and every book is about comets.: 四層書架，每一本都在講彗星。
Two drawers. Both are full of odd socks.: 兩個抽屜，塞滿了不成對的襪子。
Click. Something glints inside.: 喀。裡面有東西在發亮。
Locked. The keyhole is brass.: 鎖著。鑰匙孔是黃銅的。
The safe: 保險箱
Find the three numbers: 找出三個數字
The cellar: 地窖
The far door has an electric lock, and the house has no power.: 另一頭的門是電子鎖，但整棟房子都停電了。
Find a fuse: 找到保險絲
Restore the power: 恢復電力
'So that is where she sleeps. Quickly, now: two hundred steps to go.': 原來她都睡在那裡。快，還有兩百級階梯。
That is the way you came.: 那是你來時的路。
“Spare fuses”, says the label. It holds nothing but cat hair.: 標籤寫著「備用保險絲」，裡面卻只有貓毛。
The lid lifts. Somebody has been asleep on the fuses.: 蓋子掀開了。有個傢伙睡在保險絲上。
Purr: 呼嚕
She lets you have one. Now bring power to both lamps.: 她讓你拿走一個。現在把電接到兩盞燈。
The keypad wakes. “All dark to open”, it says.: 按鍵盤亮了，上面寫著「全暗才開」。
The bolts slide back.: 門閂退開了。
Bolted fast.: 門閂得緊緊的。
The fuse box: 保險絲盒
The keypad: 按鍵盤
Turn every light off: 關掉所有的燈
The observatory: 天文台
The comet is rising. The telescope has no lens, and points the wrong way.: 彗星升起了。望遠鏡少了鏡片，方向也不對。
Find the lens: 找到鏡片
Aim the telescope: 對準望遠鏡
See the comet: 看見彗星
Two hundred steps down? Not tonight.: 往下走兩百級？今晚不行。
A smudge of light, to the naked eye.: 肉眼只看得到一抹光。
Something lies under the gems. Clear every one.: 寶石底下有東西。把寶石全部清掉。
The gems roll back into place.: 寶石滾回了原位。
The telescope groans, and swings to the window.: 望遠鏡嘎吱作響，轉向窗口。
All a blur. It needs a lens.: 一片模糊。它需要鏡片。
A fine view of the ceiling. Set the gears.: 天花板看得很清楚。調整齒輪吧。
The telescope's gears: 望遠鏡的齒輪
The chest: 寶箱
