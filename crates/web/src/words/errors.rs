//! Why a link or a record cannot be read, in the player's language.

use hanpan_rules::record::{Fault, MAX_BYTES, MAX_NESTING, RecordError};
use hanpan_rules::{SizeError, mines, reversi, slide};

phrases! {
    TOO_LARGE: "The record is larger than {0} MB.", "기보가 {0}MB를 넘습니다.", "棋譜が{0}MBを超えています。";
    TOO_DEEP: "The variations are nested more than {0} deep.", "변화도가 {0}단계보다 깊습니다.", "変化の入れ子が{0}段を超えています。";
    EMPTY: "There is nothing to read.", "읽을 내용이 없습니다.", "読み込む内容がありません。";
    NOT_TEXT: "The file is neither text nor a game record.", "텍스트도 기보도 아닌 파일입니다.", "テキストでも棋譜でもないファイルです。";
    UNRECOGNISED: "“{0}” is not a record that Hanpan knows.", "“{0}”: 알 수 없는 기보 형식입니다.", "「{0}」は読み込める棋譜ではありません。";
    UNEXPECTED: "Line {0}: “{1}” cannot be read.", "{0}번째 줄: “{1}” 부분을 읽을 수 없습니다.", "{0}行目の「{1}」を読み取れません。";
    UNCLOSED: "The record is cut short: “{0}” is never closed.", "기보가 잘렸습니다. “{0}” 괄호가 닫히지 않았습니다.", "棋譜が途切れています。「{0}」が閉じていません。";
    LENGTH: "The file should have {0} bytes, but has {1}.", "{0}바이트여야 할 파일이 {1}바이트입니다.", "{0}バイトのはずのファイルが{1}バイトです。";
    OTHER_GAME: "The record is of another game: {0}.", "다른 게임의 기보입니다: {0}", "別のゲームの棋譜です: {0}";
    OTHER_SIZE: "A board of size {0} is not supported.", "크기가 {0}인 판은 지원하지 않습니다.", "サイズ{0}の盤には対応していません。";
    MOVE: "Move {0}, “{1}”: {2}", "{0}번째 수 “{1}”: {2}", "{0}手目「{1}」: {2}";
    MOVE_OFF_BOARD: "it is not on the board.", "판 밖입니다.", "盤の外です。";
    MOVE_TAKEN: "that place is taken.", "이미 돌이 있습니다.", "すでに石があります。";
    MOVE_TURNS_NOTHING: "it flips no disc.", "뒤집는 돌이 없습니다.", "返せる石がありません。";
    MOVE_GAME_OVER: "the game is already over.", "이미 끝난 대국입니다.", "すでに終局しています。";
    MOVE_OUT_OF_TURN: "it is the other side’s turn.", "상대 차례입니다.", "相手の手番です。";
    MOVE_NEEDLESS_PASS: "that side has a move, so it cannot pass.", "둘 곳이 있어 패스할 수 없습니다.", "打てる場所があるのでパスできません。";
    OFF_BOARD: "“{0}” in the set-up is not on the board.", "배치의 “{0}”: 판 밖입니다.", "配置の「{0}」は盤の外です。";
    REPEATED: "“{0}” is in the set-up twice.", "배치에 “{0}” 자리가 두 번 나옵니다.", "配置に「{0}」が2回あります。";
    LATE_SETUP: "{0} changes the board in mid-game.", "{0}: 대국 도중에 배치를 바꿉니다.", "{0} が対局の途中で盤面を変えています。";
    NO_TURN: "The 64 squares must be followed by the side to move, X or O.", "64칸 뒤에 둘 차례(X 또는 O)가 있어야 합니다.", "64マスの後に手番（X か O）が必要です。";
    NOT_A_SIDE: "“{0}” is not a side. Use B or W.", "“{0}”: 차례는 B 또는 W여야 합니다.", "「{0}」は手番ではありません。B か W にしてください。";
    RAGGED: "Row {0} has {1} cells, but the first has {2}.", "첫 줄은 {2}칸인데 {0}번째 줄은 {1}칸입니다.", "1行目は{2}マスですが、{0}行目は{1}マスです。";
    NOT_SQUARE: "{0} tiles make no square board. Give its rows or its size.", "조각 {0}개로는 정사각형이 되지 않습니다. 줄을 나누거나 크기를 적어 주세요.", "{0}個では正方形になりません。行を分けるかサイズを指定してください。";
    NOT_A_SQUARE_SYMBOL: "“{0}” is not a square of the board. Use X, O or -.", "“{0}”: 칸은 X, O, - 중 하나여야 합니다.", "「{0}」はマスを表しません。X、O、- を使ってください。";
    BOARD_LENGTH: "A board has 64 squares, not {0}.", "판은 64칸이어야 하는데 {0}칸입니다.", "盤は64マスですが、{0}マスあります。";
    BOTH_HAVE_FIVE: "Both sides have five in a row.", "흑과 백 모두 오목이 완성되어 있습니다.", "黒と白の両方に五連があります。";
    BAD_SIZE: "The size {0} will not work: each side must be from {1} to {2}.", "{0} 크기는 안 됩니다. 가로와 세로는 {1}~{2} 사이여야 합니다.", "サイズ{0}は使えません。たて・よこは{1}〜{2}にしてください。";
    NO_SAFE_CELL: "{0} {0:mine leaves/mines leave} no safe cell on {1}. The most is {2}.", "{1} 판에 지뢰가 {0}개면 안전한 칸이 없습니다. 최대 {2}개입니다.", "{1}に地雷{0}個では安全なマスがありません。最大{2}個です。";
    TILE_COUNT: "{0} needs {1} numbers with the gap, not {2}.", "{0} 판에는 빈칸까지 숫자 {1}개가 필요한데 {2}개입니다.", "{0}には空きを含めて{1}個の数が必要ですが、{2}個です。";
    NO_SUCH_TILE: "There is no tile {1} on {0}.", "{0} 판에는 {1}번 조각이 없습니다.", "{0}に{1}のピースはありません。";
    TILE_REPEATED: "Tile {0} appears twice.", "{0}번 조각이 두 번 나옵니다.", "{0}のピースが2回あります。";
}

pub(crate) fn explain(error: &RecordError) -> String {
    use RecordError as E;
    match error {
        E::TooLarge => TOO_LARGE.with(&[&(MAX_BYTES >> 20)]),
        E::TooDeep => TOO_DEEP.with(&[&MAX_NESTING]),
        E::Empty => EMPTY.to_string(),
        E::NotText => NOT_TEXT.to_string(),
        E::Unrecognised(text) => UNRECOGNISED.with(&[text]),
        E::Unexpected { line, text } => UNEXPECTED.with(&[line, text]),
        E::Unclosed(bracket) => UNCLOSED.with(&[bracket]),
        E::Length { expected, found } => LENGTH.with(&[expected, found]),
        E::OtherGame(game) => OTHER_GAME.with(&[game]),
        E::OtherSize(size) => OTHER_SIZE.with(&[size]),
        E::Move { number, name, fault } => MOVE.with(&[number, name, &explain_fault(*fault)]),
        E::OffBoard(name) => OFF_BOARD.with(&[name]),
        E::Repeated(name) => REPEATED.with(&[name]),
        E::LateSetup(property) => LATE_SETUP.with(&[property]),
        E::NoTurn => NO_TURN.to_string(),
        E::NotASide(side) => NOT_A_SIDE.with(&[side]),
        E::Ragged { row, found, expected } => RAGGED.with(&[row, found, expected]),
        E::NotSquare(tiles) => NOT_SQUARE.with(&[tiles]),
        E::Discs(reversi::BoardError::Symbol(symbol)) => NOT_A_SQUARE_SYMBOL.with(&[symbol]),
        E::Discs(reversi::BoardError::Length(length)) => BOARD_LENGTH.with(&[length]),
        E::Stones(_) => BOTH_HAVE_FIVE.to_string(),
        E::Mines(mines::SpecError::Size(SizeError { size, least, most }))
        | E::Tiles(slide::BoardError::Size(SizeError { size, least, most })) => {
            BAD_SIZE.with(&[size, least, most])
        }
        E::Mines(mines::SpecError::NoSafeCell { size, mines }) => {
            NO_SAFE_CELL.with(&[mines, size, &(size.cells() - 1)])
        }
        E::Tiles(slide::BoardError::Count(size, n)) => TILE_COUNT.with(&[size, &size.cells(), n]),
        E::Tiles(slide::BoardError::NoSuchTile(size, tile)) => NO_SUCH_TILE.with(&[size, tile]),
        E::Tiles(slide::BoardError::Repeated(tile)) => TILE_REPEATED.with(&[tile]),
    }
}

fn explain_fault(fault: Fault) -> crate::text::Phrase {
    match fault {
        Fault::OffBoard => MOVE_OFF_BOARD,
        Fault::Taken => MOVE_TAKEN,
        Fault::TurnsNothing => MOVE_TURNS_NOTHING,
        Fault::GameOver => MOVE_GAME_OVER,
        Fault::OutOfTurn => MOVE_OUT_OF_TURN,
        Fault::NeedlessPass => MOVE_NEEDLESS_PASS,
    }
}
