//! The sliding puzzle's reasons in words, and its lesson.

use crate::coach::{Coaching, Mark, Step};

pub(super) const COACHING: Coaching = Coaching {
    reasons: &[
        ("tile", TILE),
        ("row_end", ROW_END),
        ("column", COLUMN),
        ("finish", FINISH),
        ("detour", DETOUR),
        ("spoils", SPOILS),
    ],
    verbs: &[("move", SLIDE, Mark::Tap)],
    scores: SCORES,
    scores_are_leads: false,
    lesson: &[
        Step::new("tiles=2,0,3,1,5,6,4,7,8", 0, "R", PUSH),
        Step::new("", 3, "U", ORDER),
        Step::new("", 6, "U", NEXT_ROW),
        Step::new("", 8, "8", RUN),
    ],
    daily: Some(["size=3x3", "size=4x3", "size=4x4"]),
};

phrases! {
    TILE: "Go a row at a time. Bring the {2} to the green frame: {1} {1:move/moves}.",
        "한 줄씩 맞춰요. {2}번을 초록 테두리로: {1}번 이동.", "1段ずつそろえます。{2}を緑のわくへ：{1}手。";
    ROW_END: "Line up {2} and {3}, and turn them into the row together: {1} {1:move/moves}.",
        "{2}번과 {3}번을 붙여서 함께 줄 끝에 넣으세요: {1}번 이동.", "{2}と{3}をつなげて、いっしょに段の端へ：{1}手。";
    COLUMN: "Do the last two rows by columns. Bring {2} and {3} in together: {1} {1:move/moves}.",
        "마지막 두 줄은 세로로 맞춰요. {2}번과 {3}번을 함께: {1}번 이동.", "最後の2段はたてにそろえます。{2}と{3}をいっしょに：{1}手。";
    FINISH: "Nearly there! These tiles are home in {1} {1:move/moves}.",
        "거의 다 됐어요! {1}번만 움직이면 완성이에요.", "あと少し！{1}手で完成です。";
    DETOUR: "It makes the way to the next goal {1} moves longer.",
        "다음 목표까지 {1}번을 더 움직여야 해요.", "次の目標まで{1}手の遠回りです。";
    SPOILS: "It moves a tile that was already done.",
        "이미 맞춘 조각을 움직여요.", "もうそろったピースをくずします。";
    SLIDE: "Slide this tile.",
        "이 조각을 미세요.", "このピースを動かします。";
    SCORES: "The fewest moves that I find to finish, starting with each tile.",
        "조각마다, 그것부터 밀 때 찾은 가장 적은 이동 수예요.", "各ピースから始めたときの、見つけた最少の手数。";
    PUSH: "Tap a tile beside the gap, and it slides.",
        "빈칸 옆의 조각을 누르면 미끄러져요.", "空きのとなりのピースをタップすると動きます。";
    ORDER: "Put the numbers in order. The 1 goes at the top left.",
        "숫자를 순서대로 맞춰요. 1은 왼쪽 위예요.", "数字を順に並べます。1は左上です。";
    NEXT_ROW: "The top row is done. Now the next one: slide the 4 up.",
        "윗줄은 끝! 이제 다음 줄이에요. 4를 올리세요.", "上の段ができました。次は4を上へ。";
    RUN: "Tap further along, and the whole row slides. Finish it!",
        "멀리 있는 조각을 누르면 한꺼번에 움직여요. 완성해 보세요!", "遠くをタップすると、まとめて動きます。完成させよう！";
}
