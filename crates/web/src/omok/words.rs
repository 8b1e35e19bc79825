phrases! {
    NAME: "Omok", "오목", "五目並べ";
    TAGLINE: "Five in a row", "다섯 알을 나란히", "5つ並べよう";
    MOVED: "{0} plays {1}.", "{0} {1}.", "{0} {1}。";
    LINE: " {0} in a row, from {1} to {2}.", " {1}부터 {2}까지 {0}목.", " {1}から{2}まで{0}連。";
    TAKEN: "That point is taken.", "이미 돌이 있는 자리예요.", "そこにはもう石があります。";
    FREESTYLE: "Freestyle", "자유룰", "フリー";
    STANDARD: "Exactly five", "정오목", "五連のみ";
    KOREAN: "No 3-3", "3-3 금지", "三三禁止";
    RENJU: "Renju", "렌주룰", "連珠";
    FREESTYLE_MEANS: "Five or more in a row wins.", "다섯 알 이상을 이으면 이깁니다.", "5つ以上並べれば勝ちです。";
    STANDARD_MEANS: "Only five wins: six or more does not count.", "딱 다섯 알이어야 이기고, 여섯 알 이상은 치지 않습니다.", "ちょうど5つで勝ち。6つ以上は勝ちになりません。";
    KOREAN_MEANS: "Exactly five wins, and nobody may make two open threes at once.",
        "딱 다섯 알이어야 이기고, 흑백 모두 열린 3을 한 번에 둘 만들 수 없습니다.", "ちょうど5つで勝ち。黒も白も、三を同時に2つは作れません。";
    RENJU_MEANS: "To make up for moving first, Black may not make two threes, two fours or six in a row.",
        "먼저 두는 흑만 3-3, 4-4, 장목(여섯 알 이상)을 둘 수 없습니다.", "先手の黒だけ、三三・四四・長連（6つ以上）が禁手です。";
    FORBIDDEN: "forbidden", "금수", "禁手";
    DOUBLE_THREE: "double three", "3-3", "三三";
    DOUBLE_FOUR: "double four", "4-4", "四四";
    OVERLINE: "six or more", "장목", "長連";
    IS_DOUBLE_THREE: "Forbidden: it makes two open threes.", "3-3이라 둘 수 없어요.", "三三になるので打てません。";
    IS_DOUBLE_FOUR: "Forbidden: it makes two fours.", "4-4라 둘 수 없어요.", "四四になるので打てません。";
    IS_OVERLINE: "Forbidden: it makes six or more.", "장목이라 둘 수 없어요.", "長連になるので打てません。";
    BY_FOUL: "Foul: {0}", "금수: {0}", "禁手: {0}";
    PASSES: "{0} has no legal point and passes.", "{0}은 둘 곳이 없어 패스합니다.", "{0}は打てる場所がないのでパスです。";
    PLACE_HERE: "Place here", "여기에 두기", "ここに打つ";
    FREE_STONES: "Free stones", "미리 놓기", "置き石";
    FORBIDDEN_MARKS: "Mark the forbidden points", "금수 자리 표시", "禁手の点を表示";
    COORDINATES: "Coordinates", "좌표 표시", "座標を表示";
    MOVE_NUMBERS: "Move numbers", "수순 표시", "手順を表示";
    CONFIRM_TOUCH: "Tap twice to place on a small screen", "작은 화면에서는 두 번 눌러 착수", "小さい画面では2回タップで着手";
    LESSON_PLACE: "Take turns putting a stone where two lines cross. Black goes first. On a phone, tap once to aim and again to place.",
        "흑부터 번갈아 선이 만나는 곳에 돌을 놓습니다. 휴대폰에서는 한 번 눌러 자리를 고르고, 다시 눌러 둡니다.",
        "黒から交互に、線の交点へ石を置きます。スマホでは1回目のタップで場所を選び、2回目で打ちます。";
    LESSON_BLOCK: "Three in a row with both ends open? Block it now, or it will be too late.",
        "양쪽이 열린 3은 바로 막으세요. 그냥 두면 늦습니다.",
        "両端のあいた三は、すぐに止めましょう。放っておくと手遅れです。";
    LESSON_WIN: "The first to get five in a row wins: across, down or diagonally. Under some rules, a red cross marks a forbidden point.",
        "가로, 세로, 대각선으로 먼저 다섯 알을 이으면 이깁니다. 규칙에 따라 둘 수 없는 자리에는 빨간 가위표가 나옵니다.",
        "たて・よこ・ななめに、先に5つ並べたほうが勝ちです。ルールによっては、禁手の点に赤い×がつきます。";
}
