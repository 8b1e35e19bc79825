//! What reversi and omok share: two sides, their words, their options and their links.

pub(crate) mod paint;
mod players;
mod seats;

pub(crate) use players::{LEVELS, MOST_HANDICAP, Players, Streak, level_key, level_name};
pub(crate) use seats::Seats;

use crate::game::Face;
use crate::params::Params;
use crate::settings::Switch;
use crate::text::Phrase;

use crate::words;
use hanpan_rules::Color;

phrases! {
    BLACK: "Black", "흑", "黒";
    WHITE: "White", "백", "白";
    BLACK_PIECE: "black", "흑돌", "黒石";
    WHITE_PIECE: "white", "백돌", "白石";
    EMPTY: "empty", "빈 자리", "空き";
    TO_MOVE: "{0} to move.", "{0} 차례입니다.", "{0}の番です。";
    SCORE: "Black {0}, White {1}.", "흑 {0}, 백 {1}.", "黒{0}、白{1}。";
    WINS: "{0} wins!", "{0} 승리!", "{0}の勝ち！";
    DRAW: "It’s a draw", "무승부", "引き分け";
    TWO_PLAYERS: "two players", "둘이서", "ふたりで";
    FACING: "Face to face", "마주 보고", "向かい合わせ";
    KEY_WALK: "Move over the board", "판 위에서 이동", "盤上を移動";
    KEY_PLAY: "Play there", "그 자리에 두기", "そこに打つ";
}

/// Where a first visit starts.
pub(crate) const GENTLE_LEVEL: u8 = 1;

/// Turns White's status round, for a player across the table.
pub(crate) const FACE_TO_FACE: Switch =
    Switch { key: "face-to-face", label: FACING, default: false };

pub(crate) const KEYS: &[(&str, Phrase)] =
    &[("← ↑ ↓ →", KEY_WALK), ("Enter, Space", KEY_PLAY), ("Z", words::UNDO), ("Y", words::REDO)];

pub(crate) fn name(color: Color) -> Phrase {
    [BLACK, WHITE][color as usize]
}

/// The `data-state` of a place that holds this, and the words for it.
pub(crate) fn describe(piece: Option<Color>) -> (String, String) {
    let words = piece.map_or(EMPTY, |color| [BLACK_PIECE, WHITE_PIECE][color as usize]);
    (piece.map_or("empty", Color::name).to_owned(), words.to_string())
}

/// The face of an empty place is 0, and those of the two sides follow.
pub(crate) fn face(piece: Option<Color>) -> Face {
    piece.map_or(0, |color| 1 + color as Face)
}

pub(crate) fn piece(face: Face) -> Option<Color> {
    Color::BOTH.get(usize::from(face).checked_sub(1)?).copied()
}

pub(crate) fn variant_name(params: &Params) -> String {
    let Ok(players) = Players::read(params) else { return String::new() };
    let mut parts = vec![match players.level {
        Some(level) => words::LEVEL_NAMED.with(&[&level, &level_name(level)]),
        None => TWO_PLAYERS.to_string(),
    }];
    parts.extend(players.level.map(|_| words::YOU_ARE.with(&[&name(players.side)])));
    parts.extend(
        (players.handicap > 0).then(|| format!("{} {}", words::HANDICAP, players.handicap)),
    );
    parts.extend(players.balanced.then(|| words::BALANCED.to_string()));
    crate::text::join(&parts, " · ")
}

/// A link's game is for two, whoever played it here. Saying so also keeps the link from being bare.
pub(crate) fn shared(params: Params) -> Params {
    if params.is_empty() { params.with("vs", &"human") } else { params }
}

/// A link's `turn` or `as`.
pub(crate) fn read_side(params: &Params, name: &str) -> Result<Option<Color>, String> {
    params.read(name, "black, white", |side| Color::BOTH.into_iter().find(|c| c.name() == side))
}
