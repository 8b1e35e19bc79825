phrases! {
    NAME: "Reversi", "리버시", "リバーシ";
    TAGLINE: "Trap and flip", "사이에 끼워 뒤집기", "はさんで返そう";
    LEGAL: "legal, turns {0}", "둘 수 있음, {0}개 뒤집음", "打てます、{0}枚返し";
    MOVED: "{0} plays {1} and turns {2}: {3}.", "{0} {1}, {2}개 뒤집음: {3}.", "{0} {1}、{2}枚返し: {3}。";
    PASSES: "{0} has no move and passes.", "{0}은 둘 곳이 없어 패스합니다.", "{0}は打てる場所がないのでパスです。";
    LEGAL_MARKS: "Mark the legal moves", "둘 수 있는 곳 표시", "打てる場所を表示";
    FREE_CORNERS: "Free corners", "모서리 접기", "角ハンデ";
    TAKEN: "That square is taken.", "이미 돌이 있는 칸이에요.", "そこにはもう石があります。";
    TURNS_NOTHING: "No disc would flip there.", "거기서는 뒤집을 돌이 없어요.", "そこでは返せる石がありません。";
    LESSON_PLACE: "Black goes first. Put a disc on a dot, so that the other colour is trapped between two of yours.",
        "흑이 먼저 둡니다. 점이 있는 칸에 두어 상대 돌을 내 돌 사이에 끼우세요.",
        "黒が先手です。点のあるマスに打って、相手の石を自分の石ではさみます。";
    LESSON_TURN: "Trapped discs flip to your colour, across, down or diagonally. With nothing to trap, you pass.",
        "가로, 세로, 대각선으로 끼인 돌은 내 색으로 뒤집힙니다. 둘 곳이 없으면 패스합니다.",
        "たて・よこ・ななめにはさんだ石は自分の色に返ります。打てないときはパスです。";
    LESSON_WIN: "When nobody can move, the colour with more discs wins. Corners never flip!",
        "둘 다 둘 곳이 없을 때 돌이 많은 쪽이 이깁니다. 모서리 돌은 절대 뒤집히지 않아요!",
        "どちらも打てなくなったら、石の多いほうが勝ち。角の石は返されません！";
}
