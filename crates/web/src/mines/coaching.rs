//! Minesweeper's reasons in words, and its lesson.

use crate::coach::{Coaching, Mark, Step};

pub(super) const COACHING: Coaching = Coaching {
    reasons: &[
        ("first", FIRST),
        ("satisfied", SATISFIED),
        ("satisfied_by_wall", SATISFIED_BY_WALL),
        ("needs_all", NEEDS_ALL),
        ("wall", WALL),
        ("overlap_safe", OVERLAP_SAFE),
        ("overlap_mine", OVERLAP_MINE),
        ("overlap_both", OVERLAP_BOTH),
        ("one_two_one", ONE_TWO_ONE),
        ("count_none", COUNT_NONE),
        ("count_all", COUNT_ALL),
        ("count_safe", COUNT_SAFE),
        ("count_mine", COUNT_MINE),
        ("cases_safe", CASES_SAFE),
        ("cases_mine", CASES_MINE),
        ("wrong_flag", WRONG_FLAG),
        ("guess", GUESS),
        ("rough_guess", ROUGH_GUESS),
        ("needless_guess", NEEDLESS_GUESS),
        ("risky", RISKY),
        ("was_right", WAS_RIGHT),
        ("unproven", UNPROVEN),
    ],
    verbs: &[
        ("move.open", DIG, Mark::Tap),
        ("move.flag", FLAG, Mark::Flag),
        ("move.unflag", UNFLAG, Mark::Tap),
    ],
    scores: SCORES,
    scores_are_leads: false,
    lesson: &[
        Step::new("size=5x4&layout=ACAI", 0, "o0", START),
        Step { link: "", tap: (13, Mark::Flag), look: &[7], moves: "m13", words: COUNT },
        Step { look: &[9], ..Step::new("", 14, "o14", SAFE) },
        Step { look: &[12], ..Step::new("", 18, "o18", CLEAR) },
    ],
    daily: Some([
        "size=9x9&mines=12&first=4,4",
        "size=12x12&mines=25&first=6,6",
        "size=14x14&mines=40&first=7,7",
    ]),
};

phrases! {
    FIRST: "The first dig is always safe. Start anywhere.",
        "처음 파는 칸은 언제나 안전해요. 어디서든 시작하세요.", "最初のマスはいつも安全。どこからでもどうぞ。";
    SATISFIED: "This {1} already has all its mines, so its other cells are safe.",
        "이 {1}의 지뢰는 다 찾았으니 둘레의 나머지 칸은 안전해요.", "この{1}の地雷はそろっているので、まわりの残りは安全です。";
    SATISFIED_BY_WALL: "The cave’s walls are mines. With them this {1} has all of its own, so the rest is safe.",
        "동굴 벽은 지뢰예요. 그러면 이 {1}의 지뢰가 다 차니 나머지는 안전해요.", "洞窟の壁は地雷です。それでこの{1}はそろうので、残りは安全です。";
    NEEDS_ALL: "This {1} touches just {1} covered {1:cell/cells}, so {1:that is a mine/all are mines}.",
        "이 {1} 둘레의 닫힌 칸이 딱 {1}개라서 모두 지뢰예요.", "この{1}のまわりの閉じたマスはちょうど{1}個なので、地雷です。";
    WALL: "Safe ground here would have opened with the cave, so this wall is a mine.",
        "안전한 땅이었다면 동굴과 함께 열렸을 테니 이 벽은 지뢰예요.", "安全なら洞窟といっしょに開くはず。この壁は地雷です。";
    OVERLAP_SAFE: "The dotted cells must hold the {2}’s last {3:mine/mines}. Then the {1} near it is full too, so its ticks are safe.",
        "{2}의 남은 지뢰 {3}개는 점 칸에 있어요. 그걸로 옆의 {1}도 다 차니 체크한 칸은 안전해요.", "{2}の残りの地雷{3}個は点のマスにあります。それでとなりの{1}もそろうので、チェックは安全です。";
    OVERLAP_MINE: "The {1} lets only {3} {3:mine/mines} into the dotted cells, so the {2} needs its crossed cells too.",
        "{1} 때문에 점 칸에는 지뢰가 {3}개뿐이에요. 그래서 {2}에는 가위표 칸도 필요해요.", "{1}があるので点のマスの地雷は{3}個まで。{2}には×のマスも必要です。";
    OVERLAP_BOTH: "The {2} needs its crosses, and {3} more in the dotted cells. That fills the {1}, so its ticks are safe.",
        "{2}에는 가위표 칸과 점 칸의 지뢰 {3}개가 필요해요. 그걸로 {1}도 다 차니 체크한 칸은 안전해요.", "{2}には×と、点のマスの地雷{3}個が必要です。それで{1}もそろうので、チェックは安全です。";
    ONE_TWO_ONE: "A 1-2-1. The {1} lets only one mine into the dotted cells, so the {2} needs the crossed cell too.",
        "1-2-1이에요. {1} 때문에 점 칸의 지뢰는 하나뿐이라 {2}에는 가위표 칸도 필요해요.", "1-2-1の形。{1}があるので点のマスの地雷は1個まで。{2}には×も必要です。";
    COUNT_NONE: "Every mine has been found, so all the rest is safe.",
        "지뢰를 모두 찾았으니 나머지는 다 안전해요.", "地雷はすべて見つかったので、残りは安全です。";
    COUNT_ALL: "There are just as many cells left as mines: {1}. They are all mines.",
        "남은 칸과 남은 지뢰가 똑같이 {1}개라서 모두 지뢰예요.", "残りのマスも地雷も{1}個。すべて地雷です。";
    COUNT_SAFE: "Count the mines: {1} left. With one on the tick, that many could not fit the ringed numbers.",
        "남은 지뢰는 {1}개예요. 체크한 칸에 있다면 동그라미 숫자와 개수가 맞지 않아요.", "地雷は残り{1}個。チェックのマスにあると、丸の数字と数が合いません。";
    COUNT_MINE: "Count the mines: {1} left. That many fit the ringed numbers only if one is on the cross.",
        "남은 지뢰는 {1}개예요. 가위표 칸이 지뢰여야만 동그라미 숫자와 개수가 맞아요.", "地雷は残り{1}個。×が地雷でないと、丸の数字と数が合いません。";
    CASES_SAFE: "Imagine a mine on the tick: these {1} numbers could not all be right. So it is safe.",
        "체크한 칸이 지뢰라고 해 보세요. 이 숫자 {1}개를 다 맞출 수 없으니 안전해요.", "チェックが地雷だとすると、この{1}個の数字が合いません。だから安全です。";
    CASES_MINE: "Imagine that the cross is safe: these {1} numbers could not all be right. So it is a mine.",
        "가위표 칸이 안전하다고 해 보세요. 이 숫자 {1}개를 다 맞출 수 없으니 지뢰예요.", "×が安全だとすると、この{1}個の数字が合いません。だから地雷です。";
    WRONG_FLAG: "The flag under the tick is wrong. With a mine there, the ringed numbers would not add up.",
        "체크 밑의 깃발은 틀렸어요. 거기가 지뢰면 동그라미 숫자가 맞지 않아요.", "チェックの下の旗はまちがいです。そこが地雷だと丸の数字が合いません。";
    GUESS: "Nothing is certain, so you must guess. A good try here is a mine {1}% of the time.",
        "확실한 칸이 없어 찍어야 해요. 해 볼 만한 칸의 지뢰 확률은 {1}%예요.", "確実なマスがなく、運任せです。よい候補の地雷の確率は{1}%。";
    ROUGH_GUESS: "I found nothing certain. This guess is a mine very roughly {1}% of the time.",
        "확실한 칸을 찾지 못했어요. 이 칸의 지뢰 확률은 어림잡아 {1}%예요.", "確実なマスが見つかりません。ここの地雷の確率はおよそ{1}%。";
    NEEDLESS_GUESS: "That is a guess, a mine {1}% of the time, and another cell is safe.",
        "안전한 칸이 있는데 위험 {1}%인 칸을 찍었어요.", "安全なマスがあるのに、危険{1}%の運任せです。";
    RISKY: "That guess is a mine {1}% of the time, and there is a safer one.",
        "위험이 {1}%예요. 더 안전한 칸이 있어요.", "危険は{1}%。もっと安全なマスがあります。";
    WAS_RIGHT: "That flag was on a mine.", "그 깃발은 지뢰에 제대로 꽂혀 있었어요.", "その旗は正しく地雷の上でした。";
    UNPROVEN: "The numbers do not settle that cell: it is a mine {1}% of the time.",
        "숫자만으로는 알 수 없는 칸이에요. 지뢰 확률은 {1}%예요.", "数字では決まらないマスです。地雷の確率は{1}%。";
    DIG: "Dig here.",
        "여기를 파세요.", "ここを掘ります。";
    FLAG: "Flag this.",
        "여기에 깃발을 꽂으세요.", "ここに旗を。";
    UNFLAG: "Take this flag off.",
        "이 깃발을 뽑으세요.", "この旗を外します。";
    SCORES: "Each cell’s chance of a mine, in per cent.",
        "칸마다 지뢰가 있을 확률(%)이에요.", "各マスに地雷がある確率（%）。";
    START: "Mines hide under some covers. Tap here to dig.",
        "덮개 밑 어딘가에 지뢰가 숨어 있어요. 여기를 눌러 파 보세요.", "どこかに地雷がかくれています。ここをタップして掘ろう。";
    COUNT: "A 1 touches one mine. This 1 has only one cover left: the mine! Hold it to flag it.",
        "1 둘레에는 지뢰가 하나 있어요. 남은 덮개가 하나니 그게 지뢰! 길게 눌러 깃발을 꽂으세요.", "1のまわりには地雷が1個。残りは1マスなので、それが地雷！長押しで旗を。";
    SAFE: "This 1 has its mine already, so its other cover is safe. Dig it.",
        "이 1의 지뢰는 이미 찾았으니 다른 덮개는 안전해요. 파 보세요.", "この1の地雷はもう見つけたので、もう1マスは安全。掘ろう。";
    CLEAR: "The same goes for this 1. Dig every safe cell to win!",
        "이 1도 마찬가지예요. 안전한 칸을 다 파면 이겨요!", "この1も同じ。安全なマスを全部掘れば勝ち！";
}
