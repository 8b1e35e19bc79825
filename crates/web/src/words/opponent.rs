//! Playing the computer, and the tools of club players.

phrases! {
    RULE: "Rule", "규칙", "ルール";
    OPPONENT: "Opponent", "상대", "対戦相手";
    COMPUTER: "Computer", "컴퓨터", "CPU";
    FRIEND: "Friend", "둘이서", "ふたり";
    LEVEL: "Level", "단계", "レベル";
    LEVEL_NAMED: "level {0}, {1}", "{0}단계 {1}", "レベル{0} {1}";
    LEVEL_NAMES: "Chick/Bunny/Puppy/Cat/Fox/Owl/Wolf/Bear/Tiger/Dragon",
        "병아리/토끼/강아지/고양이/여우/부엉이/늑대/곰/호랑이/용",
        "ひよこ/うさぎ/こいぬ/ねこ/きつね/ふくろう/おおかみ/くま/とら/りゅう";
    YOU: "You", "나", "あなた";
    YOU_ARE: "As {0}", "나는 {0}", "自分は{0}";
    YOU_PLAY: "You play", "내 돌", "自分の石";
    YOU_WIN: "You win!", "이겼어요!", "あなたの勝ち！";
    COMPUTER_WINS: "{0} wins", "{0} 승리", "{0}の勝ち";
    TRY_LEVEL: "Try {0}", "{0} 도전", "{0}と対戦";
    THINKING: "thinking", "생각 중", "考え中";
    ENGINE_FAILED: "The computer could not move.", "컴퓨터가 두지 못했어요.", "コンピューターが打てませんでした。";
    READER_FAILED: "The reader could not be loaded. Check the connection, and try again.",
        "기보를 읽는 부분을 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.",
        "読み込み機能を起動できませんでした。接続を確認して、もう一度お試しください。";
    NO_OPENING: "No opening could be dealt, so this game has the standard start.",
        "포석을 불러오지 못해 기본 배치로 시작합니다.", "序盤を用意できなかったため、通常の配置で始めます。";
    RETRY: "Retry", "다시 시도", "再試行";
    HANDICAP: "Handicap", "접어 주기", "ハンデ";
    HANDICAP_FOR: "Given to", "받는 쪽", "もらう側";
    BALANCED: "Balanced random opening", "균형 잡힌 무작위 포석", "互角のランダム序盤";
    RESIGN: "Resign", "기권", "投了";
    RESIGNED: "{0} resigned", "{0} 기권", "{0}が投了";
    EDIT: "Set up", "판 편집", "盤面編集";
    ERASE: "Erase", "지우기", "消す";
    MOVES_FIRST: "{0} first", "{0} 먼저", "{0}から";
    CLEAR_BOARD: "Clear", "모두 지우기", "全部消す";
    CANCEL: "Cancel", "취소", "やめる";
    DONE: "Done", "완료", "完了";
    ALREADY_OVER: "This game would be over already.", "이미 끝난 판이에요.", "すでに終わっている盤面です。";
}
