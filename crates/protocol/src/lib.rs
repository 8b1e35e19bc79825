//! The engine protocol of `docs/engine.md`: one JSON object in and one out, a line each.
//!
//! Its requests and answers are serde types, which Hanpan's page, engine and coach share. They are
//! hidden from these docs, because only the JSON is promised to stay as it is.

mod ask;
mod cells;
#[doc(hidden)]
pub mod coach;
mod error;
mod failure;
mod fields;
mod incoming;
mod json_text;
#[doc(hidden)]
pub mod problem;
mod receive;
mod record;
mod released;
mod vocabulary;
mod written;

pub use error::{Error, ErrorKind};
#[expect(deprecated)]
pub use released::{Answer, Id, Json, List, Request, Text, parse, quote, reply};
pub use vocabulary::{Limit, Op};

#[doc(hidden)]
pub use {
    ask::{Ask, read_answer, read_id, write_request},
    cells::{Ply, Xy},
    failure::Failure,
    hanpan_rules::record::Cause,
    incoming::{Echo, Incoming},
    json_text::excerpt,
    receive::Receive,
    record::{Recognise, RecogniseAnswer, Record, Status},
    written::joined::split_cells,
};

/// Declares each game's folder and its variant of [`Game`]. The folder's name is the variant's in
/// lower case, and is the game's name on the wire.
macro_rules! games {
    ($($game:ident => $folder:ident,)+) => {
        $(#[doc(hidden)] pub mod $folder;)+

        /// One of Hanpan's games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = concat!("`", stringify!($folder), "`")] $game,)+
        }

        impl Game {
            /// Every game.
            pub const ALL: [Game; [$(Game::$game),+].len()] = [$(Game::$game),+];

            /// The value of `game`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Game::$game => stringify!($folder),)+
                }
            }
        }
    };
}

games! {
    Reversi => reversi,
    Omok => omok,
    Mines => mines,
    Slide => slide,
}

/// The longest line that is read, in bytes: room for the largest record in base64.
pub const MAX_LINE: usize = 12 << 20;
