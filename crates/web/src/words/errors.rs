//! Why a link or a record cannot be read, in the player's language.

use crate::text::Phrase;
use hanpan_rules::record::RecordError;
use std::fmt::Display;

phrases! {
    TOO_LARGE: "The record is larger than {0} MB.", "기보가 {0}MB를 넘습니다.", "棋譜が{0}MBを超えています。";
    TOO_DEEP: "The variations are nested more than {0} deep.", "변화도가 {0}단계보다 깊습니다.", "変化の入れ子が{0}段を超えています。";
    TOO_MANY_LINES: "The record has more than {0} lines.", "기보가 {0}줄을 넘습니다.", "棋譜が{0}行を超えています。";
    TOO_MANY_GAMES: "The record has more than {0} games.", "대국이 {0}개를 넘습니다.", "棋譜が{0}局を超えています。";
    EMPTY: "There is nothing to read.", "읽을 내용이 없습니다.", "読み込む内容がありません。";
    NOT_TEXT: "The file is neither text nor a game record.", "텍스트도 기보도 아닌 파일입니다.", "テキストでも棋譜でもないファイルです。";
    UNRECOGNISED: "“{0}” is not a record that Hanpan knows.", "“{0}”: 알 수 없는 기보 형식입니다.", "「{0}」は読み込める棋譜ではありません。";
    UNEXPECTED: "Line {0}: “{1}” cannot be read.", "{0}번째 줄: “{1}” 부분을 읽을 수 없습니다.", "{0}行目の「{1}」を読み取れません。";
    UNCLOSED: "The record is cut short: “{0}” is never closed.", "기보가 잘렸습니다. “{0}” 괄호가 닫히지 않았습니다.", "棋譜が途切れています。「{0}」が閉じていません。";
    LENGTH: "The file should have {0} bytes, but has {1}.", "{0}바이트여야 할 파일이 {1}바이트입니다.", "{0}バイトのはずのファイルが{1}バイトです。";
    OTHER_GAME: "The record is of another game: {0}.", "다른 게임의 기보입니다: {0}", "別のゲームの棋譜です: {0}";
    OTHER_SIZE: "A board of size {0} is not supported.", "크기가 {0}인 판은 지원하지 않습니다.", "サイズ{0}の盤には対応していません。";
    MOVE_OFF_BOARD: "Move {0}, “{1}”: it is not on the board.", "{0}번째 수 “{1}”: 판 밖입니다.", "{0}手目「{1}」: 盤の外です。";
    MOVE_TAKEN: "Move {0}, “{1}”: that place is taken.", "{0}번째 수 “{1}”: 이미 돌이 있습니다.", "{0}手目「{1}」: すでに石があります。";
    MOVE_TURNS_NOTHING: "Move {0}, “{1}”: it flips no disc.", "{0}번째 수 “{1}”: 뒤집는 돌이 없습니다.", "{0}手目「{1}」: 返せる石がありません。";
    MOVE_AFTER_END: "Move {0}, “{1}”: the game is already over.", "{0}번째 수 “{1}”: 이미 끝난 대국입니다.", "{0}手目「{1}」: すでに終局しています。";
    MOVE_OUT_OF_TURN: "Move {0}, “{1}”: it is the other side’s turn.", "{0}번째 수 “{1}”: 상대 차례입니다.", "{0}手目「{1}」: 相手の手番です。";
    MOVE_NEEDLESS_PASS: "Move {0}, “{1}”: that side has a move, so it cannot pass.", "{0}번째 수 “{1}”: 둘 곳이 있어 패스할 수 없습니다.", "{0}手目「{1}」: 打てる場所があるのでパスできません。";
    MOVE_DOUBLE_THREE: "Move {0}, “{1}”: a double three is forbidden.", "{0}번째 수 “{1}”: 3-3 금수입니다.", "{0}手目「{1}」: 三三の禁手です。";
    MOVE_DOUBLE_FOUR: "Move {0}, “{1}”: a double four is forbidden.", "{0}번째 수 “{1}”: 4-4 금수입니다.", "{0}手目「{1}」: 四四の禁手です。";
    MOVE_OVERLINE: "Move {0}, “{1}”: six in a row is forbidden.", "{0}번째 수 “{1}”: 장목 금수입니다.", "{0}手目「{1}」: 長連の禁手です。";
    OFF_BOARD: "“{0}” in the set-up is not on the board.", "배치의 “{0}”: 판 밖입니다.", "配置の「{0}」は盤の外です。";
    REPEATED: "“{0}” is in the set-up twice.", "배치에 “{0}” 자리가 두 번 나옵니다.", "配置に「{0}」が2回あります。";
    LATE_SETUP: "{0} changes the board in mid-game.", "{0}: 대국 도중에 배치를 바꿉니다.", "{0} が対局の途中で盤面を変えています。";
    NO_TURN: "The 64 squares must be followed by the side to move, X or O.", "64칸 뒤에 둘 차례(X 또는 O)가 있어야 합니다.", "64マスの後に手番（X か O）が必要です。";
    NOT_A_SIDE: "“{0}” is not a side. Use B or W.", "“{0}”: 차례는 B 또는 W여야 합니다.", "「{0}」は手番ではありません。B か W にしてください。";
    RAGGED: "Row {0} has {1} cells, but the first has {2}.", "첫 줄은 {2}칸인데 {0}번째 줄은 {1}칸입니다.", "1行目は{2}マスですが、{0}行目は{1}マスです。";
    NOT_SQUARE: "{0} tiles make no square board. Give its rows or its size.", "조각 {0}개로는 정사각형이 되지 않습니다. 줄을 나누거나 크기를 적어 주세요.", "{0}個では正方形になりません。行を分けるかサイズを指定してください。";
    BOARD_SYMBOL: "“{0}” is not a square of the board. Use X, O or -.", "“{0}”: 칸은 X, O, - 중 하나여야 합니다.", "「{0}」はマスを表しません。X、O、- を使ってください。";
    BOARD_LENGTH: "A board has 64 squares, not {0}.", "판은 64칸이어야 하는데 {0}칸입니다.", "盤は64マスですが、{0}マスあります。";
    BOTH_HAVE_FIVE: "Both sides have five in a row.", "흑과 백 모두 오목이 완성되어 있습니다.", "黒と白の両方に五連があります。";
    SIZE: "The size {0} will not work: each side must be from {1} to {2}.", "{0} 크기는 안 됩니다. 가로와 세로는 {1}~{2} 사이여야 합니다.", "サイズ{0}は使えません。たて・よこは{1}〜{2}にしてください。";
    NO_SAFE_CELL: "{0} {0:mine leaves/mines leave} no safe cell on {1}. The most is {2}.", "{1} 판에 지뢰가 {0}개면 안전한 칸이 없습니다. 최대 {2}개입니다.", "{1}に地雷{0}個では安全なマスがありません。最大{2}個です。";
    TILE_COUNT: "{0} needs {1} numbers with the gap, not {2}.", "{0} 판에는 빈칸까지 숫자 {1}개가 필요한데 {2}개입니다.", "{0}には空きを含めて{1}個の数が必要ですが、{2}個です。";
    NO_SUCH_TILE: "There is no tile {1} on {0}.", "{0} 판에는 {1}번 조각이 없습니다.", "{0}に{1}のピースはありません。";
    TILE_REPEATED: "Tile {0} appears twice.", "{0}번 조각이 두 번 나옵니다.", "{0}のピースが2回あります。";
}

/// By the names of `RecordError::cause`.
const CAUSES: &[(&str, Phrase)] = &[
    ("too_large", TOO_LARGE),
    ("too_deep", TOO_DEEP),
    ("too_many_lines", TOO_MANY_LINES),
    ("too_many_games", TOO_MANY_GAMES),
    ("empty", EMPTY),
    ("not_text", NOT_TEXT),
    ("unrecognised", UNRECOGNISED),
    ("unexpected", UNEXPECTED),
    ("unclosed", UNCLOSED),
    ("length", LENGTH),
    ("other_game", OTHER_GAME),
    ("other_size", OTHER_SIZE),
    ("move_off_board", MOVE_OFF_BOARD),
    ("move_taken", MOVE_TAKEN),
    ("move_turns_nothing", MOVE_TURNS_NOTHING),
    ("move_after_end", MOVE_AFTER_END),
    ("move_out_of_turn", MOVE_OUT_OF_TURN),
    ("move_needless_pass", MOVE_NEEDLESS_PASS),
    ("move_double_three", MOVE_DOUBLE_THREE),
    ("move_double_four", MOVE_DOUBLE_FOUR),
    ("move_overline", MOVE_OVERLINE),
    ("off_board", OFF_BOARD),
    ("repeated", REPEATED),
    ("late_setup", LATE_SETUP),
    ("no_turn", NO_TURN),
    ("not_a_side", NOT_A_SIDE),
    ("ragged", RAGGED),
    ("not_square", NOT_SQUARE),
    ("board_symbol", BOARD_SYMBOL),
    ("board_length", BOARD_LENGTH),
    ("both_have_five", BOTH_HAVE_FIVE),
    ("size", SIZE),
    ("no_safe_cell", NO_SAFE_CELL),
    ("tile_count", TILE_COUNT),
    ("no_such_tile", NO_SUCH_TILE),
    ("tile_repeated", TILE_REPEATED),
];

pub(crate) fn explain(error: &RecordError) -> String {
    let (cause, values) = error.cause();
    explain_cause(cause, &values).unwrap_or_else(|| cause.to_owned())
}

pub(crate) fn explain_cause(cause: &str, values: &[String]) -> Option<String> {
    let (_, phrase) = CAUSES.iter().find(|(name, _)| *name == cause)?;
    Some(phrase.with(&values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_cause_that_the_rules_name_has_words() {
        let source = include_str!("../../../rules/src/record/error.rs");
        let named =
            source[source.find("impl RecordError").unwrap()..].split('"').skip(1).step_by(2);
        assert_eq!(named.clone().count(), super::CAUSES.len());
        for name in named {
            assert!(super::CAUSES.iter().any(|(known, _)| *known == name), "{name}");
        }
    }
}
