//! The crate as a user of the first release wrote against it.
#![expect(deprecated)]

use hanpan_protocol::{
    Answer, Error, ErrorKind, Game, Id, Json, Limit, List, Op, Request, Text, parse, quote, reply,
};
use hifijson::token::Lex;

fn written(value: &dyn Json) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
}

#[test]
fn floats_keep_fifteen_digits_and_only_nothing_is_0() {
    let floats = [0.0, 1.0, -12.34, 0.07, 1.0 / 3.0, 2.5e-20, 640.0];
    let expected = "[0,1,-12.34,0.07,0.333333333333333,0.000000000000000000025,640]";
    assert_eq!(written(&List::of(&floats, |&float| float)), expected);
}

#[test]
fn text_is_escaped_and_a_missing_value_leaves_no_field() {
    let answer =
        Answer::of("a", &None::<u8>).with("b", &("\"\\\n\u{1}한", 2)).with("c", &Answer::default());
    assert_eq!(written(&answer), r#"{"b":["\"\\\n\u0001한",2],"c":{}}"#);
    assert_eq!(quote(&Text("x".repeat(70))), format!("\"{}…", "x".repeat(59)));
}

#[test]
fn a_value_of_hifijson_is_written_as_it_was_read() {
    let json = r#"{"a":[2.50,null,true],"b":"\n\u0001\u001f한"}"#;
    let mut lexer = hifijson::SliceLexer::new(json.as_bytes());
    let value = lexer.exactly_one(Lex::ws_peek, hifijson::value::parse_unbounded).unwrap();
    assert_eq!(reply(Id::default(), Ok(Answer::of("v", &value))), format!(r#"{{"v":{json}}}"#));
}

#[test]
fn a_request_gives_its_common_fields_and_a_games_own() {
    let line = r#"{"id":[1, 2.50],"game":"mines","op":"judge","base64":"ZjU","ms":1e3,"width":9,
        "first":[2,1],"move":{"flag":[0,2]},"mode":"cave","name":"a\u0062"}"#;
    let (id, request) = parse(line);
    let request = request.unwrap();
    let Request { game, op, ref record, index, seed, count, .. } = request;
    assert_eq!((game, op, &record[..]), (Some(Game::Mines), Op::Judge, &b"f5"[..]));
    assert_eq!((index, seed, count), (0, 0, 3));
    let ms = match request.required_limit().unwrap() {
        Limit::Ms(ms) => ms,
        Limit::Level(_) | Limit::Depth(_) | Limit::Nodes(_) => 0,
    };
    assert_eq!((ms, request.required_game().unwrap().name()), (1000, "mines"));
    assert_eq!((request.whole("width").unwrap(), request.cell("first", 9, 9).unwrap()), (9, 11));
    assert_eq!(request.action("move", &["open", "flag"], 9, 9).unwrap(), (1, 18));
    assert_eq!(request.choice("mode", &["classic", "cave"]).unwrap(), 1);
    assert_eq!(
        (request.word("name", true).unwrap(), request.word("x", false).unwrap()),
        ("ab", "")
    );
    let wrong = request.word("width", true).unwrap_err();
    assert_eq!(wrong.to_string(), r#""width" must be a string, not 9"#);
    assert_eq!(reply(id, Ok(Answer::default())), r#"{"id":[1,2.50]}"#);
}

#[test]
fn an_error_is_answered_with_any_cause() {
    let error = Error::new(ErrorKind::NoDeal, "why").caused_by("my_own", vec!["1".to_owned()]);
    assert_eq!(
        reply(Id::default(), Err(error)),
        r#"{"error":{"kind":"no_deal","message":"why","cause":"my_own","values":["1"]}}"#
    );
}
