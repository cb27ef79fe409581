Switch on: 接通電源
Tap a tile to turn it. Join the battery to the lamp.: 點擊方塊讓它旋轉，把電池和燈泡接起來。
Round the bend: 轉個彎
A right-click or a long touch turns a tile the other way. Fewer turns earn more stars.: 按右鍵或長按可以反方向旋轉。轉的次數越少，星星越多。
Three lamps: 三盞燈
Power splits at a junction. Light all three at once.: 電流會在岔路分開。同時點亮三盞燈。
No loose ends: 不留線頭
'Now power every tile, and leave no end loose. Start where a tile has only one way to go: in the corners.': 這次每一格都要通電，而且不能留下線頭。從只有一種擺法的角落開始。
Honeycomb: 蜂巢
Six sides to a tile. You can lock one that you are sure of. Help says how.: 每一格有六個邊。確定的方塊可以鎖住，方法請見「說明」。
Walled garden: 圍牆花園
No wire crosses a wall, so every wall is a clue. You can mark edges yourself. Help says how.: 電線穿不過牆，所以每道牆都是線索。你也可以自己在邊線上做記號，方法請見「說明」。
Overpass: 立體交叉
Each lamp wants its own colour. Wires that cross do not touch.: 每盞燈只認自己的顏色。交叉的電線互不相通。
Ratchet: 棘輪
These triangles turn only clockwise. Go one too far, and you must go round again.: 這些三角形只能順時針轉。轉過頭就得再繞一圈。
Colour code: 色碼
A tagged end joins only its own colour, or an end with no tag. One tile here changes colour halfway.: 有色標的線頭只能接同色或沒有色標的線頭。這裡有一格會在中途換色。
Relay: 繼電器
The hatched tile is held by a relay. Light the near lamp to release it, then send the power to the far one.: 有斜紋的方塊被繼電器卡住了。先點亮近處的燈解開它，再把電送到遠處的燈。
Light the far lamp: 點亮遠處的燈
Fingerprint: 指紋
Long lines settle one another. Follow each from the edge inward.: 長長的線會彼此決定方向。從邊緣一路向內跟著走。
False trails: 歧路
Only one route reaches the lamp, and your turns are counted. Trace it before you touch it.: 只有一條路通到燈泡，而且次數有限。先看清楚再動手。
Bolted down: 固定不動
Hatched tiles never turn. They are right as they are, so build outward from them.: 有斜紋的方塊不能轉。它們本來就是對的，從它們向外推。
Round the world: 環遊世界
What leaves by one edge comes back at the other. With no corners, start from the two walls.: 從一邊出去，就從另一邊回來。這裡沒有角落，從那兩道牆下手。
Sugar cubes: 方糖
Each face of a cube is a square seen at a slant. A red patch is a loop, or an island that can never join the rest.: 立方體的每一面都是斜著看的正方形。變紅的地方是迴路，或是再也接不上的孤島。
Rival stations: 兩座電廠
Two batteries share the board. Give every tile to one of them, and never let them meet.: 兩顆電池共用一塊板子。每一格都要接上其中一顆，但兩顆不能相連。
Bathroom floor: 浴室地磚
An octagon has eight ways to face. The small squares between them decide a lot.: 八邊形有八個方向。夾在中間的小方塊往往是關鍵。
Brickwork: 磚牆
A brick touches six others, so these are hexagons in disguise.: 每塊磚都貼著六塊磚，其實就是喬裝的六邊形。
Basket weave: 竹籃
'No two hexagons share a side: every wire between them must pass through a triangle.': 六邊形彼此不相鄰，中間的電線都得經過三角形。
Off the square: 歪斜
Nothing here is quite level. When no tile is certain, try one and see what follows.: 這裡沒有一塊是正的。沒有把握時，先試一格，看看會怎樣。
Rose window: 玫瑰窗
Triangles, squares and hexagons, ring within ring.: 三角形、正方形和六邊形，一圈套著一圈。
City lights: 萬家燈火
A whole city to wire. Scroll to zoom in, and drag to look around.: 整座城市等你接線。滾動滾輪可以放大，拖曳可以移動。
No shore: 無邊無際
Hexagons without an edge. Look for what would close a loop or strand an island.: 沒有邊界的六邊形。留意哪些擺法會形成迴路或孤島。
Keep the two colours apart: 別讓兩種顏色相連
Power every tile, with no loose end and no loop. There is just one way.: 讓每一格都通電，不留線頭，也不成迴路。解法只有一種。
Grid: 格子
Squares: 正方形
Hexagons: 六邊形
Triangles: 三角形
Octagons: 八邊形
Cubes: 立方體
Bands: 橫帶
Basket: 竹編
Tilted: 傾斜
Rosettes: 花窗
Huge: 超大
Edges: 邊界
Closed: 封閉
Wrapped: 相連
