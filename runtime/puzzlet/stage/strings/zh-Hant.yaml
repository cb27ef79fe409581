Language name: 繁體中文

# Menus
Play: 開始
"Continue: {title}": "繼續：{title}"
Levels: 關卡
More games: 更多遊戲
Save playtest report: 儲存試玩報告
"Saved as {path}": "已儲存為 {path}"
Settings: 設定
Help: 說明
Quit: 離開
Back: 返回
Done: 完成
More: 更多
Paused: 暫停
Resume: 繼續
Change the game: 更換玩法
"Chapter {number}": "第 {number} 章"
"Level {number}": "第 {number} 關"
1 level: 1 關
"{count} levels": "{count} 關"
"Best: {score}": "最佳：{score}"
"Earn {count} stars to open this chapter.": "集滿 {count} 顆星即可開啟這一章。"
This chapter is locked.: 這一章尚未開啟。
"A new chapter is open: {title}": "新的一章開啟了：{title}"

# Settings
Theme: 主題
Dark: 深色
Light: 淺色
High contrast: 高對比
The game's own: 依遊戲設定
Language: 語言
The system's: 依系統設定
Volume: 音量
Animation speed: 動畫速度
Reduced motion: 減少動態效果
Full screen: 全螢幕
"On": 開
"Off": 關
Sound on: 音效已開啟
Sound off: 音效已關閉

# Help
This board: 這個盤面
Every game: 通用
Menus: 選單
Touch: 點一下
Swipe: 滑動
Pause, or go back: 暫停或返回
Sound on or off: 開關音效
Arrows, Tab: 方向鍵、Tab
Move between buttons: 在按鈕之間移動
Enter, Space: Enter、空白鍵
Press a button: 按下按鈕
Page Up, Page Down: Page Up、Page Down
Turn the page: 翻頁
Tab: Tab
Go to the next board: 切換到下一個盤面
Tab, then Space: Tab，再按空白鍵
"`{name}` is not visible.": 現在看不到「{name}」。
"`{name}` cannot be pressed now.": 現在不能按「{name}」。
Wheel, + and -: 滾輪、+ 和 -
Touch and hold: 長按
Tap, with a finger on the panel: 一指按住面板，再點一下
Hold, with a finger on the panel: 一指按住面板，再長按
Slide a finger in from the side: 手指從旁邊滑入
Hold, then slide off: 按住，再滑開
Pinch: 雙指開合
Drag two fingers: 雙指拖曳
Zoom: 縮放
Middle button: 滑鼠中鍵
Pan: 平移
Show the whole board: 顯示整個盤面
Click: 點擊
Right-click: 右鍵點擊
Arrows, Space: 方向鍵、空白鍵
1 to 9: 1 到 9
Play a cell, or pick the cells of a move in turn: 操作一格，或依序選出這一步的格子
Play a cell's second move: 使用該格的第二種走法
Move the cursor, and play its cell: 移動游標，並操作所在的格子

# Playing
Undo: 復原
Redo: 重做
Restart: 重來
New: 換盤
New board: 換個盤面
Hint: 提示
Dealing…: 產生盤面中…
Deal a new board?: 要換個盤面嗎？
The game that you are playing will be lost.: 目前這一局將不會保留。
Keep playing: 繼續玩
Goal: 目標
Goals: 目標
More stars: 更多星星
Skip: 略過
Next: 下一頁
Continue: 繼續
OK: 好
Tap to start: 點一下開始
Click or press Space to start: 點擊或按空白鍵開始
Moves: 步數
Time: 時間
Score: 分數
Stars: 星星
Win: 獲勝
Lose: 落敗
Best: 最佳
"{count} used": "已用 {count}"
Moves left: 剩餘步數
Time left: 剩餘時間
Getting the solver ready. This takes some seconds, and happens once.: 正在準備解題器。需要幾秒鐘，只有第一次會這樣。
This cannot be won from here.: 從這裡已經無法過關。
No hint was found.: 找不到提示。
This looks good, but it is only a guess.: 這一步看起來不錯，不過只是猜測。
Your game goes on from where you left it.: 已從上次離開的地方繼續。
This level has changed, so it starts again.: 這一關已經修改過，所以重新開始。

# The end of a game
Solved!: 過關！
Not this time: 再接再厲
Game over: 遊戲結束
Next level: 下一關
Play again: 再玩一次
Try again: 再試一次
A new best!: 新紀錄！
Out of moves.: 步數用完了。
Out of time.: 時間到了。
No move is left.: 已經無步可走。

# Conditions
"Yes": 是
"No": 否
"Solve {title}": "解開「{title}」"
"Do not {order}": "不要{order}"
In one move: 一步完成
"In {amount} moves or fewer": "{amount} 步以內完成"
"Within {amount} seconds": "{amount} 秒以內完成"
"Last {amount} seconds": "撐過 {amount} 秒"
"{thing}: {amount}": "{thing}：{amount}"
"Get {amount} {thing}": "取得 {amount} 個{thing}"
"No {thing}": "{thing}為 0"
"Get {thing} down to {amount}": "讓{thing}降到 {amount}"
"Get {thing} to exactly {amount}": "讓{thing}剛好是 {amount}"
"Get {thing} to {amount}": "讓{thing}達到 {amount}"
"Get {thing} over {amount}": "讓{thing}超過 {amount}"
"Keep {thing} off {amount}": "別讓{thing}變成 {amount}"
"Keep {thing} under {amount}": "讓{thing}低於 {amount}"
"Keep {thing} to {amount} or less": "別讓{thing}超過 {amount}"
"Keep {thing} at {amount} or more": "別讓{thing}低於 {amount}"
"The least of {things}": "{things} 之中最小者"
"The greatest of {things}": "{things} 之中最大者"
"{one} if {test}, or else {other}": "若{test}則為 {one}，否則為 {other}"
"{one}, and {other}": "{one}，並且{other}"
"{one}, or {other}": "{one}，或是{other}"

# Files
There is a fault: 檔案有一處錯誤
"There are {count} faults": "檔案有 {count} 處錯誤"
The terminal lists them all.: 完整清單在終端機中。
Save the file, and it is read again.: 存檔後會自動重新載入。
Trust this game?: 要信任這個遊戲嗎？
? This game brings Python code of its own, which is new or has changed. It could do anything that you can do on this computer. Run it only if you trust whoever made it.
: 這個遊戲附有新的或修改過的 Python 程式。你在這台電腦上能做的事，它都能做。請只在信任作者時執行。
"Addons: {names}": "擴充套件：{names}"
"Folder: {path}": "資料夾：{path}"
Trust and run: 信任並執行
Do not run: 不要執行
"Could not save to {path}": "無法儲存到 {path}"
"A save could not be read: {path}": "無法讀取存檔：{path}"
"A save was damaged. It has been set aside as {path}": "有一份存檔已損壞，已另存為 {path}"
"A save is from a newer Puzzlet, and is left as it is: {path}": "有一份存檔來自較新版的 Puzzlet，已保持原樣：{path}"
