//! The shell's phrases. Each game keeps its own beside its code.

mod errors;
mod opponent;
mod saves;
mod solo;

pub(crate) use errors::{explain, explain_cause};
pub(crate) use opponent::*;
pub(crate) use saves::*;
pub(crate) use solo::*;

phrases! {
    TITLE: "Hanpan", "한판", "Hanpan";
    MOTTO: "One more game?", "한 판 더 할까요?", "もう一局、どう？";
    HOME: "All games", "게임 목록", "ゲーム一覧";
    CONTINUE: "Continue", "이어 하기", "つづきから";
    HOW_TO_PLAY: "How to play", "게임 방법", "遊び方";
    OPTIONS: "Options", "설정", "設定";
    CLOSE: "Close", "닫기", "閉じる";
    UNDO: "Undo", "무르기", "待った";
    REDO: "Redo", "다시 두기", "進める";
    NEW_GAME: "New", "새 게임", "新しく";
    ONE_MORE: "One more", "한 판 더", "もう一回";
    PAUSE: "Pause", "일시 정지", "一時停止";
    RESUME: "Resume", "계속하기", "再開";
    PAUSED: "Paused", "일시 정지됨", "一時停止中";
    RESUMED: "Resumed.", "계속합니다.", "再開しました。";
    ZOOM: "Zoom", "확대", "拡大";
    TIME: "Time", "시간", "タイム";
    SOUND: "Sound", "소리", "サウンド";
    LANGUAGE: "Language", "언어", "言語";
    NO_LANGUAGE: "{0} could not be loaded. Check the connection.", "{0}을(를) 불러오지 못했어요. 인터넷 연결을 확인해 주세요.", "{0}を読み込めませんでした。接続を確認してください。";
    THEME: "Theme", "테마", "テーマ";
    THEME_AUTO: "Auto", "자동", "自動";
    THEME_LIGHT: "Light", "밝게", "ライト";
    THEME_DARK: "Dark", "어둡게", "ダーク";
    SIZE: "Size", "크기", "サイズ";
    WIDTH: "Width", "가로", "よこ";
    HEIGHT: "Height", "세로", "たて";
    CUSTOM: "Custom board", "직접 정하기", "カスタム";
    START: "Start", "시작", "開始";
    CHANGE_BOARD: "Change the board?", "판을 바꿀까요?", "盤を変えますか？";
    CHANGE_BOARD_WHY: "This game is not finished. A new one will take its place.",
        "아직 끝나지 않은 게임이 있습니다. 새 게임으로 바뀝니다.",
        "このゲームはまだ途中です。新しいゲームに切り替わります。";
    CHANGE: "Change", "바꾸기", "変える";
    KEEP_PLAYING: "Keep playing", "계속 하기", "このまま続ける";
    STARTED: "New game.", "새 게임입니다.", "新しいゲームです。";
    UNDO_RESTORES: "New game. Undo brings the last one back.",
        "새 게임이에요. 무르기를 누르면 이전 판으로 돌아가요.", "新しいゲームです。「待った」で前のゲームに戻れます。";
    RESTORED: "The last game is back.", "이전 판으로 돌아왔어요.", "前のゲームに戻りました。";
    UNDONE: "Move taken back.", "한 수 물렀습니다.", "一手戻しました。";
    NO_MOVE_YET: "No move yet.", "아직 둔 수가 없습니다.", "まだ手はありません。";
    BOARD: "{0} board", "{0} 판", "{0}の盤";
    ROW_COLUMN: "row {0}, column {1}", "{0}행 {1}열", "{0}行{1}列";
    FROM_TO: "{0} to {1}", "{0}부터 {1}까지", "{0}から{1}まで";
    BEARINGS: "Up left/Up/Up right/Left/Right/Down left/Down/Down right",
        "왼쪽 위/위/오른쪽 위/왼쪽/오른쪽/왼쪽 아래/아래/오른쪽 아래", "左上/上/右上/左/右/左下/下/右下";
    KEYS: "Keyboard", "키보드", "キーボード";
    KEY_LAST_MOVE: "Read out the last move", "마지막 수 읽기", "直前の手を読み上げ";
    KEY_STATUS: "Read out how the game stands", "현재 상황 읽기", "状況を読み上げ";
    KEY_LINE: "Read out the row, column or diagonals", "가로줄, 세로줄, 대각선 읽기", "行・列・ななめを読み上げ";
    KEY_NEIGHBOURS: "Read out the cells around", "둘레 칸 읽기", "まわりのマスを読み上げ";
    NO_SUCH_PAGE: "There is no page called “{0}”.", "“{0}” 페이지는 없습니다.", "「{0}」というページはありません。";
    BAD_LINK: "This link cannot be opened. {0}", "이 링크는 열 수 없습니다. {0}", "このリンクは開けません。{0}";
    BAD_VALUE: "“{1}” does not work as {0}. Try: {2}",
        "{0} 값으로 “{1}”은(는) 쓸 수 없습니다. 예: {2}", "{0} に「{1}」は使えません。例: {2}";
    NOT_A_NUMBER: "{0} must be a whole number, not “{1}”.",
        "{0}에는 0 이상의 정수를 넣어 주세요. (“{1}”)", "{0}には0以上の整数を入れてください（「{1}」）。";
}
