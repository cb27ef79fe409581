Moving one piece moves others. Bring them all to their targets.: 移動一個棋子會帶動其他棋子。把它們全部移到目標位置。
A piece has moved, by this many steps.: 有棋子移動了這麼多格。
The move of this piece has jammed.: 這個棋子的移動卡住了。
Keep the player from moving a piece. Links still move it.: 不讓玩家移動某個棋子，連動仍會移動它。
Let the player move a piece, even a `fixed` one.: 讓玩家可以移動某個棋子，即使它是 `fixed`。
How many pieces there are.: 棋子的數量。
Pieces on their targets. With `same`, the most that agree.: 已到目標位置的棋子數。使用 `same` 時，是位置一致的最大數量。
Steps from the targets, summed.: 與目標位置的距離總和。
Every piece is on its target.: 每個棋子都在目標位置。
Moves that have jammed.: 卡住的步數。
"On a generated board: the moves of the shortest win known when it was dealt.": 產生的盤面：發盤時已知最短解的步數。
"`at.C1` is that piece's position.": "`at.C1` 是那個棋子的位置。"
Line pieces up. They clear, those above fall, new ones come in, and that repeats until nothing matches.: 把珠子連成一線。它們會消除，上方的落下，新的補進來，直到沒有可消除的為止。
A combo has cleared. `chain` is its round, counted from 1. `cell` is where it was played, or else its middle. `shape` is the first that fits of `row`, `column`, `cross`, `line5`, `corner`, `line4`, `square`, `line3` and `other`.: 消除了一組。`chain` 是第幾輪，從 1 算起。`cell` 是下手的格子，否則是它的中央。`shape` 是 `row`、`column`、`cross`、`line5`、`corner`、`line4`、`square`、`line3`、`other` 之中第一個符合的。
The board has come to rest after a move.: 走完一步之後，盤面靜止了。
A special's fuse has run out.: 特殊珠的倒數結束了。
Replace pieces with a token. `?:striped` keeps the kind. `where` is a cell, a rectangle, the name of a kind, blocker, cover or special, or `pieces`. With `count`, that many of them are picked by chance.: 把珠子換成某個記號。`?:striped` 會保留種類。`where` 是格子、矩形、種類、障礙、覆蓋物或特殊珠的名稱，或 `pieces`。加上 `count` 則隨機挑這麼多個。
Give cells this many layers of a cover. `where` and `count` are as for `put`.: 讓格子有這麼多層覆蓋物。`where` 與 `count` 同 `put`。
Clear cells as a blast does, and let the board settle. `where` and `count` are as for `put`.: 像爆炸一樣清除格子，再讓盤面落定。`where` 與 `count` 同 `put`。
Turn every piece of one kind into another. Matches that this makes wait for the next move.: 把某種珠子全部變成另一種。因此連成的線要等下一步才消除。
Mix the pieces that can move, so that there is a legal move and no match.: 打亂可移動的珠子，使盤面有步可走，且沒有現成的連線。
Combos so far. Cleared pieces of one kind that touch are one combo.: 目前的連擊數。同種且相連的珠子一起消除算一擊。
The combos of the last move.: 上一步的連擊數。
The rounds of clearing in the last move.: 上一步的消除輪數。
10 for each piece cleared, times its round.: 每消除一顆得 10 分，再乘以輪數。
Pieces of every kind cleared so far.: 目前消除的所有珠子。
"By name: pieces of a kind, blockers, layers of a cover, or specials that went off.": 依名稱：消除的某種珠子、障礙、覆蓋層，或引爆的特殊珠。
Pieces of every kind on the board, without blockers.: 盤面上所有的珠子，不含障礙。
"By name: pieces of a kind, blockers or layers of a cover on the board.": 依名稱：盤面上的某種珠子、障礙或覆蓋層。
"By the name of a cover that spreads: the cells without it.": 依會擴散的覆蓋物名稱：還沒有它的格子數。
Fuses that have run out, where a special has one.: 倒數結束的次數。
"By cell: its token, such as `R`, `R:striped`, `crate` or `_`.": 依格子：它的記號，例如 `R`、`R:striped`、`crate` 或 `_`。
Things and moves of your own, written as patterns of cells and what they become.: 自訂物件與走法，寫成格子的圖樣以及它們會變成什麼。
Any name that a rule gives to `send`. It tells of the last cell that the rule changed, or else its first.: 規則交給 `send` 的任何名稱。它附帶規則最後改動的格子，否則是第一格。
Puts a token on a cell or a rectangle, or in place of a thing or group. The board then settles.: 把記號放到格子或矩形上，或取代某個物件或群組，再讓盤面落定。
"`count.C`: the cells that hold this thing, or one of this group.": "`count.C`：有這個物件或這個群組之一的格子數。"
"`on.C.x`: the cells that hold both. The higher layer comes first.": "`on.C.x`：同時有兩者的格子數。上層的寫在前面。"
All the cells of the board.: 盤面的所有格子數。
The greatest thing whose word is a number.: 以數字為名的物件中最大的一個。
The cells that hold what `goal` asks for.: 符合 `goal` 的格子數。
The cells that `goal` asks something of.: "`goal` 有要求的格子數。"
All of `goal` is met.: "`goal` 全部達成。"
Turn tiles until power flows from the sources to the sinks.: 轉動方塊，讓電從電源流到燈泡。
This tile has turned.: 這個方塊轉動了。
This sink has come on.: 這個燈泡亮了。
This sink has gone out.: 這個燈泡熄了。
Stop this tile from turning.: 讓這個方塊不能轉動。
Undo `lock`. A `fixed` tile stays fixed.: 解除 `lock`。`fixed` 的方塊仍然固定。
Tiles that have a wire.: 有電線的方塊數。
Tiles in which every wire is live.: 所有電線都通電的方塊數。
The number of sinks.: 燈泡的數量。
Sinks that a source of the right colour reaches.: 接到正確顏色電源的燈泡數。
Wire ends that connect to nothing.: 沒有接上的線頭數。
Independent cycles, live or dead.: 獨立迴路的數量，不論是否通電。
Networks that join sources of different colours.: 把不同顏色電源接在一起的線路數。
There are sinks, and all are lit.: 有燈泡，而且全部亮著。
Every tile is powered, with no leak and no loop.: 每個方塊都通電，沒有漏電也沒有迴路。
"On a generated or scrambled board: the moves of the shortest win known when it was dealt.": 產生或打亂的盤面：發盤時已知最短解的步數。
A slab slides over the tower. Drop it, and the overhang is cut off and falls.: 板子在塔上滑動。放下它，超出的部分會被切掉落下。
A slab has landed. `offset` is how far it was from the centre, negative on the side where it appeared, and `perfect` is whether it snapped.: 板子落下了。`offset` 是偏離中心的距離，出現的那一側為負；`perfect` 是有沒有對齊。
A slab has missed the tower.: 板子沒有落在塔上。
Slabs placed, not counting the base.: 已放的板子數，不含底座。
The top slab's size along x.: 最上層板子在 x 方向的大小。
The top slab's size along z.: 最上層板子在 z 方向的大小。
Snaps in a row, up to now.: 目前連續對齊的次數。
The most snaps in a row so far.: 到目前為止連續對齊的最多次數。
Snaps in all.: 對齊的總次數。
Whether a slab has missed the tower.: 是否有板子沒落在塔上。
A bar that fills and drains, as for health.: 會增減的量條，例如生命值。
Shake it for a moment.: 讓它晃動一下。
Light it up for a moment.: 讓它閃一下。
Let a number or a few words rise from it.: 讓數字或幾個字從它上面浮起。
A booster, a skill or a hot spot. `press NAME` is a move, and sends `NAME.pressed`.: 道具、技能或可點擊的區域。`press NAME` 是一步，並送出 `NAME.pressed`。
A few words, which may show facts and vars.: 幾個字，可以顯示數據與變數。
"A picture: a monster, a portrait, or a room on which `at` puts other things.": 圖片：怪物、人像，或可用 `at` 擺放東西的房間。
Moves played, the children's included.: 已走的步數，包含子節點的。
Seconds that have passed while this node was in play.: 這個節點進行中經過的秒數。
Whether it is won.: 是否已獲勝。
Whether it is lost.: 是否已失敗。
The stars of its win, and 0 before that.: 獲勝時的星星數，在那之前是 0。
The value of `score`, where there is one.: "`score` 的值。"
Accept moves, and run the clock.: 接受走步，並開始計時。
Refuse moves, and stop the clock.: 拒絕走步，並停止計時。
Go back to the board as it was dealt.: 回到剛發好的盤面。
Deal a new board.: 重新發一個盤面。
Show a line to the player.: 對玩家顯示一句話。
Play one of the theme's sounds.: 播放主題的一個音效。
The game has begun, or a parent has reset this node.: 遊戲開始了，或父節點重設了這個節點。
A move on this node or below it has settled, and its other signals have run.: 這個節點或其下的一步已經落定，其他訊號也都處理完了。
Another second has passed.: 又過了一秒。
Its `win` has come true.: 它的 `win` 成立了。
It is lost.: 它失敗了。
The player has pressed it.: 玩家按下了它。
Format: 格式
The format's version.: 格式的版本。
The name that players see.: 玩家看到的名稱。
Description: 說明
A line or two for the player.: 給玩家的一兩句話。
Id: 識別碼
"What saved progress is filed under. Default: the file's path in its game.": 儲存進度時使用的名稱。預設是檔案在遊戲中的路徑。
Extends: 繼承
A file whose keys this puzzle starts from.: 這個謎題以哪個檔案為基礎。
"The board. `grid: hex` is short for `{type: hex}`.": "盤面。`grid: hex` 是 `{type: hex}` 的簡寫。"
"The grid type. Default: the one that the first rule prefers.": 格線類型。預設是第一項規則偏好的那種。
Size: 大小
Columns and rows. Leave it out where a map shows it.: 欄數與列數。地圖已經表明大小時可以省略。
Shape: 形狀
A map of `x` and `.` that cuts holes in the board.: 由 `x` 與 `.` 組成的地圖，用來在盤面上挖洞。
Wrap: 邊緣相接
Join opposite edges.: 讓相對的邊緣連在一起。
Skew: 錯位
"With `wrap`: leaving by the top comes in this many columns further right.": 搭配 `wrap`：從上方離開後，會往右偏這麼多欄再進來。
Tiling: 鋪法
"In place of `type`: a tiling of your own.": 取代 `type`：自訂的鋪法。
Polygons: 多邊形
One repeat, as rows of polygons. Corners run clockwise with y downward; side 1 starts at the first.: 一個重複單元，寫成一列列多邊形。y 朝下，頂點依順時針排列；第 1 邊從第一個頂點開始。
Across: 橫向
The step from a repeat to the next on its right.: 從一個重複單元到右邊下一個的位移。
The step from a repeat to the next below it.: 從一個重複單元到下面下一個的位移。
Whether a board is always a single row.: 盤面是否永遠只有一列。
Rules: 規則
The rule components on this board, one of each type at most.: 這個盤面上的規則，每種最多一個。
The game is won once this holds.: 這個條件成立就獲勝。
The game is lost once this holds and `win` does not.: 這個條件成立而 `win` 不成立就失敗。
An expression. The game shows it and keeps the best.: 一個運算式。遊戲會顯示它，並記下最佳成績。
A win gives one star, and one more for each of these that holds.: 獲勝得一顆星，這裡每成立一項再多一顆。
"Your own words for the goals: one for each top-level `and` term of `win`.": 用自己的話描述目標：`win` 最外層的每個 `and` 項各一句。
Show: 顯示
Facts and vars to show during play.: 遊玩時要顯示的數據與變數。
Labels: 標籤
Your own names for facts and vars, as the player sees them.: 玩家看到的數據與變數名稱。
Seed: 種子
Fixes all chance. `daily` changes at local midnight.: 固定所有的隨機。`daily` 會在當地午夜更換。
Variants: 變體
Overrides, merged as for `extends`. The seed picks one.: 覆寫的內容，合併方式同 `extends`。由種子挑選一個。
Choices: 選項
"What the player may choose before playing: for each question, its answers and their overrides.": 玩家開始前可以選的內容：每個問題的答案與各自的覆寫。
Vars: 變數
Numbers, truths and text that connections may change.: 連結可以改變的數字、真假值與文字。
What to do when signals are sent, in this order.: 訊號送出時要做的事，依這個順序執行。
Signal: 訊號
"The signal. A child's carries its name: `lock.won`.": 訊號。子節點的訊號要加上它的名稱，例如 `lock.won`。
If: 如果
Only if this holds.: 只在這個條件成立時執行。
"Statements, one a line: assignments to vars, and calls of methods.": 敘述，一行一個：指定變數，或呼叫方法。
Children: 子節點
Further puzzles in this scene, by name.: 這個場景裡的其他謎題，依名稱列出。
Enabled: 啟用
A disabled node refuses moves, and its clock stands still.: 停用的節點拒絕走步，計時也會暫停。
Parts: 元件
Pictures, labels, bars and buttons, by name.: 圖片、文字、量條與按鈕，依名稱列出。
Layout: 版面
A map of the names of parts and children, and `board`.: 由元件、子節點的名稱與 `board` 組成的地圖。
"For a screen that is wider than it is tall. Default: `tall`.": 用於寬大於高的螢幕。預設同 `tall`。
"For a screen that is held upright. Default: `wide`.": 用於直立的螢幕。預設同 `wide`。
At: 位置
A child's [left, top, width, height] on its parent's picture.: 子節點在父節點圖片上的［左、上、寬、高］。
Visible: 可見條件
A child is shown, and takes moves, only while this holds.: 只有這個條件成立時，子節點才會顯示並接受走步。
Whether the player may undo, or how many times in a game.: 玩家能不能收回，或一局可以收回幾次。
Hints: 提示
Whether the player may ask for hints, or how many in a game.: 玩家能不能要提示，或一局可以要幾次。
Intro: 開場
Pages that are shown before play.: 開始前顯示的頁面。
Text: 文字
Its words.: 它的文字。
Image: 圖片
An image file, or a stock picture's name.: 圖片檔，或內建圖片的名稱。
Who says the words.: 說這段話的人。
Outro: 結尾
Pages that are shown after a win.: 獲勝後顯示的頁面。
Teach: 教學
Steps that are shown on the board, at the start.: 一開始在盤面上示範的步驟。
Say: 說明
What the player is told.: 告訴玩家的話。
The move that is pointed out. No other is accepted.: 要指出的那一步，其他走法都不接受。
Backdrop: 背景圖
"A picture behind the boards. Default: its chapter's.": 盤面後方的圖片。預設沿用章節的。
What the designer intends, for `check` and `tune`.: 設計者的預期，供 `check` 與 `tune` 使用。
"The length of the shortest win: a number, or [least, most].": 最短解的步數：一個數字，或［最少、最多］。
Unique: 唯一解
Whether there is just one solution.: 是否只有一種解法。
Difficulty: 難度
The grade.: 難度等級。
Win rate: 勝率
The percentage of games that the `player` bot wins.: "`player` 機器人獲勝的百分比。"
A built-in theme's name, or a theme file.: 內建主題的名稱，或主題檔。
A winning list of moves, which `check` replays.: 一串能獲勝的步驟，`check` 會重播它。
"The game's name. Default: its folder's.": 遊戲的名稱。預設是資料夾的名稱。
A line for the title screen.: 標題畫面上的一句話。
"What saved progress is filed under. Default: the game's folder.": 儲存進度時使用的名稱。預設是遊戲的資料夾。
Icon: 圖示
"A square picture for a build: its program, tab and loading screen.": 建置用的正方形圖片，用於程式、分頁與載入畫面。
Defaults: 預設值
Keys that every level starts from.: 每個關卡的基礎設定。
A picture behind the title screen and the chapters.: 標題畫面與章節後方的圖片。
Chapters: 章節
"The chapters. Default: all puzzles in the folder.": 各個章節。預設是資料夾裡的所有謎題。
A line for the player.: 給玩家的一句話。
Keys that every level of the chapter starts from.: 這一章每個關卡的基礎設定。
Unlock: 解鎖
A condition on the player's `stars`.: 關於玩家 `stars` 的條件。
Order: 順序
In `sequence`, a win opens the next level.: 設為 `sequence` 時，過關才會開放下一關。
Pages that are shown before its first level.: 第一關之前顯示的頁面。
Pages that are shown once all its levels are won.: 全部過關之後顯示的頁面。
"A picture behind its levels. Default: the game's.": 這一章關卡後方的圖片。預設沿用遊戲的。
Paths, globs, or puzzles in place.: 路徑、萬用字元，或直接寫在這裡的謎題。
"A built-in theme or a theme file to start from. Default: `dark`.": 作為基礎的內建主題或主題檔。預設是 `dark`。
Colors: 顏色
Colours, by role.: 各種用途的顏色。
Background: 背景
Behind everything.: 所有東西的後方。
Panel: 面板
Menus, cards and the goals.: 選單、卡片與目標。
Words.: 文字。
Muted: 次要文字
Words that matter less.: 較不重要的文字。
Accent: 強調
Buttons, and the board that has the focus.: 按鈕，以及目前操作的盤面。
Good: 成功
A goal that is met.: 已達成的目標。
Bad: 錯誤
Mistakes, losses and target lines.: 失誤、失敗與目標線。
Star: 星星
Stars.: 星星。
Board: 盤面
The plate under a board's cells.: 格子下方的底板。
Cell: 格子
A cell.: 一個格子。
Outline: 輪廓
The edges of cells and plates.: 格子與底板的邊緣。
A piece with no colour of its own, such as a pillar.: 沒有自己顏色的棋子，例如柱子。
Live: 通電
Whatever is powered or switched on.: 通電或開啟的東西。
Dead: 斷電
Whatever is not.: 沒有通電的東西。
The mark of a hint.: 提示的標記。
Cursor: 游標
The keyboard's cursor.: 鍵盤的游標。
Shadow: 陰影
Shadows.: 陰影。
Red pieces and wires.: 紅色的珠子與電線。
Blue pieces and wires.: 藍色的珠子與電線。
Green pieces and wires.: 綠色的珠子與電線。
Yellow pieces and wires.: 黃色的珠子與電線。
Purple pieces and wires.: 紫色的珠子與電線。
Pink: 粉紅
Pink pieces and wires.: 粉紅色的珠子與電線。
Orange pieces and wires.: 橘色的珠子與電線。
Cyan: 青色
Cyan pieces and wires.: 青色的珠子與電線。
Pictures in place of those that are drawn, by name.: 依名稱取代內建繪圖的圖片。
"Sounds by name: in place of built-in ones, or for `sound()`.": 依名稱列出的音效：取代內建的，或供 `sound()` 使用。
Font files.: 字型檔。
For all words and numbers.: 用於所有文字與數字。
"For headings. Default: `text`.": 用於標題。預設同 `text`。
Hue step: 色相間隔
Degrees of hue from one slab of a stack to the next.: 疊塔相鄰兩層之間的色相角度。
Outlines: 粗輪廓
Draw strong outlines, and no faint ornament.: 畫出明顯的輪廓，不畫淡淡的裝飾。
Range: 範圍
The lowest and highest position, 256 positions at most.: 最低與最高的位置，最多 256 個位置。
"Where the pieces begin: one number for all, a list (on a line), or a map.": 棋子的起始位置：全部同一個數字、一份清單（單列時），或一張地圖。
"Where they belong, written as `start` is. `same`: anywhere, if all agree.": 棋子的目標位置，寫法同 `start`。`same` 表示只要一致，哪裡都可以。
"`{A: {C: -1, D: 2}}`: as A goes up one, C goes down one and D up two. A link to the piece itself sets its own step. `neighbours` links each piece to those beside it, and `around` also to those that touch it at a corner. Links do not chain.": "`{A: {C: -1, D: 2}}`：A 上升一格時，C 下降一格，D 上升兩格。連到自己則設定自己的步幅。`neighbours` 連動相鄰的棋子，`around` 再加上斜角相接的。連動不會接力。"
Limit: 邊界
"At the ends of the range. `clamp`: a piece stops, and the others move. `block`: the move is refused. `jam`: nothing moves, and the move counts. `wrap`: the piece comes round.": 到達範圍盡頭時。`clamp`：該棋子停住，其他照動。`block`：拒絕這一步。`jam`：全部不動，但算一步。`wrap`：繞回另一端。
Pieces that only links can move, until a script unlocks them.: 只能靠連動移動的棋子，直到腳本解鎖為止。
Directions: 方向
The verbs that the player has.: 玩家可以使用的動作。
Look: 外觀
How pieces are drawn.: 棋子的畫法。
"In place of `start`, `links` or both: deal them by chance.": 取代 `start`、`links` 或兩者：隨機產生。
"The length of the shortest solution: a number, or [least, most]. Default: to suit the board.": 最短解的步數：一個數字，或［最少、最多］。預設依盤面而定。
Strength: 強度
The largest amount of a generated link.: 產生的連動最大的量。
The fact `par` of a drawn board. `puzzlet generate` writes it, and a dealt board needs none.: 手繪盤面的 `par`。`puzzlet generate` 會寫入它，隨機產生的盤面不需要。
Drives: 帶動
Another component's layer on this board, such as `turn`. Only `links` applies then.: 這個盤面上另一項規則的圖層，例如 `turn`。此時只有 `links` 有作用。
Input: 操作
"How pieces are played: `drag` one along a path, `swap` two neighbours, or `tap` a group.": 珠子的玩法：`drag` 沿路徑拖曳、`swap` 交換相鄰兩顆，或 `tap` 點擊一群。
Kinds: 種類
"The kinds of piece: a list of letters, or a mapping from each letter to its look and weight.": 珠子的種類：字母的清單，或每個字母對應的外觀與權重。
What players call it, as in “Fire cleared”.: 玩家對它的稱呼，例如「消除的火珠」。
Color: 顏色
Its colour, in place of the theme's.: 它的顏色，取代主題的。
A picture, in place of its shape.: 取代其形狀的圖片。
Weight: 權重
How often it is dealt, beside the other kinds. With 0, never.: 相對於其他種類的出現頻率。0 表示不會出現。
The board at the start. `?` is a random piece, `_` an empty cell, `R:striped` a special and `crate` a blocker. Left out, all are `?`.: 一開始的盤面。`?` 是隨機的珠子，`_` 是空格，`R:striped` 是特殊珠，`crate` 是障礙。省略時全部是 `?`。
Match: 連線數
The shortest run that clears, or for `tap` the smallest group.: 能消除的最短連線；`tap` 時是最小的一群。
Min group: 最小群組
The fewest pieces in a combo that clears. Left out, `match`.: 一組至少要有幾顆才會消除。省略時同 `match`。
"Which way pieces fall: one way for the whole board, or a map of `v`, `^`, `<` and `>`.": 珠子落下的方向：整個盤面同一方向，或由 `v`、`^`、`<`、`>` 組成的地圖。
Slide: 斜向滑落
Whether a gap that nothing can fall into takes a piece from diagonally behind it.: 正上方沒有珠子可落下的空格，是否由斜後方補上。
The cells where new pieces come in. Left out, where each line of fall begins.: 新珠子進場的格子。省略時是每條落下路線的起點。
Portals: 傳送門
"With `{A3: C1}`, a piece that would fall out of A3 goes on at C1.": "寫成 `{A3: C1}` 時，從 A3 落出的珠子會從 C1 繼續。"
Walls: 牆
Pairs of neighbours that no piece passes between, such as `B2-B3`.: 珠子不能穿過的相鄰兩格，例如 `B2-B3`。
Belts: 輸送帶
Paths of cells. After each move their pieces move on one cell, and the last goes to the first.: 由格子組成的路徑。每走一步，上面的珠子前進一格，最後一顆回到開頭。
Refill: 補珠
"Where new pieces come from: `random`, `none`, or a queue for each column, such as `{A: RRB}`. The first letter lands lowest. A queue may be `random`, or end in `...` to go on at random.": "新珠子的來源：`random`、`none`，或每一欄的佇列，例如 `{A: RRB}`。第一個字母落在最下面。佇列可以是 `random`，或以 `...` 結尾表示之後隨機。"
Drops: 掉落物
Tokens that are mixed into random refill, such as keys.: 混在隨機補珠裡的記號，例如鑰匙。
From: 來源
The spawn cells where it comes in. Left out, any.: 它進場的格子。省略時不限。
The fewest moves from one to the next.: 兩次之間至少相隔的步數。
At once: 同時數量
None comes while this many are on the board.: 盤面上有這麼多個時就不再出現。
Total: 總數
How many come in all.: 總共會出現幾個。
When stuck: 無步可走時
What happens when no move is left. The default is `shuffle` with random refill, and otherwise `lose`.: 無步可走時會怎樣。隨機補珠時預設是 `shuffle`，否則是 `lose`。
Max steps: 最多格數
The most steps in one drag.: 一次拖曳最多走幾格。
Diagonal: 斜向
Whether a drag may step to a cell that touches only at a corner.: 拖曳時能不能走到斜角相接的格子。
Drag seconds: 拖曳秒數
How long a drag may last. It binds only in the window.: 一次拖曳可以持續多久。只在視窗中生效。
Specials: 特殊珠
Pieces that larger combos make, and that clear more.: 由較大的連線產生、能消除更多的珠子。
The shape of combo that makes it. With `square`, a block of four is a match too. Left out, it appears only where it is drawn.: 產生它的連線形狀。設為 `square` 時，四顆成方也算連線。省略時只出現在畫好的位置。
Clears: 消除範圍
What it clears when it goes off. `line` is along the run that made it, and `homing` is the cell that helps the goals most.: 引爆時消除什麼。`line` 沿著產生它的連線，`homing` 是對目標最有幫助的格子。
Kindless: 無種類
Whether it has no kind. It matches nothing, and goes off when it is played.: 它是否沒有種類。它不與任何珠子連線，被操作時就引爆。
Times: 次數
How often it goes off, once a round.: 引爆幾次，每輪一次。
Fuse: 倒數
The moves until `fuse_ended` is sent, unless it is cleared first.: 再過幾步就送出 `fuse_ended`，除非先被消除。
Covers: 覆蓋物
Layers on cells. A clear on the cell wears one away.: 蓋在格子上的層。在那一格消除一次就去掉一層。
A map of how many layers lie on each cell. Left out, only scripts lay it.: 每一格有幾層的地圖。省略時只由腳本鋪設。
Whether the piece under it cannot move until the last layer is gone.: 最後一層去掉之前，底下的珠子是否不能移動。
Spreads: 擴散
Whether a clear that takes it in covers its other cells. It never wears.: 包含它的消除是否會蓋住同組的其他格子。它不會被去掉。
Rides: 跟著珠子
Whether it moves with its piece, and goes when that is cleared.: 它是否跟著珠子移動，並隨珠子一起消除。
Hides: 遮蔽
Whether players and bots cannot see the piece under it.: 玩家與機器人是否看不到底下的珠子。
Locks: 鎖定
Whether `put` and `convert` leave the piece under it alone.: "`put` 與 `convert` 是否不會改動底下的珠子。"
Blockers: 障礙
Things that take up a cell and match nothing.: 占一格而且不與任何珠子連線的東西。
Hits: 耐久
How many hits break it. A clear beside it is a hit.: 要打幾下才會破。在旁邊消除一次算一下。
Falls: 會落下
Whether it falls and can be moved. If not, pieces rest on it.: 它是否會落下、能被移動。不會的話，珠子會停在它上面。
Exits: 出口
Whether it takes no hits, and is collected where its fall ends. Or the cells where it is collected.: 它是否不受打擊，落到底就被收集。也可以列出收集它的格子。
Hit by: 受擊來源
"What hits it: `any` clear beside it or blast, only a `blast`, `nothing`, or a list of the kinds whose clearing beside it does. The list may have `blast` too.": 什麼會打到它：`any` 是旁邊的消除或爆炸，`blast` 只有爆炸，`nothing` 都不會，或列出在旁邊消除會打到它的種類。清單裡也可以有 `blast`。
Whether it takes the place of a piece beside it, after a move that broke none.: 走了一步而沒有打破任何一個時，它是否會取代旁邊的一顆珠子。
Makes: 產生
A token that it puts beside itself when it is hit.: 被打到時放在旁邊的記號。
Leaves: 留下
A token that it leaves when it breaks.: 破掉時留下的記號。
The columns and rows that it lies on. A large one never falls.: 它占的欄數與列數。大型的不會落下。
"The things, by the word that stands for each in maps and rules. `C: Crate` only gives a name.": "各種物件，以地圖與規則中代表它的字列出。`C: Crate` 只是取個名字。"
What players call it.: 玩家對它的稱呼。
Makes this a group of these things. Rules can name the whole group.: 把它設為這些物件的群組。規則可以指名整個群組。
Layer: 圖層
"Its layer. A cell holds one thing on each. Default: `main`.": 它的圖層。每一格在每個圖層上只有一個物件。預設是 `main`。
"Its stock picture. Default: its `name`, if that is a look.": 它的內建圖片。`name` 若是某種外觀，預設就用它。
A picture, in place of its look.: 取代其外觀的圖片。
Joined: 相連
Whether cells of it that touch are one piece, which moves whole.: 相接的格子是否算同一塊，並一起移動。
"How often `random(…)` picks it. Default: 1.": "`random(…)` 選到它的頻率。預設是 1。"
The layers, lowest first.: 各個圖層，由下而上。
"The board at the start. `_` is an empty cell, and `C+x` two things. Default: `goal`, or empty.": 一開始的盤面。`_` 是空格，`C+x` 是兩個物件。預設同 `goal`，否則是空的。
Where things belong, for the fact `arranged`. `_` may hold anything.: 物件該在的位置，供 `arranged` 使用。`_` 可以放任何東西。
The moves, by their verbs.: 各種走法，依動作名稱列出。
Takes: 輸入
What the player picks.: 玩家要選的東西。
First: 首先
The first of these rules that fits is applied, from the picked cell. One must.: 從選定的格子起，套用這些規則中第一個符合的。必須有一個符合。
Then: 接著
Rules that are applied next, each in turn.: 接下來依序套用的規則。
"The directions that it may take. Default: all.": 它可以走的方向。預設是全部。
Far: 連走
Whether several steps in one direction count as one move.: 同方向連走幾格是否只算一步。
What it does, for the player.: 給玩家看的說明。
After: 之後
Rules that follow every move, each in turn.: 每一步之後依序套用的規則。
Settle: 落定
Rules that come last, and are run over and over until nothing changes.: 最後反覆套用、直到不再改變的規則。
Rules that are run once, when the board is dealt.: 發盤時套用一次的規則。
How many random moves are made when the board is dealt.: 發盤時隨機走幾步。
Ground: 地面
What the bare cells look like.: 空格子的樣子。
"The tiles as the player first sees them. A token names the open sides: `13`, and on squares `ns` or `│`. `o` is blank, `ns/ew` crosses, `ns:red` is coloured, and `n:red-s:blue` joins two colours.": 玩家一開始看到的方塊。記號表示開口的邊：`13`，正方形上也可寫 `ns` 或 `│`。`o` 是空白，`ns/ew` 是交叉，`ns:red` 有顏色，`n:red-s:blue` 連接兩種顏色。
Sources: 電源
"Where power comes from: a list of cells, or a mapping from cell to colour (`any` for none).": 電的來源：格子的清單，或格子對應的顏色（`any` 表示無色）。
Sinks: 燈泡
"The lamps: a list of cells, or a mapping from cell to colour (`any` for none). A coloured sink is lit only by a source of that colour, or of none.": 燈泡：格子的清單，或格子對應的顏色（`any` 表示無色）。有顏色的燈泡只能由同色或無色的電源點亮。
"Cells that never turn. Where it is left out: the sources and sinks.": 不能轉動的格子。省略時是電源與燈泡。
Pairs of neighbours that never connect, such as `B2-C2`.: 永遠不相通的相鄰兩格，例如 `B2-C2`。
The ways in which the player may turn a tile.: 玩家可以轉動方塊的方向。
Whether `tiles` shows the solved board, which the seed turns to a start that is not solved.: "`tiles` 是否是解好的盤面，再由種子轉成尚未解開的起始盤面。"
"In place of `tiles`: deal a new board from the seed.": 取代 `tiles`：由種子產生新的盤面。
Style: 風格
"`maze` is a depth-first maze, with long corridors. `tree` branches often, as in Net.": "`maze` 是有長走廊的深度優先迷宮。`tree` 像 Net 一樣分支很多。"
"Whether there must be only one solution: one route if `win` is about lamps, and otherwise one arrangement of all tiles.": 是否必須只有一種解法：`win` 關於燈泡時是一條路線，否則是所有方塊的一種排法。
The grade that the solver must give it. This makes it unique too.: 解題器必須給它的難度。這也會使解唯一。
Decoys: 誘餌
At least so many wrong turns off the route run on for three tiles or more before they fail. This needs sinks, and makes it unique too.: 至少要有這麼多條岔路，走三格以上才不通。這需要燈泡，也會使解唯一。
Axes: 軸向
The axes that slabs use in turn. `length` is along x, and `width` along z.: 板子輪流使用的軸。`length` 沿著 x，`width` 沿著 z。
Travel: 滑動距離
How far a slab slides to each side of the top slab's centre.: 板子往最上層中心的兩側各滑多遠。
Speed: 速度
"Units a second: a number or an expression, taken when each slab appears.": 每秒的單位數：數字或運算式，在每塊板子出現時取值。
Tolerance: 容許誤差
A drop that is off by no more than this snaps into place and adds to the combo.: 偏差不超過這個值就會自動對齊，並累積連擊。
Thickness: 厚度
How tall each slab is. It changes only the look.: 每塊板子的高度，只影響外觀。
Grow: 增長
Snaps in a row widen the slab again, up to the size of the base.: 連續對齊會讓板子變大，最多到底座的大小。
Which snap in a row is the first to widen the slab.: 連續對齊第幾次起開始變大。
By: 增量
How much each such snap widens it, along the axis on which it slid.: 每次對齊，板子沿滑動的軸變大多少。
"[left, top, width, height] on the picture, in fractions of it.": 在圖片上的［左、上、寬、高］，以圖片的比例表示。
It is shown, and can be pressed, only while this holds.: 只有這個條件成立時，它才會顯示並可以按。
Value: 數值
How much there is.: 目前有多少。
Max: 上限
How much fills the bar.: 多少才填滿量條。
"Words on the bar. Default: the value and the most.": 量條上的文字。預設是數值與上限。
One of the theme's colours, or a colour of your own.: 主題的一種顏色，或自訂的顏色。
Its words. They may hold `{expression}`.: 它的文字，可以包含 `{expression}`。
Its picture. With no text and no picture it is a hot spot.: 它的圖片。沒有文字也沒有圖片時，它是一塊可點擊的區域。
It can be pressed only while this holds.: 只有這個條件成立時才能按。
Count: 數量
A number in its corner, such as the uses that are left.: 角落的數字，例如剩餘的次數。
"`cell`: the player then picks a cell of the board.": "`cell`：玩家接著要選盤面上的一格。"
Free: 不計步
A press is not counted in `moves`.: 按下不計入 `moves`。
An image file, or a stock picture's name, which may hold `{expression}`.: 圖片檔，或內建圖片的名稱，可以包含 `{expression}`。
As the piece of a row goes up by one, each column's piece moves by this much.: 某一列的棋子上升一格時，各欄的棋子會移動這麼多。
The first letter lands lowest. End with ... to go on at random. Once any column has a queue, a column without one gets nothing.: 第一個字母落在最下面。以 ... 結尾表示之後隨機。只要有一欄設了佇列，沒設的欄就不會補珠。
Time in which a drop snaps: 能對齊的時間
Milliseconds: 毫秒
Time in which a drop lands: 能落在塔上的時間
A picture, in place of the one that shows what it does.: 取代預設功能圖示的圖片。
