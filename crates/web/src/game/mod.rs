//! All that the shell knows of a game.

mod input;
mod panel;

pub(crate) use input::{Input, Stroke};
pub(crate) use panel::{Panel, Readout};

use crate::browser::pen::Pen;
use crate::coach::Coaching;
use crate::duel::Players;
use crate::effort::{Effort, Statistic};
use crate::exchange::{Answer, Export};
use crate::layout::{Excerpt, Grid};
use crate::params::Params;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::text::Phrase;
use crate::view::Node;
use hanpan_rules::{Color, Outcome};

/// A game's entry in the list: its names, its pictures, and how one is started.
pub(crate) struct Kind {
    /// Its name in links and saves.
    pub id: &'static str,
    pub name: Phrase,
    pub tagline: Phrase,
    /// Starts a game from a link's parameters and a seed, or says what is wrong with them.
    pub open: fn(&Params, u64) -> Result<Opening, String>,
    /// Whether it is played alone, against the clock.
    pub solo: bool,
    pub can_undo: bool,
    /// Words for the parameters of `Game::again`, such as "Cave 10×10".
    pub variant_name: fn(&Params) -> String,
    /// What a record is read under, such as a rule, from its notes and the game on the screen.
    pub import_terms: fn(&str, &Params) -> Params,
    /// The link parameters for a record that the engine has read under those terms.
    pub imported: fn(Answer, &Params) -> Params,
    /// The parameters of a player's first game.
    pub first_visit: &'static str,
    pub cover: Figure,
    /// "How to play", step by step.
    pub how_to_play: &'static [(Figure, Phrase)],
    /// For a game whose engine gives reasons.
    pub coaching: Option<&'static Coaching>,
    /// The keys that only this game has.
    pub keys: &'static [(&'static str, Phrase)],
}

impl Kind {
    pub(crate) fn named(id: &str) -> Option<&'static Kind> {
        crate::GAMES.iter().copied().find(|kind| kind.id == id)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

/// A picture of a position, drawn by the game's own painter.
pub(crate) struct Figure {
    pub link: &'static str,
    /// Moves after those of the link, with spaces between.
    pub moves: &'static str,
    /// The part that is shown, if not all.
    pub excerpt: Option<Excerpt>,
}

pub(crate) struct Opening {
    /// The game before any move.
    pub game: Box<dyn Game>,
    /// Parameters that open this very game again, whatever the seed.
    pub start: Params,
    /// Legal moves that came with the link.
    pub moves: Vec<String>,
    /// Whether the position or deal came from outside, so that it may have been seen before.
    pub given: bool,
}

/// One game in play. A move is a short word in the game's own notation, with no spaces: it is
/// what saves hold, so a notation, once released, must stay readable.
pub(crate) trait Game {
    fn grid(&self, settings: &Settings) -> Grid;

    fn status(&self) -> Status;

    /// The side to move, in a game for two.
    fn turn(&self) -> Option<Color> {
        None
    }

    /// What each cell shows, in a code of the game's choosing. It must give away nothing hidden.
    fn faces(&self) -> Vec<Face>;

    /// A face's `data-state`, and the words for it.
    fn describe(&self, face: Face) -> (String, String);

    /// A cell's own name, such as `d3`. Without one it goes by its row and column on screen.
    fn cell_name(&self, _cell: usize) -> Option<String> {
        None
    }

    /// The move that an input asks for, legal or not.
    fn respond(&mut self, input: Input, settings: &Settings, seed: u64) -> Option<String>;

    /// Plays a move. A refused one changes nothing.
    fn play(&mut self, notation: &str) -> Result<Played, Refusal>;

    /// The last move in words, for a screen reader. `place` names a cell.
    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<String>;

    fn paint(&self, scene: &Scene, pen: &Pen);

    fn panel(&self, settings: &Settings) -> Panel;

    /// The game's part of the options sheet.
    fn options(&self, settings: &Settings) -> Vec<Node>;

    /// A choice that has a sheet of its own, such as the rule, with the sheet's title.
    fn sheet(&self, _: &Settings) -> Option<(Phrase, Node)> {
        None
    }

    /// Parameters for another game like this one.
    fn again(&self) -> Params;

    /// The parameters of the games among which its result is compared.
    fn variant(&self) -> Params {
        self.again()
    }

    /// Parameters that give another player this game, or this deal.
    fn link(&self) -> Params;

    fn exports(&self) -> Vec<Export>;

    /// Who plays, in a game that has a computer opponent. Such a game also takes the move `RESIGN`.
    fn players(&self) -> Option<Players> {
        None
    }

    /// What a handicap is counted in.
    fn handicap_label(&self) -> Phrase {
        crate::words::HANDICAP
    }

    /// The fields of a request to the engine, while the next move is the engine's.
    fn request(&self) -> Option<String> {
        None
    }

    /// A small request that has the engine ready by the time that it is needed.
    fn warm_up(&self) -> Option<&'static str> {
        self.players()?.level.map(|_| r#""op":"move","level":1"#)
    }

    /// What to offer if the engine has `declined` its move, or could not be reached.
    fn fallback(&self, _declined: bool) -> Option<Fallback> {
        None
    }

    /// The fields of a request whose answer it would like, but does not wait for.
    fn question(&mut self, _: &Settings) -> Option<String> {
        None
    }

    /// Takes the answer to its `question`. Says whether that gives the player help.
    fn learn(&mut self, _: Answer) -> bool {
        false
    }

    /// The fields that tell the coach the position, if there is a move to find in it.
    fn position(&self) -> Option<String> {
        None
    }

    /// A move from here as the protocol's JSON, unless it is no move to judge.
    fn told(&self, _notation: &str) -> Option<String> {
        None
    }

    /// The fields of a request for a solution from here, a letter a move.
    fn solution_request(&self) -> Option<String> {
        None
    }

    /// The figures of a solo game that is over, besides its time.
    fn statistics(&self, _: &Effort) -> Vec<Statistic> {
        Vec::new()
    }

    /// The name of the picture that it is painted with.
    fn picture(&self) -> Option<String> {
        None
    }

    /// Whether Space starts a new game, instead of pressing the cell or the button that has the focus.
    fn space_restarts(&self, _: &Settings, _is_on_button: bool) -> bool {
        false
    }

    /// The move in the engine's answer.
    fn accept(&self, answer: Answer) -> String {
        answer("move")
    }

    /// Parameters for a position that is set up by hand, in a game that has an editor.
    fn set_up(&self, _pieces: &[Option<Color>], _turn: Color) -> Option<Params> {
        None
    }
}

pub(crate) const RESIGN: &str = "resign";

/// The setting that names the player's latest photo.
pub(crate) const PHOTO: &str = "photo";

pub(crate) type Face = u16;

/// A way on without the engine. Its button comes to the game as `Input::Confirm`.
pub(crate) struct Fallback {
    pub why: Phrase,
    pub offer: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    Decided(Outcome),
    Won,
    Lost,
}

impl Status {
    pub(crate) fn named(name: &str) -> Option<Status> {
        let [black, white] = Color::BOTH.map(Outcome::Win);
        let decided = [black, white, Outcome::Draw].map(Status::Decided);
        let mut all = [Status::Playing, Status::Won, Status::Lost].into_iter().chain(decided);
        all.find(|status| status.name() == name)
    }

    /// The value of `data-status`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Decided(Outcome::Win(color)) => color.name(),
            Status::Decided(Outcome::Draw) => "draw",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }
}

pub(crate) struct Played {
    /// Where the move's animation spreads from.
    pub cell: usize,
    pub sound: Sound,
    /// Something that the players must not miss, such as a pass.
    pub banner: Option<String>,
}

/// Why a move was refused. Without a message it is a harmless click, and passes quietly.
#[derive(Debug, Default)]
pub(crate) struct Refusal {
    pub cell: Option<usize>,
    pub message: Option<String>,
}

impl Refusal {
    pub(crate) fn at(cell: usize, message: Phrase) -> Refusal {
        Refusal { cell: Some(cell), message: Some(message.to_string()) }
    }
}
