//! History, sharing, importing and installing.

phrases! {
    HISTORY: "History", "기록", "履歴";
    RESULTS: "Results", "전적", "成績";
    GAMES: "Games", "지난 게임", "これまでのゲーム";
    NO_GAMES: "The games that you play will be kept here.", "플레이한 게임이 여기에 남아요.", "遊んだゲームがここに残ります。";
    UNFINISHED: "Unfinished", "진행 중", "途中";
    WON: "Won", "성공", "クリア";
    LOST: "Lost", "실패", "失敗";
    DRAWN: "Draw", "무승부", "引き分け";
    SIDE_WON: "{0} won", "{0} 승", "{0}勝ち";
    IN_MOVES: "{0} {0:move/moves}", "{0}수", "{0}手";
    ASSISTED: "Assisted", "도움 받음", "補助あり";
    BEST: "Best", "최고 기록", "ベスト";
    NEW_BEST: "New best", "신기록", "新記録";
    GIVEN: "shared", "받은 판", "共有";
    REPLAY: "Replay", "다시 보기", "再生";
    FIRST: "Start", "처음", "最初";
    PREVIOUS: "Back", "이전", "戻る";
    NEXT: "Next", "다음", "進む";
    LAST: "End", "끝", "最後";
    AUTOPLAY: "Play", "재생", "再生";
    STOP: "Stop", "멈춤", "停止";
    MOVE_OF: "Move {0} of {1}", "{1}수 중 {0}수", "{1}手中{0}手目";
    DELETE: "Delete", "삭제", "削除";
    DELETED: "Deleted.", "삭제했어요.", "削除しました。";
    UNDELETE: "Undo", "되돌리기", "元に戻す";
    MORE: "Show more", "더 보기", "もっと見る";
    NO_SUCH_GAME: "That game is not in this browser’s history.", "이 브라우저의 기록에 없는 게임입니다.", "そのゲームはこのブラウザの履歴にありません。";
    SHARE: "Share", "공유", "共有";
    LINK: "Link", "링크", "リンク";
    COPY_LINK: "Copy link", "링크 복사", "リンクをコピー";
    SEND: "Send", "보내기", "送る";
    COPY: "Copy", "복사", "コピー";
    COPIED: "Copied.", "복사했어요.", "コピーしました。";
    NOT_COPIED: "The browser does not allow copying here. Select the link, or download.",
        "브라우저가 복사를 허용하지 않습니다. 링크를 직접 선택하거나 내려받으세요.",
        "ブラウザがコピーを許可していません。リンクを選択するか、ダウンロードしてください。";
    DOWNLOAD: "Download", "내려받기", "ダウンロード";
    EXPORT: "Export", "내보내기", "書き出し";
    EXPORT_ALL: "Export all", "모두 내보내기", "すべて書き出す";
    MOVE_LIST: "Moves", "수순", "棋譜";
    POSITION: "Position", "국면", "局面";
    ROWS: "Text", "텍스트", "テキスト";
    IMPORT: "Import", "가져오기", "読み込み";
    IMPORT_HOW: "Paste a game record or a link, or choose or drop a file. A backup is merged with what is here.",
        "기보나 링크를 붙여 넣거나, 파일을 고르거나 끌어다 놓으세요. 백업 파일은 지금 기록과 합쳐집니다.",
        "棋譜やリンクを貼り付けるか、ファイルを選択・ドロップしてください。バックアップは今の履歴に統合されます。";
    RECORD: "Game record", "기보", "棋譜";
    CHOOSE_FILE: "Choose a file", "파일 선택", "ファイルを選ぶ";
    OPEN: "Open", "열기", "開く";
    CHOOSE_GAME: "Choose a game", "대국 선택", "対局を選ぶ";
    GAMES_IN_FILE: "There are {0} games.", "대국이 {0}개 있습니다.", "{0}局あります。";
    GAME_NUMBER: "Game number", "대국 번호", "対局番号";
    NOT_IMPORTED: "Nothing was imported. {0}", "가져오지 못했습니다. {0}", "読み込めませんでした。{0}";
    FILE_UNREADABLE: "The file could not be opened.", "파일을 열 수 없습니다.", "ファイルを開けません。";
    FILE_TOO_LARGE: "The file is larger than {0} MB.", "파일이 {0}MB를 넘습니다.", "ファイルが{0}MBを超えています。";
    ONE_FILE: "Bring one file at a time, not {0}.", "파일 {0}개가 아니라 하나씩 넣어 주세요.", "{0}個ではなく、1つずつ読み込んでください。";
    VARIATIONS_LEFT: "The main line was read. {0} side {0:variation was/variations were} left out.",
        "본 수순만 읽었습니다. 변화도 {0}개는 제외했습니다.", "本譜のみ読み込みました。変化{0}件は含まれません。";
    BACKUP_MERGED: "Games added or updated: {0}. Already here: {1}.", "추가하거나 갱신한 게임 {0}개, 이미 있던 게임 {1}개.", "追加・更新 {0}件、すでにあるもの {1}件。";
    BACKUP_DAMAGED: "The backup is damaged or cut short.", "백업 파일이 손상되었거나 잘렸습니다.", "バックアップが壊れているか、途切れています。";
    BACKUP_NEWER: "The backup is from a newer Hanpan. Update, then try again.", "더 새로운 버전의 백업입니다. 업데이트한 뒤 다시 해 보세요.", "新しいバージョンのバックアップです。更新してからやり直してください。";
    BACKUP_NOT_STORED: "The browser’s storage is full or blocked.", "브라우저 저장 공간이 가득 찼거나 막혀 있습니다.", "ブラウザの保存領域がいっぱいか、ブロックされています。";
    NOT_SAVED: "Games cannot be saved: the browser’s storage is full or blocked. You can play on, and export from History.",
        "저장 공간이 가득 찼거나 막혀 있어 게임을 저장할 수 없습니다. 계속 플레이할 수 있고, 기록에서 내보낼 수 있어요.",
        "保存領域がいっぱいかブロックされているため、保存できません。このまま遊べて、履歴から書き出せます。";
    NOT_READ: "The browser’s storage cannot be read, so earlier games are missing from the list and from exports.",
        "브라우저 저장 공간을 읽을 수 없어 예전 게임은 목록과 내보내기에서 빠집니다.",
        "ブラウザの保存領域を読めないため、以前のゲームは一覧にも書き出しにも含まれません。";
    SET_ASIDE_DAMAGED: "A saved game is damaged. It has been set aside untouched.", "저장된 게임이 손상되어, 손대지 않고 따로 두었습니다.", "壊れた保存データがあります。手を付けずに残してあります。";
    SET_ASIDE_NEWER: "A game was saved by a newer Hanpan. It has been set aside untouched.", "더 새로운 버전에서 저장한 게임이 있어, 손대지 않고 따로 두었습니다.", "新しいバージョンの保存データがあります。手を付けずに残してあります。";
    SET_ASIDE_COUNT: "{0} saved {0:game/games} cannot be read. {0:It is/They are} kept untouched, and included in exports.",
        "읽을 수 없는 게임이 {0}개 있습니다. 그대로 보관하며 내보내기에도 포함됩니다.",
        "読めない保存データが{0}件あります。そのまま保管し、書き出しにも含めます。";
    UPDATE_READY: "A new version is ready.", "새 버전이 준비됐어요.", "新しいバージョンがあります。";
    UPDATE: "Update", "업데이트", "更新";
    INSTALL_HINT: "Add Hanpan to your home screen, so that the browser keeps your games.",
        "홈 화면에 추가하면 브라우저가 기록을 지우지 않아요.", "ホーム画面に追加すると、記録が消されにくくなります。";
    INSTALL: "Install", "설치", "インストール";
}
