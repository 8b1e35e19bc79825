//! Reversi's reasons in words, and its lesson.

use crate::coach::{Coaching, Mark, Step, words};

pub(super) const COACHING: Coaching = Coaching {
    reasons: &[
        ("only_move", ONLY_MOVE),
        ("corner", CORNER),
        ("forces_pass", FORCES_PASS),
        ("wins_corner", WINS_CORNER),
        ("corner_ahead", CORNER_AHEAD),
        ("saves_corner", SAVES_CORNER),
        ("last_in_region", LAST_IN_REGION),
        ("stable", STABLE),
        ("few_moves", FEW_MOVES),
        ("takes_away", TAKES_AWAY),
        ("quiet", QUIET),
        ("sheltered", SHELTERED),
        ("more_moves", MORE_MOVES),
        ("exact_win", EXACT_WIN),
        ("exact_draw", EXACT_DRAW),
        ("exact_loss", EXACT_LOSS),
        ("gives_corner", GIVES_CORNER),
        ("loses_corner", LOSES_CORNER),
        ("beside_corner", BESIDE_CORNER),
        ("opens_moves", OPENS_MOVES),
        ("costs_discs", COSTS_DISCS),
        ("only_draws", ONLY_DRAWS),
        ("now_loses", NOW_LOSES),
        ("worse", WORSE),
    ],
    verbs: &[("move", words::PLAY_AT, Mark::Tap)],
    scores: SCORES,
    scores_are_leads: true,
    lesson: &[
        Step { look: &[36], ..Step::new("vs=human", 37, "f5 f6", TRAP) },
        Step { look: &[36], ..Step::new("", 44, "e6", TRAP_BACK) },
        Step::new(
            "board=----------------------------OOXO---OO------X-X------------------",
            27,
            "d4",
            ALL_WAYS,
        ),
        Step::new(
            "board=-OOX-----O--------X--------OX-----------------------------------",
            0,
            "a1",
            TAKE_CORNER,
        ),
        Step::new(
            "board=XXXXXXXOXXXXXXOOXXOOXXXOXXOXOXOOXXXOXOXOXOXXOXOOXXOXXOOOXOOOOOO-",
            63,
            "h8",
            FILL,
        ),
    ],
    daily: None,
};

phrases! {
    ONLY_MOVE: "There is only one move.",
        "둘 수 있는 곳이 하나뿐이에요.", "打てる場所はひとつだけです。";
    CORNER: "Take the corner. It can never be flipped.",
        "모서리를 차지하세요. 절대 뒤집히지 않아요.", "角を取りましょう。角は返されません。";
    FORCES_PASS: "Leave {0} no move, and you play again.",
        "{0}이 둘 곳을 없애면 한 번 더 둘 수 있어요.", "{0}を打てなくすれば、続けて打てます。";
    WINS_CORNER: "Whatever {0} answers, you can take a corner next.",
        "{0}이 어디에 두든 다음에 모서리를 얻어요.", "{0}がどう打っても、次に角を取れます。";
    CORNER_AHEAD: "You can work towards this corner, and get it soon.",
        "이 모서리를 노리면 곧 차지할 수 있어요.", "この角をねらえば、もうすぐ取れます。";
    SAVES_CORNER: "Keep the corner safe. The crossed moves let {0} take it.",
        "모서리를 지키세요. 가위표에 두면 {0}이 가져가요.", "角を守りましょう。×に打つと{0}に取られます。";
    LAST_IN_REGION: "Get the last move in this pocket, so that {0} cannot answer there.",
        "이 빈 구역에 마지막으로 두면 {0}이 거기서 되받지 못해요.", "この空きに最後に打てば、{0}はそこで打ち返せません。";
    STABLE: "Gain {1} discs that can never be flipped.",
        "절대 뒤집히지 않는 돌 {1}개를 얻어요.", "もう返されない石が{1}個ふえます。";
    FEW_MOVES: "Give {0} fewer places to play: the {1} ringed. Other moves give up to {2}.",
        "{0}이 둘 곳을 동그라미 {1}곳으로 줄이세요. 다른 수는 {2}곳까지 남겨요.", "{0}の打てる場所を丸の{1}か所にへらします。ほかの手だと最大{2}か所。";
    TAKES_AWAY: "{0} would like to play on the ring. Make that impossible.",
        "동그라미는 {0}이 두고 싶은 칸이에요. 두지 못하게 하세요.", "{0}は丸のマスに打ちたいところ。打てなくしましょう。";
    QUIET: "Flip only discs that are closed in. They give {0} little to flip back.",
        "안쪽에 갇힌 돌만 뒤집으세요. {0}이 되뒤집기 어려워요.", "内側の石だけ返しましょう。{0}は返しにくくなります。";
    SHELTERED: "Stay tucked in. Only the {1} ringed discs of yours are then open to {0}, not up to {2}.",
        "안쪽에 머무르세요. {0}에게 드러나는 내 돌이 많게는 {2}개인데 동그라미 {1}개만 남아요.", "内側にいましょう。{0}にさらす石が、最大{2}個のところ丸の{1}個ですみます。";
    MORE_MOVES: "Keep many choices for later: {1} squares, not as few as {2}.",
        "나중에 둘 곳을 많이 남기세요. 적게는 {2}곳인데 {1}곳이 돼요.", "あとで打てる場所を多く残します。最少{2}か所が{1}か所に。";
    EXACT_WIN: "The best move wins by {1}, even if {0} plays perfectly.",
        "최선의 수를 두면 {0}이 완벽해도 {1}개 차이로 이겨요.", "最善の手なら、{0}が完ぺきでも{1}石差で勝ちです。";
    EXACT_DRAW: "The best move holds a draw, even if {0} plays perfectly.",
        "최선의 수를 두면 {0}이 완벽해도 비겨요.", "最善の手なら、{0}が完ぺきでも引き分けです。";
    EXACT_LOSS: "If {0} plays perfectly, the best that you can do is lose by {1}.",
        "{0}이 실수하지 않으면 {1}개 차이로 지는 것이 최선이에요.", "{0}がまちがえなければ、{1}石差の負けが最善です。";
    GIVES_CORNER: "It lets {0} take a corner.",
        "{0}에게 모서리를 내줘요.", "{0}に角を取られます。";
    LOSES_CORNER: "It soon costs this corner.",
        "곧 이 모서리를 잃게 돼요.", "やがてこの角を取られます。";
    BESIDE_CORNER: "A disc beside an empty corner helps {0} to reach it.",
        "빈 모서리 옆의 돌은 {0}의 디딤돌이 돼요.", "空いた角のとなりの石は、{0}の足がかりになります。";
    OPENS_MOVES: "It opens the ringed squares to {0}: {1} places to play, not {2}.",
        "동그라미 칸이 열려 {0}이 둘 곳이 {2}곳이 아니라 {1}곳이 돼요.", "丸のマスが開き、{0}の打てる場所が{2}か所でなく{1}か所に。";
    COSTS_DISCS: "With perfect play it ends {1} discs worse.",
        "최선으로 두어도 {1}개 손해예요.", "最善でも{1}石の損です。";
    ONLY_DRAWS: "It turns a win into a draw.",
        "이길 판이 무승부가 돼요.", "勝ちが引き分けになります。";
    NOW_LOSES: "With perfect play it loses by {1}.",
        "최선으로 두어도 {1}개 차이로 져요.", "最善でも{1}石差の負けです。";
    WORSE: "No simple reason, but this play should end about {1} discs worse.",
        "간단한 이유는 없지만 이 진행이면 {1}개쯤 손해예요.", "簡単な理由はありませんが、この進行で約{1}石の損です。";
    SCORES: "How many discs ahead each move should end.",
        "수마다 끝났을 때 몇 개 앞설지 보여 줘요.", "それぞれの手で、最後に何石リードしそうか。";
    TRAP: "You are Black. Tap here to trap a white disc between two of yours.",
        "내가 흑이에요. 여기를 눌러 백돌을 내 돌 사이에 끼우세요.", "あなたは黒。ここをタップして、白を黒ではさみます。";
    TRAP_BACK: "Trapped discs flip. White does it too. Trap one back!",
        "끼인 돌은 뒤집혀요. 백도 똑같이 해요. 다시 끼워 보세요!", "はさんだ石は返ります。白も同じ。はさみ返そう！";
    ALL_WAYS: "One disc can flip across, down and slantwise at once.",
        "가로, 세로, 대각선을 한 번에 뒤집을 수도 있어요.", "たて・よこ・ななめを一度に返せます。";
    TAKE_CORNER: "Corners are best: nothing can ever trap them.",
        "모서리가 최고예요. 절대 끼이지 않거든요.", "角がいちばん。けっしてはさまれません。";
    FILL: "When nobody can move, most discs wins. Finish it!",
        "둘 곳이 없어지면 돌이 많은 쪽이 이겨요. 끝내 보세요!", "打てなくなったら、多いほうが勝ち。しあげよう！";
}
