//! For cargo-fuzz. `HANPAN_FUZZ` names the parser.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("HANPAN_FUZZ").expect("it names a parser"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| hanpan_fuzz::feed(&PARSER, input));
