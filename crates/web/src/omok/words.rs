phrases! {
    NAME: "Omok", "오목", "五目並べ";
    TAGLINE: "Five in a row", "다섯 알을 나란히", "5つ並べよう";
    MOVED: "{0} plays {1}.", "{0} {1}.", "{0} {1}。";
    LINE: " {0} in a row, from {1} to {2}.", " {1}부터 {2}까지 {0}목.", " {1}から{2}まで{0}連。";
    TAKEN: "That point is taken.", "이미 돌이 있는 자리예요.", "そこにはもう石があります。";
    PLACE_HERE: "Place here", "여기에 두기", "ここに打つ";
    COORDINATES: "Coordinates", "좌표 표시", "座標を表示";
    MOVE_NUMBERS: "Move numbers", "수순 표시", "手順を表示";
    CONFIRM_TOUCH: "Tap twice to place on a small screen", "작은 화면에서는 두 번 눌러 착수", "小さい画面では2回タップで着手";
    LESSON_PLACE: "Take turns putting a stone where two lines cross. Black goes first. On a phone, tap once to aim and again to place.",
        "흑부터 번갈아 선이 만나는 곳에 돌을 놓습니다. 휴대폰에서는 한 번 눌러 자리를 고르고, 다시 눌러 둡니다.",
        "黒から交互に、線の交点へ石を置きます。スマホでは1回目のタップで場所を選び、2回目で打ちます。";
    LESSON_BLOCK: "Three in a row with both ends open? Block it now, or it will be too late.",
        "양쪽이 열린 3은 바로 막으세요. 그냥 두면 늦습니다.",
        "両端のあいた三は、すぐに止めましょう。放っておくと手遅れです。";
    LESSON_WIN: "The first to get five or more in a row wins: across, down or diagonally.",
        "가로, 세로, 대각선으로 먼저 다섯 알 이상을 이으면 이깁니다.",
        "たて・よこ・ななめに、先に5つ以上並べたほうが勝ちです。";
}
