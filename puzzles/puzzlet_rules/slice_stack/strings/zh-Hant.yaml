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
