Loading…: 載入中…
Starting…: 啟動中…
Reload: 重新載入
Close: 關閉
This game needs WebGL 2, which this browser lacks or has turned off. Try another browser.: 這個遊戲需要 WebGL 2，但這個瀏覽器不支援或已將它關閉。請改用其他瀏覽器。
This browser is too old for this game. Update it, or try another.: 這個瀏覽器太舊，無法執行遊戲。請更新，或改用其他瀏覽器。
The browser has reset the game's graphics. Reload to go on from your last move.: 瀏覽器重設了遊戲的繪圖功能。重新載入即可從上一步繼續。
The game could not be downloaded. Check your connection, and reload.: 無法下載遊戲。請檢查網路連線，再重新載入。
"A browser cannot run this game from a folder. Put it on a web host, or use: puzzlet build --serve": 瀏覽器無法直接從資料夾執行這個遊戲。請把它放上網站，或使用：puzzlet build --serve
The game has stopped because of an error.: 遊戲因為發生錯誤而停止。
This browser is not letting the game save, so your progress will be lost when you leave.: 這個瀏覽器不允許遊戲存檔，離開後進度將會遺失。
