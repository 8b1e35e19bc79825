//! Omok's reasons in words, and its lesson.

use crate::coach::{Coaching, Mark, Step, words};

pub(super) const COACHING: Coaching = Coaching {
    reasons: &[
        ("five", FIVE),
        ("block", BLOCK),
        ("open_four", OPEN_FOUR),
        ("double_four", DOUBLE_FOUR),
        ("four_three", FOUR_THREE),
        ("double_three", DOUBLE_THREE),
        ("forced_win", FORCED_WIN),
        ("trap", TRAP),
        ("holds_out", HOLDS_OUT),
        ("stops_three", STOPS_THREE),
        ("stops_fork", STOPS_FORK),
        ("stops_win", STOPS_WIN),
        ("four", FOUR),
        ("three", THREE),
        ("threatens", THREATENS),
        ("spoils_and_builds", SPOILS_AND_BUILDS),
        ("spoils_two", SPOILS_TWO),
        ("two_ways", TWO_WAYS),
        ("two", TWO),
        ("centre", CENTRE),
        ("allows_five", ALLOWS_FIVE),
        ("allows_win", ALLOWS_WIN),
        ("misses_win", MISSES_WIN),
        ("worse", WORSE),
    ],
    verbs: &[("move", words::PLAY_AT, Mark::Tap)],
    scores: SCORES,
    scores_are_leads: false,
    lesson: &[
        Step::new("vs=human", 112, "h8 h9", PLACE),
        Step { look: &[112], ..Step::new("", 113, "i8 i9", JOIN) },
        Step {
            look: &[95, 96, 97, 98],
            ..Step::new("black=h8i8e9g7&white=f9g9h9i9", 99, "j9", STOP)
        },
        Step {
            look: &[111, 112, 113],
            ..Step::new("black=g8h8i8&white=h9i9g7", 114, "j8 k8", BOTH_ENDS)
        },
        Step { look: &[111, 112, 113, 114], ..Step::new("", 110, "f8", FINISH) },
    ],
    daily: None,
};

phrases! {
    FIVE: "Make five in a row, and win!",
        "다섯 알을 이어서 이기세요!", "5つ並べて勝ちましょう！";
    BLOCK: "Block these four, or {0} makes five.",
        "이 넷을 막으세요. 안 막으면 {0}이 오목을 만들어요.", "この四を止めないと、{0}が5つ並べます。";
    OPEN_FOUR: "Make four with two ways to five. {0} can block only one.",
        "양쪽이 열린 4를 만드세요. {0}은 한쪽밖에 못 막아요.", "両側のあいた四を作ります。{0}は片方しか止められません。";
    DOUBLE_FOUR: "Make two fours at once. {0} can block only one.",
        "4를 한 번에 둘 만드세요. {0}은 하나밖에 못 막아요.", "四を同時に2つ作ります。{0}は片方しか止められません。";
    FOUR_THREE: "Make a four and a three at once. {0} must block the four, and the three wins.",
        "4-3을 만드세요. {0}이 4를 막는 사이 3으로 이겨요.", "四三を作ります。{0}が四を止める間に、三で勝ちです。";
    DOUBLE_THREE: "Make two open threes at once. {0} cannot block both.",
        "열린 3을 한 번에 둘 만드세요. {0}은 둘 다 막지 못해요.", "三を同時に2つ作ります。{0}は両方を止められません。";
    FORCED_WIN: "You can win by force: every move is a threat that {0} must answer.",
        "계속 공격하면 이겨요. {0}은 막기만 해야 해요.", "追い勝ちがあります。{0}は止め続けるしかありません。";
    TRAP: "Attack so that {0} has to block on the crossed point, which is forbidden.",
        "{0}이 금수인 가위표 자리를 막아야 하도록 몰아가세요.", "{0}が禁手の×を止めるしかない形に追いこみます。";
    HOLDS_OUT: "{0} can win by force, starting with these stones. Hold out, and hope for a slip.",
        "{0}에게 이기는 수순이 있어요. 버티면서 실수를 기다리세요.", "{0}に追い勝ちがあります。ねばってミスを待ちましょう。";
    STOPS_THREE: "Block this open three, before it becomes a four that cannot be stopped.",
        "열린 3을 막으세요. 열린 4가 되면 못 막아요.", "この三を止めましょう。両側のあいた四になると手遅れです。";
    STOPS_FORK: "Stop the fork: on the cross, {0} would make two threats at once.",
        "양수를 막으세요. 가위표에 {0}이 두면 공격이 둘 생겨요.", "両ねらいを防ぎます。×に{0}が打つと、攻めが2つできます。";
    STOPS_WIN: "Defend now. Left alone, {0} would win by a run of threats.",
        "지금 수비하세요. 그냥 두면 {0}이 연속 공격으로 이겨요.", "今は守りましょう。放っておくと{0}の追い勝ちです。";
    FOUR: "Make a four. {0} must block it, so you keep the lead.",
        "4를 만드세요. {0}이 막아야 하니 선수를 지켜요.", "四を作ります。{0}は止めるしかなく、先手を保てます。";
    THREE: "Make an open three, which {0} has to answer.",
        "열린 3을 만드세요. {0}이 받아야 해요.", "三を作りましょう。{0}は受けなければなりません。";
    THREATENS: "Set up a win. If {0} does not defend, a run of threats finishes it.",
        "이길 준비를 하세요. {0}이 막지 않으면 연속 공격으로 끝나요.", "勝ちをねらう手。{0}が守らなければ追い勝ちです。";
    SPOILS_AND_BUILDS: "Do two things at once: get in the way of {0}’s row, and build your own.",
        "{0}의 줄을 막으면서 내 줄도 키우세요.", "{0}の並びをじゃましながら、自分の並びも作ります。";
    SPOILS_TWO: "Take the point where {0} would make an open three.",
        "{0}이 열린 3을 만들 자리를 먼저 차지하세요.", "{0}が三を作る場所に、先に打ちましょう。";
    TWO_WAYS: "Join your stones in two directions, for more ways to attack.",
        "내 돌을 두 방향으로 이으면 공격할 길이 많아져요.", "石を2方向につなぐと、攻め方がふえます。";
    TWO: "Line up with your own stone, where there is room for five.",
        "다섯이 될 자리가 있는 쪽으로 내 돌과 이으세요.", "5つ並ぶ余地のある向きに、自分の石とつなぎます。";
    CENTRE: "Start in the middle, where there is room on every side.",
        "사방이 트인 한가운데에서 시작하세요.", "どの向きにも広い、真ん中から始めましょう。";
    ALLOWS_FIVE: "It lets {0} make five.",
        "{0}이 오목을 만들게 돼요.", "{0}に5つ並べられます。";
    ALLOWS_WIN: "It lets {0} win by force, like this.",
        "{0}이 이렇게 연속 공격으로 이겨요.", "このように{0}の追い勝ちになります。";
    MISSES_WIN: "It passes up a forced win.",
        "이기는 수순을 놓쳐요.", "追い勝ちを見のがしています。";
    WORSE: "No simple reason, but this play goes better for {0}.",
        "간단한 이유는 없지만 이 진행은 {0}에게 유리해요.", "簡単な理由はありませんが、この進行は{0}が得です。";
    SCORES: "How good each move looks, from 0 to 100.",
        "수마다 얼마나 좋아 보이는지 0~100으로 보여 줘요.", "それぞれの手の見こみ（0〜100）。";
    PLACE: "You are Black. Tap here to put down a stone.",
        "내가 흑이에요. 여기를 눌러 돌을 놓으세요.", "あなたは黒。ここをタップして石を置きます。";
    JOIN: "Take turns, and line your stones up. Five in a row wins.",
        "번갈아 두며 돌을 이으세요. 다섯 알을 이으면 이겨요.", "交代で打って石を並べます。5つ並べば勝ち。";
    STOP: "White has four! Block it before it becomes five.",
        "백이 넷이에요! 다섯이 되기 전에 막으세요.", "白が4つ！5つになる前に止めよう。";
    BOTH_ENDS: "Make four with both ends open. White can block only one.",
        "양쪽이 열린 넷을 만드세요. 백은 한쪽만 막을 수 있어요.", "両側のあいた4つを作ろう。白は片方しか止められません。";
    FINISH: "Now make five!",
        "이제 다섯 알을 이으세요!", "さあ、5つ並べよう！";
}
