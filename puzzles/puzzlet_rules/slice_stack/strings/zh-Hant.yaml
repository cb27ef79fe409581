Height: 高度
Length: 長度
Width: 寬度
Combo: 連擊
Best combo: 最高連擊
Perfect drops: 完美落下
Miss the tower: 讓方塊落空
Perfect: 完美
Click, Space or Enter: 點擊、空白鍵或 Enter
Drop the slab: 放下方塊
"Build {amount} slabs high": "疊到 {amount} 層"
"Make {amount} perfect drops in a row": "連續完美落下 {amount} 次"
"Make {amount} perfect drops": "完美落下 {amount} 次"
"Keep the length at {amount} or more": "長度保持在 {amount} 以上"
"Keep the width at {amount} or more": "寬度保持在 {amount} 以上"
Stack: 疊塔
Speed at start: 起始速度
Speed gained per slab: 每層增加的速度
"Units a second. Typing here replaces any other formula for `speed`.": "每秒移動的單位數。在這裡輸入會取代 `speed` 原有的算式。"
