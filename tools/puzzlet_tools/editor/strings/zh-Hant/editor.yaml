The YAML cannot be read. Mend the text first.: 無法讀取 YAML，請先修正文字。
Choose a rule in the Scene panel first.: 請先在「場景」面板選擇一項規則。
This value is written in a way that cannot be changed safely here. Edit the YAML.: 這個值的寫法無法在這裡安全修改，請直接編輯 YAML。
An inherited name cannot be changed.: 繼承而來的名稱無法修改。
Puzzlet editor: Puzzlet 編輯器
Create: 建立
Cancel: 取消
New game: 新遊戲
There is no {path}. Start a game there?: "{path} 不存在。要在那裡建立遊戲嗎？"
The board is still being dealt.: 盤面還在產生中。
The level cannot be played until its problems are mended.: 修正問題之後，才能試玩這個關卡。
Arrange the screen: 排列畫面
Screen: 畫面
Arrange the boards and parts.: 排列盤面與元件。
Playtest: 試玩
Play the draft here (F5).: 在這裡試玩草稿（F5）。
Go back to painting (Escape).: 回到繪製（Escape）。
Dealing the board…: 正在產生盤面…
Add the goal: 加入目標
Your edits go into {override}.: 你的修改會寫入{override}。
Flip left and right: 左右翻轉
Flip top and bottom: 上下翻轉
Rotate: 旋轉
Zoom out: 縮小
Zoom in: 放大
Fit: 顯示整個盤面
Mirror: 鏡像
Make a goal of this? {goal}: 要把它設為目標嗎？{goal}
Showing the last board that loaded. {fault}: 目前顯示上一個能載入的盤面。{fault}
Edit: 編輯
Undo the move: 收回這一步
Run: 播放
Step back (Left): 上一步（左鍵）
Step on (Right): 下一步（右鍵）
Preview. It follows the settings as you change them.: 預覽會隨著設定一起改變。
Keep as solution: 存為解法
Write these moves as the level's `solution`.: 把這些步驟寫成關卡的 `solution`。
Keep the steps: 保留這些步驟
"Play the moves to teach. So far: {count}.": 請下出要教的步驟。目前有 {count} 步。
Won: 獲勝
Playing. The draft stays as it is.: 試玩中，草稿不會改變。
Lost. {reason}: 失敗。{reason}
They undid a move: 玩家收回了一步
They asked for a hint: 玩家要了提示
Disabled at the start: 開始時停用
Hidden at the start: 開始時隱藏
Narrower: 變窄
Wider: 變寬
Shorter: 變矮
Taller: 變高
Put it here: 放在這裡
Drag a thing to another's edge, onto it to change places, or onto a picture.: 拖到另一個東西的邊緣可放在旁邊，拖到中央可對調，也可以拖到圖片上。
On the picture: 放在圖片上
Change places: 對調位置
Wide: 橫向
Tall: 直向
Each way of holding a screen can have its own layout.: 橫向與直向的螢幕可以各有一種版面。
The level meets that already.: 關卡已經符合了。
Look again: 再找一次
Changed cells are marked in green. The Pin brush keeps cells as they are.: 改動的格子以綠色標示。用「圖釘」筆刷可以固定格子。
Looking for the least change…: 正在尋找最小的改動…
Take it: 採用
Tune: 調整
Way {number}: 方案 {number}
Draw: 繪製
Rectangle: 矩形
Drag a rectangle to paint it with the brush.: 拖出一個矩形，用筆刷塗滿。
Fill: 填滿
Click to paint the selection, or all the touching cells that are alike.: 點一下，塗滿選取範圍或所有相連的同類格子。
Pick: 取樣
Click a cell, or drag over several, and then stamp copies of them.: 點一格或拖過幾格，再蓋印它們的複本。
Select: 選取
Drag to select. Then drag it to move it, or flip, rotate, copy, clear or fill it.: 拖曳以選取。之後可以拖曳移動，或是翻轉、旋轉、複製、清除、填滿。
Stamp: 蓋印
Click to put down what was copied. Right-click to go back to the brush.: 點一下放下複製的內容。按右鍵回到筆刷。
Drag to move the board. The middle button, or Space, does this with any tool.: 拖曳以移動盤面。使用任何工具時，按中鍵或空白鍵也可以。
A game is a folder of levels. Choose where it goes, and name it.: 遊戲是一個放關卡的資料夾。請選擇位置並命名。
Pick a level, or a folder to open as a game.: 選擇一個關卡，或選擇資料夾當作遊戲開啟。
Pick a report that a player has sent you, or a folder of them.: 選擇玩家寄來的報告，或放報告的資料夾。
File: 檔案
Tools: 工具
Level: 關卡
Game: 遊戲
View: 檢視
New level…: 新關卡…
New game…: 新遊戲…
Open…: 開啟…
Save: 儲存
Save as…: 另存新檔…
Save all: 全部儲存
Revert: 還原為已儲存的版本
Cut: 剪下
Copy: 複製
Paste: 貼上
Clear: 清除
Select all: 全選
Select none: 取消選取
Step through the solution: 逐步觀看解法
Generate…: 產生…
Show another deal: 換一個盤面
Make unique: 使解唯一
Easier: 簡單一點
Harder: 困難一點
Tune to its aim: 調整到預期
Overview: 總覽
Tune all levels…: 調整所有關卡…
Open players' reports…: 開啟玩家報告…
Play the game: 遊玩整個遊戲
Build…: 建置…
Connections as arrows: 以箭頭顯示連結
Reset the layout: 重設面板配置
First steps: 入門
Brushes and tools: 筆刷與工具
Shortcuts: 快速鍵
Your files: 你的檔案
Open recent: 最近開啟
Open: 開啟
Save as: 另存為
Open players' reports: 開啟玩家報告
Don't save: 不儲存
"This game has addons: {names}. They are Python, which can do anything that you can.": 這個遊戲有附加元件：{names}。它們是 Python 程式，你能做的事它們都能做。
"{title} is used by {others}. It can leave the game, but its file has to stay.": "{others} 用到了 {title}。它可以移出遊戲，但檔案必須保留。"
Another program has changed {file}, and you have unsaved edits. Reloading can be undone.: 其他程式改了 {file}，而你還有未儲存的修改。重新載入之後可以復原。
Keep mine: 保留我的
Reload: 重新載入
There is no file {path}.: 找不到檔案 {path}。
Unsaved work was recovered in {files}.: 已救回 {files} 中未儲存的內容。
Run this game's addons?: 要執行這個遊戲的附加元件嗎？
This level is in use: 這個關卡正被使用
Deleted {title}. Undo brings it back.: 已刪除 {title}。按復原可以找回。
Saved {files}.: 已儲存 {files}。
Save your changes?: 要儲存修改嗎？
"No recovery copy could be kept, so save soon: {error}": 無法保留救援副本，請盡快儲存：{error}
The file has changed: 檔案已被修改
Not now: 暫時不要
Trust: 信任
Take it out: 移出遊戲
Replace it?: 要取代嗎？
"Not yet saved: {files}.": 尚未儲存：{files}。
"{file} exists.": "{file} 已經存在。"
Replace: 取代
"{file} is no image, sound or font.": "{file} 不是圖片、音效或字型。"
"{file} cannot be read: {reason}.": 無法讀取 {file}：{reason}。
"{file} is too large: at most {size} MiB.": "{file} 太大了，上限是 {size} MiB。"
"{file} was not saved: it is read-only.": "{file} 是唯讀的，沒有儲存。"
"{file} was not saved: {reason}.": "{file} 沒有儲存：{reason}。"
"{file} was not saved: another program has changed it.": "{file} 已被其他程式修改，沒有儲存。"
Reload from disk: 從磁碟重新載入
Another program has changed {file}.: 其他程式改了 {file}。
The name {file} is taken.: 名稱 {file} 已被使用。
"{file} is used by {others}.": "{others} 用到了 {file}。"
"{file} could not be removed: {reason}.": 無法移除 {file}：{reason}。
Add a level: 新增關卡
Take a level out of the game: 把關卡移出遊戲
Add a chapter: 新增章節
Rename a chapter: 重新命名章節
Remove a chapter: 移除章節
Move a chapter: 移動章節
There is already a game in {folder}.: "{folder} 裡已經有遊戲了。"
Duplicate: 建立副本
Rename a level: 重新命名關卡
Move a level: 移動關卡
Delete a level: 刪除關卡
Bring back a level: 找回關卡
"Save the game's file first: you have edited its list of levels.": 你修改了關卡清單，請先儲存遊戲檔。
"Mend the game's file first: {fault}": 請先修正遊戲檔：{fault}
Recover unsaved work: 救回未儲存的內容
English: 英文（English）
Traditional Chinese: 繁體中文
Generate: 產生
What was copied belongs to a {rule} board.: 複製的內容屬於 {rule} 盤面。
A variable.: 一個變數。
It comes with `{signal}`.: 它隨 `{signal}` 一起送出。
A board needs at least one cell.: 盤面至少要有一格。
A board has from 1 to {most} cells.: 盤面可以有 1 到 {most} 格。
"{fault} Resize it or turn off Wrap first.": "{fault} 請先調整大小，或關閉「邊緣相接」。"
That failed, and your draft is as it was. {error}: 操作失敗，草稿維持原狀。{error}
No mirror: 不鏡像
Mirror left and right: 左右鏡像
Mirror top and bottom: 上下鏡像
Mirror both ways: 四向鏡像
Mirror through the middle: 中心對稱
Holes: 挖洞
Drag to cut cells out of the board. Start on a hole, or use the right button, to put them back.: 拖曳以挖掉格子。從洞開始拖曳或按右鍵，可以補回來。
Pin: 圖釘
Pin cells that tuning must leave as they are. Right-click to take a pin out.: 釘住調整時不可改動的格子。按右鍵拔掉圖釘。
Flip: 翻轉
Turned that way, these cells do not fit on the board.: 這樣轉之後，這些格子放不進盤面。
Move: 移動
"Cells copied: {count}.": 已複製 {count} 格。
Set the stars: 設定星星
Set the limit on moves: 設定步數上限
Keep the solution: 保留解法
Record steps: 錄製步驟
Boards, pictures, bars and buttons, joined by connections. Add them in the Scene panel.: 由連結串起的盤面、圖片、量條與按鈕。請在「場景」面板加入。
Scene: 場景
A name is letters, digits and `_`, and does not start with a digit.: 名稱只能有文字、數字和 `_`，而且不能以數字開頭。
This rule is inherited. Remove it in the file that has it.: 這項規則是繼承來的，請到原本的檔案移除。
That layer is locked or hidden.: 那個圖層已鎖定或隱藏。
Typing: 輸入
The level's `seed` picks the variant. Change that, or remove it.: 變體由關卡的 `seed` 決定，請修改或移除它。
Change a few cells so that there is just one solution.: 改動幾格，讓解法只有一種。
Show a few small changes that make it easier.: 列出幾種讓關卡變簡單的小改動。
Show a few small changes that make it harder.: 列出幾種讓關卡變困難的小改動。
Player: 玩家
It overlooks moves, as people do. Levels are rated by it.: 它會像真人一樣漏看步數。關卡以它來評分。
Random: 隨機
It plays any legal move.: 它隨意走任何合法的一步。
Greedy: 貪心
It plays the move that looks best.: 它走眼前看起來最好的一步。
Expert: 高手
It plans ahead.: 它會預先規劃。
Solution: 解法
Step through the solution.: 逐步觀看解法。
Pick from generated boards.: 從產生的盤面中挑選。
Tune all levels: 調整所有關卡
Tune each level that has an aim.: 調整每個設有預期的關卡。
Play it in a window of its own, as a player does.: 像玩家一樣，在獨立的視窗遊玩。
Build: 建置
Make a game that anyone can play, with no Python.: 做出不需要 Python、人人都能玩的遊戲。
Bots: 機器人
Compiling the solver. This takes some seconds, and happens once.: 正在編譯解題器。這需要幾秒，只會進行一次。
Set stars: 設定星星
Change the level as little as it takes to meet its aim.: 以最小的改動，讓關卡符合預期。
"More than one solution: {count} ambiguous tiles are marked.": 解法不只一種：已標出 {count} 個不確定的方塊。
Playing…: 遊玩中…
Set the limit on moves for a win rate: 依勝率設定步數上限
Scores: 分數
Wins {rate}: 勝率 {rate}
({low} to {high}, in {games} games): （{low} 至 {high}，共 {games} 局）
Wins: 勝場
Lengths: 步數
It needs a win first.: 需要先有一場勝利。
Par {par}, the shortest: 標準步數 {par}，已是最短
Par {par} or less: 標準步數至多 {par}
Rating {rating}: 評分 {rating}
More than one solution.: 解法不只一種。
Median score {score}, in {games} games: 分數中位數 {score}，共 {games} 局
See the Problems panel.: 請看「問題」面板。
The first search found no win. A longer one is running.: 第一次搜尋沒有找到解，正在進行更久的搜尋。
"Write: {stars}": 寫入：{stars}
This deal (seed {seed}): 這個盤面（種子 {seed}）
"{count} moves": "{count} 步"
Click a board to paint on it.: 點一下盤面，就能在上面繪製。
The whole level: 整個關卡
For: 對象
Drag the handles on the canvas.: 請拖曳畫布上的控制點。
Layers: 圖層
Hide or show the layer: 隱藏或顯示圖層
Lock or unlock the layer: 鎖定或解鎖圖層
Actions: 動作
Preview: 預覽
Watch it play, over and over.: 反覆觀看它的玩法。
At least: 至少
At most: 至多
Exactly: 剛好
Over: 超過
Under: 少於
Anything but: 不等於
Comparison: 比較
Show the expression: 顯示運算式
Term: 條件
What: 項目
Holds: 成立
Add to {list}: 加入「{list}」
Remove: 移除
It is copied into the game.: 檔案會複製到遊戲裡。
Pick a picture…: 選擇圖片…
From a file…: 從檔案…
Pick a picture: 選擇圖片
Use: 使用
Back to the default: 回到預設值
Set the aim: 設定預期
People win {rate} of {count} attempts: 真人嘗試 {count} 次，勝率 {rate}
"Aim: {aim}": 預期：{aim}
Pick one to edit: 挑一個來編輯
Deal again: 重新產生
Compiling, this once…: 編譯中，僅此一次…
Any number: 不限次數
Not set here: 不在此設定
None at all: 不允許
A few: 限定次數
The stars that the player has earned in the whole game.: 玩家在整個遊戲中得到的星星。
Win when: 獲勝條件
The level is won once all of these hold.: 這些條件全部成立就獲勝。
Lose when: 失敗條件
The level is lost once any of these holds.: 任何一個條件成立就失敗。
What the player sees: 玩家看到的內容
Star {number}: 第 {number} 顆星
Add a chapter in the Levels panel. It can then stay locked until the player has enough stars.: 請在「關卡」面板新增章節。章節可以在玩家集滿星星之前保持鎖定。
Aim: 預期
Help for the player: 給玩家的協助
Opens when: 開放條件
Begin: 開始
Choose New game, and then New level. Each kind of level starts empty, or as an example.: 選「新遊戲」，再選「新關卡」。每種關卡都可以從空白或範例開始。
Paint: 繪製
Pick a brush at the left, and drag on the board. The right button erases.: 在左邊選一支筆刷，在盤面上拖曳。按右鍵可以擦除。
Set goals: 設定目標
In the Goals panel, say what wins, what loses and what earns stars.: 在「目標」面板設定如何獲勝、失敗與得到星星。
Balance: 平衡
The Analysis panel says whether the level can be won. Easier, Harder and Make unique offer changes.: 「分析」面板會告訴你關卡能不能過。「簡單一點」、「困難一點」與「使解唯一」會提出改法。
Compose: 組合
Add pictures, bars and buttons in the Scene panel. Join them in Logic, and arrange them with Screen.: 在「場景」面板加入圖片、量條與按鈕，在「邏輯」串起它們，再用「畫面」排列。
Look over: 檢視全局
The top row of the Levels panel shows the whole game, with its difficulty curve.: 「關卡」面板的第一列會顯示整個遊戲與難度曲線。
Ship: 發行
The Game menu plays the game, and builds it for a browser.: 「遊戲」選單可以遊玩遊戲，也可以建置成網頁。
Edits: 修改
An edit rewrites only that value. Your comments and your layout stay.: 每次修改只會改寫那個值，你的註解與排版都會保留。
Saving: 儲存
Each level keeps its own draft and its own undo until you save it.: 儲存之前，每個關卡都有自己的草稿與復原紀錄。
Adding, renaming, moving and deleting levels reach the disk at once. Undo takes them back.: 新增、改名、移動與刪除關卡會立刻寫入磁碟，也都可以復原。
Crashes: 當機
Unsaved work comes back the next time that you open the game.: 下次開啟遊戲時，未儲存的內容會回來。
Close: 關閉
Squares: 正方形
Hexagons: 六邊形
Flat hexagons: 平頂六邊形
One row: 單列
Triangles: 三角形
Octagons: 八邊形
Cubes: 立方體
Strips: 條紋
Stars of six: 六角星
Tilted squares: 斜方格
Rosettes: 花形
Take off at the left: 從左邊減少
Add at the left: 在左邊增加
Take off at the right: 從右邊減少
Add at the right: 在右邊增加
Take off at the top: 從上面減少
Add at the top: 在上面增加
Take off at the bottom: 從下面減少
Add at the bottom: 在下面增加
Type: 類型
A tiling of its own: 自訂的鋪法
Type a size, or add and take off lines at either edge. Cells that no longer fit are dropped.: 輸入大小，或在任一邊增減。放不下的格子會被捨棄。
Variants and choices: 變體與選項
Resize: 調整大小
Grid: 格線
Grid type: 格線類型
Columns: 欄數
Rows: 列數
The title that players see. The file's name follows it, and players keep their stars.: 玩家看到的標題。檔名會跟著改，玩家的星星也會保留。
New level (Ctrl+N): 新關卡（Ctrl+N）
New chapter: 新章節
Bring back a deleted level: 找回已刪除的關卡
Not in the game: 不在遊戲中
Rename: 重新命名
Move up: 上移
Move down: 下移
Delete: 刪除
Its title.: 章節的標題。
No level of this game has been deleted.: 這個遊戲沒有刪除過關卡。
New level here…: 在這裡新增關卡…
Rename…: 重新命名…
Chapter: 章節
Add: 加入
Take off: 減去
Set to: 設為
When something happens, change a variable, a board or a part.: 某件事發生時，改變變數、盤面或元件。
A number that connections change, such as a monster's life.: 由連結改變的數字，例如怪物的生命值。
Rename a variable: 重新命名變數
Connection: 連結
Remove the connection: 移除連結
Only if: 限定條件
Do: 執行
Show the statements: 顯示敘述
Open a level to give it variables and connections.: 開啟關卡之後，才能設定變數與連結。
Variables: 變數
Connections: 連結
Change this variable.: 改變這個變數。
Run it earlier: 提早執行
Action: 動作
"Inherited: on {signal}, {do}": 繼承：{signal} 時，{do}
Add a connection: 新增連結
Add an action: 新增動作
Remove the action: 移除動作
Statement: 敘述
Change: 改變
New level: 新關卡
Title: 標題
Title of the level: 關卡的標題
Kind: 種類
Start from: 起點
Untitled: 未命名
An empty board: 空白盤面
An example: 範例
Where to keep it: 存放位置
Variant {number}: 變體 {number}
Variants differ a little from the level, and chance picks one for each game.: 變體與關卡略有不同，每一局隨機選用一個。
Add a variant: 新增變體
Edit it: 編輯它
A choice is a question that the player answers before playing, such as the size.: 選項是玩家開始前要回答的問題，例如盤面大小。
Add a question: 新增問題
Question: 問題
Add an answer: 新增答案
Remove the question: 移除問題
Answer {number}: 答案 {number}
Question {number}: 問題 {number}
Answer: 答案
Lost: 失敗
Gave up: 放棄
Drag up or down to set an aim. A right click removes it.: 上下拖曳以設定預期，按右鍵移除。
Open the level: 開啟關卡
Watch an attempt: 觀看一次嘗試
This game has no levels yet.: 這個遊戲還沒有關卡。
Start from a template.: 從範本開始。
Measured: 實測
People: 真人
No problems.: 沒有問題。
Add to the scene: 加入場景
A part of the screen: 畫面元件
Another board: 另一個盤面
Another rule on this board: 這個盤面的另一項規則
Add a child: 新增子節點
Add a part: 新增元件
Add a rule: 新增規則
Remove the rule: 移除規則
Rename the part or child: 重新命名元件或子節點
Remove the part or child: 移除元件或子節點
The scripts and the layout follow the new name.: 腳本與版面會改用新名稱。
A web page, for itch.io or any host: 網頁，可放上 itch.io 或任何主機
A program for this computer's system: 適用這台電腦系統的程式
Build as: 建置為
A name that ends in .zip, or a folder.: 以 .zip 結尾的名稱，或一個資料夾。
For playtesting: 供試玩
Its players can save a report of their attempts, which you open here.: 玩家可以把嘗試存成報告，你再到這裡開啟。
Checking the levels, and building. The first build also fetches what a build needs.: 正在檢查關卡並建置。第一次建置還會下載需要的檔案。
Build it: 開始建置
Open in a browser: 在瀏覽器開啟
"Built {file}: {size} MB.": 已建置 {file}：{size} MB。
"It holds files from outside the game's folder: {files}": 其中有遊戲資料夾以外的檔案：{files}
Play the moves that the player is to be shown. Each becomes a step.: 下出要示範給玩家看的步驟，每一步會成為一個教學步驟。
Pages: 頁面
Teaching: 教學
Picture of the page: 頁面的圖片
Add words: 新增說明
A step that only says something.: 只有說明文字的步驟。
Before play: 開始前
Add a page before play: 新增開始前的頁面
After a win: 獲勝後
Add a page after a win: 新增獲勝後的頁面
Speaker: 說話者
No picture: 不用圖片
No move: 沒有步驟
Add a chapter in the Levels panel. It can then begin and end with pages of story.: 請在「關卡」面板新增章節。章節的開頭與結尾可以有故事頁面。
Words of the page: 頁面的文字
Words of the step: 步驟的文字
This rule has no tables or plots.: 這項規則沒有表格或圖表。
Colours: 顏色
Images: 圖片
Sounds: 音效
Fonts: 字型
Click a name to pick a file, or drop a file on it. It is copied into the game.: 點名稱以選擇檔案，或把檔案拖放到名稱上。檔案會複製到遊戲裡。
Pick a file for {name}: 選擇 {name} 的檔案
Listen: 試聽
Built in: 內建
"{done} of {all}": "{done}／{all}"
No level has an aim yet. Drag a point of the curve, or set one in a level's Goals panel.: 還沒有關卡設定預期。請拖曳曲線上的點，或在關卡的「目標」面板設定。
Take the changes: 採用這些改動
It meets its aim already.: 它已經符合預期。
Checking…: 檢查中…
Has problems: 有問題
Played for a score: 計分關卡
Has warnings: 有警告
Waits for the game's theme to be mended: 等待修正遊戲的主題
Won at the start: 一開始就獲勝
Solvable: 可以過關
Cannot be won: 無法過關
Not known: 尚不確定
Make a folder for levels.: 建立一個放關卡的資料夾。
Open a level or a game.: 開啟關卡或遊戲。
No level is open.: 沒有開啟的關卡。
Paint a level, and see at once whether it can be won.: 畫一個關卡，馬上知道它能不能過。
Recent: 最近開啟
Name: 名稱
Path: 路徑
Up: 上一層
Home: 個人資料夾
Write it as a list: 改寫成清單
Write it as named values: 改寫成具名的值
Write it as a group: 改寫成群組
Write it as a word: 改寫成一個詞
Names: 可用的名稱
"{help} Right-click to write it in another form.": "{help} 按右鍵可改用其他寫法。"
Type a name to add: 輸入要加入的名稱
There are {count} more in the YAML.: YAML 裡還有 {count} 個。
Write it as one value: 改寫成單一值
Painted on the canvas: 在畫布上繪製
See the YAML: 請看 YAML
Brushes: 筆刷
Tables: 表格
Problems: 問題
Inspector: 屬性
Logic: 邏輯
Story: 故事
Analysis: 分析
The YAML cannot be read. Mend it in the YAML panel.: 無法讀取 YAML，請在 YAML 面板修正。
Welcome: 歡迎
Drop images and sounds on the Theme panel, or on the field of a picture.: 請把圖片與音效拖放到「主題」面板，或圖片的欄位上。
Not saved: 尚未儲存
"`{name}` is already there.": 已經有 `{name}` 了。
This value is set by inherited `{key}`. Edit the file that has them.: 這個值由繼承而來的 `{key}` 設定，請編輯原本的檔案。
The map `{name}` cannot be read. Mend it in the YAML first.: 無法讀取地圖 `{name}`，請先在 YAML 修正。
The map `{name}` does not fit the board. Mend the problems first.: 地圖 `{name}` 與盤面不合，請先修正問題。
"{words} ({keys})": "{words}（{keys}）"
par {par}: "{par} 步"
unique: 唯一解
easy: 簡單
medium: 中等
hard: 困難
"{time}, undos: {undos}, hints: {hints}": "{time}，收回 {undos} 次，提示 {hints} 次"
A spike: 難度突起
Backdrops: 背景
Items: 道具
Monsters: 怪物
Portraits: 人像
Rooms: 房間
Picture: 圖片
Label: 文字
Bar: 量條
Button: 按鈕
Nothing drawn yet: 還沒有畫任何東西
Show this board alone: 只顯示這個盤面
Games that reach this score: 達到這個分數的局數
Games won, by the moves allowed: 各步數上限的勝率
Games that last this many moves: 進行到這個步數的局數
Layers of the board: 盤面的圖層
"{board} also ends by goals of its own. Pick it under For to see them.": "{board} 也會依自己的目標結束。在上方選取它就能查看。"
Share: 共用
Right-click a level to make it a base. Under Based on, other levels or the whole game then start from it.: 在關卡上按右鍵，把它設為基底。其他關卡或整個遊戲就能在「基底」中選用它。
It has all that this file has, except what it sets itself. To make a base, right-click a level in the list.: 除了自己設定的部分，其餘都沿用這個檔案。要建立基底，請在清單的關卡上按右鍵。
Each of its levels: 其中的每個關卡
Based on: 基底
From the game: 來自遊戲
Open that file: 開啟那個檔案
"The YAML also gives them: {keys}": YAML 另外還設定了：{keys}
Nothing: 無
Make it a base: 設為基底
It leaves the game, and other levels can be based on it.: 它會離開遊戲，其他關卡可以把它當作基底。
Add a number: 新增數字
Add a yes or no: 新增是非值
Something that is so or not, such as having the key.: 只有是或否的事情，例如是否拿到鑰匙。
Statements: 指令
Your own words: 自訂文字
It has all that one of this game's bases has, until you change it.: 在你修改之前，一切都沿用這個遊戲的某個基底。
From a base: 沿用基底
With {rule}: 加上{rule}
What the player reads: 玩家會讀到的文字
The theme of the whole game: 整個遊戲的主題
The theme of this level: 這個關卡的主題
Its settings: 它的設定
