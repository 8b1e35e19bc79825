//! Records as people really paste and save them.

use crate::known_answers;
use hanpan_rules::record::{MAX_BYTES, MAX_GAMES, MAX_LINES, RecordError, Source};
use hanpan_rules::{Color, mines, omok, reversi, slide};
use proptest::prelude::*;

/// What each game of a source reads as, in its clean form.
fn read(game: &str, bytes: &[u8]) -> Result<Vec<String>, RecordError> {
    let source = Source::new(bytes)?;
    match game {
        "reversi" => {
            let drafts = reversi::read(&source)?;
            drafts.iter().map(|draft| Ok(reversi::Game::replay(draft)?.to_text())).collect()
        }
        "omok" => {
            let drafts = omok::read(&source)?;
            drafts
                .iter()
                .map(|draft| Ok(omok::Game::replay(draft, omok::Rule::Freestyle)?.move_string()))
                .collect()
        }
        "mines" => Ok(vec![mines::read(&source)?.0.rows().join("/")]),
        _ => Ok(vec![slide::read(&source)?.0.to_string()]),
    }
}

/// The same text as various editors and keyboards would save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let wide =
        |c| if matches!(c, '!'..='~') { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        text.to_uppercase().into(),
        marked.clone().into(),
        format!("\n{text}\n\n").replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("Friday game, round 3\n\n{text}").into(),
        format!("금요일 대국\n{text}").into(),
        text.chars().map(wide).collect::<String>().replace(' ', "\u{3000}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ]
}

fn assert_all_read_as(game: &str, clean: &str, forms: &[&str]) {
    for form in forms {
        for (index, bytes) in savings(form).iter().enumerate() {
            assert_eq!(read(game, bytes), Ok(vec![clean.to_owned()]), "saving {index} of {form:?}");
        }
    }
}

fn assert_refused(game: &str, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let message = read(game, text.as_bytes()).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

const START_ROWS: &str =
    "--------\n--------\n--------\n---OX---\n---XO---\n--------\n--------\n--------";

#[test]
fn reversi_moves_read_in_every_form() {
    let ggf_board = START_ROWS.replace('X', "*");
    assert_all_read_as(
        "reversi",
        "d3c3b3b2f5a3a1c1e3",
        &[
            "d3c3b3b2f5a3a1c1e3",
            "D3c3B3b2F5a3A1c1pae3",
            "d3, c3, b3, b2, f5, a3, a1, c1, pass, e3",
            "d3-c3-b3-b2-f5-a3-a1-c1-e3",
            "d3 -- c3 -- b3 -- b2 -- f5 -- a3 -- a1 -- c1 -- e3",
            "d3→c3→b3→b2→f5→a3→a1→c1→e3",
            "1) d3 c3\n2) b3 b2\n3) f5 a3\n4) a1 c1\n5) -- e3\nBlack resigned.",
            "Moves: d3c3b3b2f5a3a1c1e3",
            "No;Black;White\n1;d3;c3\n2;b3;b2\n3;f5;a3\n4;a1;c1\n5;ps;e3",
            "[Event \"A1 cup\"]\n[Result \"6-7\"]\n\n1. d3 {not f5} c3 (1... e3 (1... c5)) 2. b3 b2 {two\nlines}\n3. f5 a3 4. a1 c1 5. e3 6-7",
            "(;GM[2]SZ[8]C[a \\] and (;];B[dc];W[cc](;B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])(;B[c4]))",
            "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])",
            &format!(
                "(;GM[Othello]TY[8]BO[8\n{ggf_board}\n*]B[d3/-1.5/2]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)"
            ),
            &format!("{START_ROWS}\nX\nd3c3b3b2f5a3a1c1e3"),
        ],
    );
}

#[test]
fn reversi_boards_read_in_every_form() {
    let rows = START_ROWS.replacen("--------", "X------O", 1);
    let board = rows.replace('\n', "");
    let spaced =
        |(index, row): (usize, &str)| format!("{}{} {0}\n", index + 1, row.replace("", " "));
    let diagram: String = rows.lines().enumerate().map(spaced).collect();
    assert_all_read_as(
        "reversi",
        &format!("{board} O\n"),
        &[
            &format!("{board} O"),
            &format!("{board}O"),
            &format!("{board} O; D3:+2; C4:-10;"),
            &format!("{} w", board.replace('X', "b").replace('O', "w").replace('-', ".")),
            &format!("{rows}\nWhite to move"),
            &format!("{} O", rows.replace('\n', "/")),
            &format!("  A B C D E F G H\n{diagram}  A B C D E F G H\nO to move"),
        ],
    );
}

#[test]
fn a_slip_in_a_reversi_record_is_named() {
    let board = START_ROWS.replace('\n', "");
    assert_refused(
        "reversi",
        &[
            ("", "empty"),
            ("hello there", "\"hello there\""),
            ("f5d6a1", "move 3, \"a1\": it turns no disc"),
            ("f5d6j9", "\"j9\": it is not on the board"),
            ("f5 d6 c", "\"c\""),
            ("f5\nd6 oops c3", "line 2: \"oops\""),
            ("f5 pass f4", "cannot pass"),
            ("e6f4e3f6g5d6e7f5c5a1", "already over"),
            ("f5 {never closed", "\"{\""),
            ("(;GM[2];B[f5];B[d6])", "other side's turn"),
            ("(;GM[2];B[f5];W[d6", "\"[\""),
            ("(;GM[2];B[f5];AB[a1])", "AB[a1]"),
            ("(;GM[Othello]TY[10];)", "10"),
            ("(;GM[Othello]TY[8a];)", "TY[8a]"),
            ("(;GM[1];B[aa])", "GM[1]"),
            (&board, "side to move"),
            (&format!("{} X", &board[2..]), "not 62"),
            (&format!("{} X", board.replacen('-', "z", 1)), "\"z\""),
        ],
    );
}

#[test]
fn a_file_of_several_games_offers_each() {
    for text in [
        "f5d6c3\nf5f6e6",
        "[Event \"a\"]\nf5 d6 c3\n[Event \"b\"]\nf5 f6 e6",
        "1 (;GM[2];B[f5];W[d6];B[c3])\n1 (;GM[2];B[f5];W[f6];B[e6])",
    ] {
        assert_eq!(read("reversi", text.as_bytes()).unwrap(), ["f5d6c3", "f5f6e6"]);
    }
}

#[test]
fn names_comments_and_variations_are_not_dropped() {
    let text = "Club night\n(;GM[4]PB[<b>ユーザー</b>];B[hh]C[Good!](;W[aa])(;W[bb])(;W[cc]))";
    let draft = &omok::read(&Source::new(text.as_bytes()).unwrap()).unwrap()[0];
    let notes: Vec<&str> = draft.notes.iter().map(|note| note.text.as_str()).collect();
    assert_eq!((notes, draft.variations), (vec!["Club night", "<b>ユーザー</b>", "Good!"], 2));
}

fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    for moves in games {
        bytes.extend([1, 0, 2, 0, 3, 0, 33, 33].iter().chain(*moves));
        bytes.resize(bytes.len() + 60 - moves.len(), 0);
    }
    bytes
}

#[test]
fn wthor_is_read_whole_or_refused() {
    let file = wthor(&[&[56, 64], &[34]]);
    assert_eq!(read("reversi", &file).unwrap(), ["f5d6", "d3"]);
    assert_eq!(
        read("reversi", &file[..100]),
        Err(RecordError::Length { expected: 152, found: 100 })
    );
    assert!(read("reversi", &wthor(&[&[56, 0, 64]])).unwrap_err().to_string().contains("move 2"));
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_federations_files_are_read() {
    for (name, games) in [
        ("reversi/WTH_1977.wtb", 12),
        ("reversi/fforum-1-19.obf", 19),
        ("reversi/xot_openings.txt", 540),
    ] {
        let bytes = known_answers::bytes(name);
        assert_eq!(read("reversi", &bytes).unwrap().len(), games, "{name}");
    }
}

#[test]
fn omok_reads_in_every_form() {
    assert_all_read_as(
        "omok",
        "h8i10a15",
        &[
            "h8i10a15",
            "1.h8 2.i10 3.a15",
            "Black: h8\nWhite: i10\nBlack: a15",
            "(;GM[4]FF[4]SZ[15];B[hh];W[if];B[aa])",
            "(;GM[1]SZ[15]\n;B[hh]\n;W[if]\n;B[aa])",
            "Piskvorky 15x15, 11:11, 0\n8,8,250\n9,6,0\n1,1,31\none.exe\ntwo.exe\n-1\n1,0",
        ],
    );
    assert_refused(
        "omok",
        &[
            ("h8i9h8", "\"h8\": that place is taken"),
            ("hh i9 j10\nk11", "\"hh\""),
            ("8h\ni9", "\"h\""),
            ("h8 p1", "\"p1\""),
            ("(;GM[4]SZ[19];B[jj])", "19"),
            ("(;GM[4];B[ss])", "\"ss\""),
            ("(;GM[4]AB[aa]AW[aa])", "twice"),
            ("(;GM[4]AB[aa:ae]AW[ca:ce])", "both sides"),
            ("Piskvorky 20x20, 11:11, 0\n8,8,0", "20x20"),
            ("Piskvorky 15x15, 11:11, 0\n8,16,0", "8,16"),
            ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n1,1,0", "line 3"),
        ],
    );
}

#[test]
fn minefields_read_in_every_form() {
    let forms =
        ["*../..*", "*..\n..*", "* . .\n\n. . *", "*,.,.\n.,.,*\n,,", "3x2x2\n\"*..\"\n\"..*\""];
    assert_all_read_as("mines", "*../..*", &forms);
    assert_eq!(read("mines", &[3, 2, 0, 2, 0, 0, 2, 1]).unwrap(), ["*../..*"]);
    assert_refused(
        "mines",
        &[
            ("*..\n.*", "row 2"),
            ("*..\n.o.", "\"o\""),
            ("*..\nxyz\n...", "line 2"),
            ("**", "no safe cell"),
        ],
    );
    for (bytes, cause) in [
        (&[3, 2, 0, 1, 3, 0][..], "3,0"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], "twice"),
        (&[3, 2, 0, 2, 1], "8 bytes"),
    ] {
        assert!(read("mines", bytes).unwrap_err().to_string().contains(cause), "{bytes:?}");
    }
}

#[test]
fn puzzles_read_in_every_form() {
    assert_all_read_as(
        "slide",
        "1 2 3/4 0 5/7 8 6",
        &[
            "1 2 3/4 0 5/7 8 6",
            "1 2 3\n4 _ 5\n7 8 6",
            "1,2,3,4,0,5,7,8,6",
            "1-2-3-4-9-5-7-8-6",
            "[[1, 2, 3], [4, 0, 5], [7, 8, 6]]",
            "1,2,3;4,0,5;7,8,6",
            "1;2;3\n4;;5\n7;8;6",
            "Scramble: 1 2 3/4 0 5/7 8 6",
            "3x3\n1\t2\t3\n4\t0\t5\n7\t8\t6",
        ],
    );
    assert_refused(
        "slide",
        &[
            ("1 2 3/4 5 5/7 8 0", "tile 5"),
            ("1 2 3/4 0", "row 2"),
            ("1 2 3 4 5 0", "6 tiles"),
            ("1 e 3\n4 5 0", "\"e\""),
            ("1 2/7 0", "tile 7"),
            ("NaN,2,3\n4,0,5\n7,8,6", "\"nan\""),
        ],
    );
}

#[test]
fn input_past_the_limits_is_refused() {
    assert_eq!(read("omok", &vec![b' '; MAX_BYTES + 1]), Err(RecordError::TooLarge));
    assert_eq!(read("slide", &vec![b'\n'; MAX_LINES + 1]), Err(RecordError::TooManyLines));
    for game in ["(;)", "f5\n", "[Event \"\"]\nf5\n", &format!("{:X<65}\n", "")] {
        let file = game.repeat(MAX_GAMES + 1);
        assert_eq!(read("reversi", file.as_bytes()), Err(RecordError::TooManyGames), "{game}");
    }
    for opening in ["(;", "("] {
        assert_eq!(read("reversi", opening.repeat(100_000).as_bytes()), Err(RecordError::TooDeep));
    }
    assert_eq!(read("slide", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(RecordError::NotText));
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn whatever_is_read_reads_the_same_from_its_clean_form(
        text in r"(\(;|GM\[2\]|[ABW]|[\]\[(){};:/,\n .*_-]|f5|d6|h8|pa|[0-3]|é|패스|…|［|XO-{62}|Piskvorky 15x15|word){0,14}"
    ) {
        for game in ["reversi", "omok", "mines", "slide"] {
            for clean in read(game, text.as_bytes()).into_iter().flatten().filter(|c| !c.is_empty()) {
                prop_assert_eq!(read(game, clean.as_bytes()), Ok(vec![clean.clone()]));
            }
        }
    }
}

#[test]
fn what_is_written_reads_back_as_the_same_game() {
    fn source(text: &str) -> Source<'_> {
        Source::new(text.as_bytes()).unwrap()
    }
    let must_pass = reversi::Setup::from_board(&format!("{:-<64}", "OX"), Color::Black).unwrap();
    for (start, moves) in [(reversi::Setup::START, "d3c3b3b2f5a3a1c1e3"), (must_pass, "c1")] {
        let game = reversi::Game::from_transcript(start, moves).unwrap();
        for text in [game.to_text(), game.to_pgn(), game.to_ggf(), game.to_sgf()] {
            let drafts = reversi::read(&source(&text)).unwrap();
            assert_eq!(reversi::Game::replay(&drafts[0]).as_ref(), Ok(&game), "{text}");
        }
    }
    let plain =
        omok::Game::from_move_string(omok::Setup::EMPTY, "h8a1o15", omok::Rule::Renju).unwrap();
    let mut setup = omok::Setup::EMPTY;
    setup.add_stones("b2c3", Color::White).unwrap();
    setup.turn = Color::White;
    let set_up = omok::Game::from_move_string(setup, "h8", omok::Rule::Renju).unwrap();
    for (game, text) in
        [(&plain, plain.to_sgf()), (&plain, plain.to_psq()), (&set_up, set_up.to_sgf())]
    {
        let drafts = omok::read(&source(&text)).unwrap();
        assert_eq!(omok::Game::replay(&drafts[0], omok::Rule::Renju).as_ref(), Ok(game), "{text}");
    }
    let field = mines::Field::random(mines::Mode::Cave.presets()[2], mines::Mode::Cave, 0, 1);
    assert_eq!(mines::read(&Source::new(&field.to_mbf()).unwrap()).unwrap().0, field);
}
