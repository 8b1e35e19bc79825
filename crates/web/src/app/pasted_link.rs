//! A link of Hanpan's, alone or somewhere in a message.

use crate::screens::route::{Address, Route};

/// What a sentence may put straight after a link.
const CLOSING: [char; 7] = ['.', ',', '!', '?', ':', ';', '*'];

/// Each different link to a game or an analysis, from its `#` on. A record may cite one, and has none.
pub(super) fn hashes_in(text: &str) -> Vec<&str> {
    if text.contains("(;") || text.contains("\"]") {
        return Vec::new();
    }
    let is_outside = |symbol: char| !symbol.is_ascii_graphic() || "\"'`<>()[]{}|".contains(symbol);
    let words = text.split(is_outside).map(|word| word.trim_end_matches(CLOSING));
    let mut hashes: Vec<&str> = words.filter_map(|word| Some(&word[word.find("#/")?..])).collect();
    hashes.retain(|hash| is_ours(hash));
    hashes.sort_unstable();
    hashes.dedup();
    hashes
}

fn is_ours(hash: &str) -> bool {
    matches!(Address::parse(hash).route, Route::Game(..) | Route::Board(..))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_whatever_a_chat_puts_around_it() {
        for message in [
            "https://a.example/#/omok?moves=h8",
            "Your move! https://a.example/#/omok?moves=h8.",
            "[엄마] [오후 3:12] https://a.example/#/omok?moves=h8네 차례야",
            "see (a.example/play/#/omok?moves=h8), ok?",
            "[https://a.example/#/omok?moves=h8](https://a.example/#/omok?moves=h8)",
            "<https://a.example/#/omok?moves=h8>\r\nSent from my phone",
            "a.example/#/omok?moves=h8 or b.example/#/h8i9? a.example/#/omok?moves=h8",
        ] {
            assert_eq!(hashes_in(message), ["#/omok?moves=h8"], "{message}");
        }
    }

    #[test]
    fn other_sites_links_and_those_that_a_record_cites_are_left_to_the_readers() {
        for text in [
            "https://b.example/#/h8i9",
            "(;GM[4]C[from https://a.example/#/omok?moves=h8 ];B[hh])",
            "[Site \"https://a.example/#/reversi\"]\nf5 d6",
        ] {
            assert_eq!(hashes_in(text), [""; 0], "{text}");
        }
    }
}
