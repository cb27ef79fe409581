Pieces: 零件
Pieces in place: 已就位的零件
Steps away: 剩餘距離
Line up every piece: 讓每個零件就位
Set every switch: 撥好每個開關
Jams: 卡住次數
Position: 位置
Click: 點擊
Right-click: 右鍵點擊
Drag a piece: 拖曳零件
Move it one step that way: 往那個方向移動一格
Point at a control: 指著按鈕
Arrow keys: 方向鍵
Space: 空白鍵
Shift+Space: Shift+空白鍵
Move a piece: 移動零件
Move it the other way: 往反方向移動
See what it will move: 預覽它會帶動什麼
Choose a piece and, in a row, move it: 選擇零件；排成一列時也能移動它
Move the chosen piece up: 升起選中的零件
Move it down: 降下它
That move would change nothing.: 這一步不會改變任何東西。
Pieces only go up here.: 這裡的零件只能往上。
Pieces only go down here.: 這裡的零件只能往下。
"{cell} cannot go that far up.": "{cell} 沒有空間再往上了。"
"{cell} cannot go that far down.": "{cell} 沒有空間再往下了。"
"{cell} is fixed: only links can move it.": "{cell} 是固定的，只能靠連動來移動。"
"{cell} is locked: only links can move it.": "{cell} 被鎖住了，只能靠連動來移動。"
Position of {cell}: "{cell} 的位置"
Par: 標準步數
"Put {amount} of the pieces in place": "讓 {amount} 個零件就位"
Never jam it: 不要卡住
Pillars and switches: 石柱與開關
Start: 起點
Target: 目標
Link: 連動
Fixed: 固定
Amount: 幅度
Links: 連動
Scramble: 打亂
Link neighbours: 連動相鄰零件
Clear links: 清除連動
Remove every link.: 移除所有連動。
"Replace all links: each piece moves those beside it.": "取代所有連動：每個零件都會帶動相鄰的零件。"
Deal a start from which the targets can be reached.: 產生一個能達成目標的開局。
Drag from a piece to one that it should move. Drag with the right button to unlink them.: 從一個零件拖到它要帶動的零件。用右鍵拖曳可取消連動。
Keep the player from moving a piece. Right-click to free it.: 讓玩家不能移動某個零件。右鍵可解除。
Drag a piece to its start. Right-click to reset it.: 把零件拖到起點。右鍵可重設。
Drag a piece to its target. Right-click to reset it.: 把零件拖到目標。右鍵可重設。
Paint its start. Right-click to reset it.: 塗上起點。右鍵可重設。
Paint its target. Right-click to reset it.: 塗上目標。右鍵可重設。
