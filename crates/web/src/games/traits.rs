//! How a game plugs in. Its position implements `Rules`, `Surface`, `Controls`, `Linked` and `Game`,
//! and any of the others that it has a use for.

use super::analysis::analyst::Analyst;
use super::coaching::coach::Coach;
use super::exchange::Export;
use super::link_error::LinkError;
use super::panel::{Control, Effort, Panel, Statistic};
use super::params::Params;
use super::question::Asking;
use super::view::{Hand, Insight, View};
use super::work::Work;
use crate::board::input::Input;
use crate::board::layout::Grid;
use crate::board::pen::Pen;
use crate::board::readable::Description;
use crate::board::scene::{Face, Scene};
use crate::ui::settings::Settings;
use crate::ui::sound::Sound;
use crate::ui::text::Phrase;
use hanpan_play::{Level, Ms, Rules};
use hanpan_rules::Color;
use hanpan_rules::record::Annotations;

pub(crate) trait Game:
    Rules<Illegal = Refusal, Move: 'static> + Surface + Controls + Linked + 'static
{
    /// Starts a game from a link's parameters and a seed.
    fn open(params: &Params, seed: u64) -> Result<Opened<Self>, LinkError>;

    /// The move that an input asks for, legal or not.
    fn respond(
        &self,
        input: Input,
        hand: &mut Hand,
        settings: &Settings,
        seed: u64,
    ) -> Option<Self::Move>;

    fn engine(&self) -> Option<&dyn EnginePlayer<Self::Move>> {
        None
    }

    fn coach(&self) -> Option<&dyn Coach<Self::Move>> {
        None
    }

    fn analyst(&self) -> Option<&dyn Analyst> {
        None
    }

    fn solver(&self) -> Option<&dyn Solver<Self::Move>> {
        None
    }

    fn adviser(&self) -> Option<&dyn Adviser> {
        None
    }

    fn editor(&self) -> Option<&dyn Editable> {
        None
    }

    fn yardstick(&self) -> Option<&dyn Yardstick> {
        None
    }

    fn contest(&self) -> Option<&dyn Contest> {
        None
    }
}

pub(crate) struct Opened<G: Rules> {
    /// Before any move.
    pub position: G,
    /// Parameters that open this very game again, whatever the seed.
    pub start: Params,
    /// Legal moves that came with the link.
    pub moves: Vec<G::Move>,
    /// Whether the position or deal came from outside, so that it may have been seen before.
    pub given: bool,
}

/// Why a move was refused.
#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    /// A harmless click.
    Silent,
    At {
        cell: usize,
        why: String,
    },
}

impl Refusal {
    pub(crate) fn at(cell: usize, why: impl ToString) -> Refusal {
        Refusal::At { cell, why: why.to_string() }
    }
}

/// How the board looks and sounds.
pub(crate) trait Surface {
    fn grid(&self, settings: &Settings) -> Grid;

    /// What each cell shows. It must give away nothing hidden.
    fn faces(&self, view: View) -> Vec<Face>;

    fn describe(&self, face: Face) -> Description;

    /// A cell's own name, such as `d3`. Without one it goes by its row and column on screen.
    fn cell_name(&self, _cell: usize) -> Option<String> {
        None
    }

    fn paint(&self, scene: &Scene, view: View, pen: &dyn Pen);

    /// The name of the picture that it is painted with.
    fn picture(&self) -> Option<&str> {
        None
    }

    /// Whether it is still all hidden, so that no move made on it starts the clock.
    fn is_untouched(&self) -> bool {
        false
    }

    /// `place` names a cell.
    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<LastMove>;
}

pub(crate) struct LastMove {
    /// Where its animation spreads from.
    pub cell: usize,
    pub sound: Sound,
    /// For a screen reader.
    pub words: String,
    /// The side that it left without a move, and which therefore passes.
    pub passer: Option<Color>,
}

/// What surrounds the board.
pub(crate) trait Controls {
    fn panel(&self, view: View) -> Panel;

    /// The game's part of the options sheet.
    fn options(&self, _: &Settings) -> Vec<Control> {
        Vec::new()
    }

    /// A choice that has a sheet of its own, such as the rule, with the sheet's title.
    fn sheet(&self, _: &Settings) -> Option<(Phrase, Control)> {
        None
    }

    /// The figures of a solo game that is over, besides its time.
    fn statistics(&self, _: Effort) -> Vec<Statistic> {
        Vec::new()
    }

    /// Whether Space starts a new game, instead of pressing the cell or the button that has the focus.
    fn space_restarts(&self, _: &Settings, _is_on_button: bool) -> bool {
        false
    }
}

/// A position as links and records. Who plays is no part of it.
pub(crate) trait Linked {
    /// Parameters that give another player this game, or this deal.
    fn link(&self) -> Params;

    /// Parameters for another game like this one.
    fn again(&self) -> Params {
        Params::default()
    }

    /// The parameters of the games among which its result is compared.
    fn variant(&self) -> Params {
        self.again()
    }

    fn exports(&self, _: &Annotations<String>) -> Vec<Export> {
        Vec::new()
    }

    /// In a format that holds only the board.
    fn position_export(&self) -> Option<Export> {
        None
    }
}

/// A game in which the engine moves: as the opponent, or as the dealer.
pub(crate) trait EnginePlayer<M> {
    /// The dealer's move if it is due, and else that of a level, which thinks no longer than `within`.
    fn ask_move(&self, level: Level, seed: u64, within: Option<Ms>) -> Asking<M>;

    /// A small request that has the engine ready by the time that it is needed.
    fn warm_up(&self) -> Asking<()>;

    /// What to offer if the engine has declined to deal, or could not be reached.
    fn fallback(&self, _has_declined: bool) -> Option<Fallback> {
        None
    }
}

/// A way on when the engine has not dealt.
pub(crate) struct Fallback {
    pub why: Phrase,
    pub offer: Phrase,
    /// What its button comes to the game as.
    pub input: Input,
}

/// A game whose engine can play it to the end.
pub(crate) trait Solver<M> {
    fn ask_solution(&self) -> Asking<Solution<M>>;
}

pub(crate) struct Solution<M> {
    pub moves: Vec<M>,
    pub is_shortest: bool,
}

/// A game that can use an answer of the engine's, but does not wait for it.
pub(crate) trait Adviser {
    fn wants_insight(&self, settings: &Settings) -> bool;

    fn ask_insight(&self) -> Asking<Insight>;

    /// Whether what was learnt before the last move still holds.
    fn keeps_insight(&self) -> bool {
        false
    }
}

/// A game whose positions can be set up by hand.
pub(crate) trait Editable {
    /// By cell.
    fn pieces(&self) -> Vec<Option<Color>>;

    /// The parameters of a game like this one that starts so.
    fn set_up(&self, pieces: &[Option<Color>], turn: Color) -> Params;
}

/// What a solo game is measured by, besides its time.
pub(crate) trait Yardstick {
    /// Given every click so far, whether or not it did anything.
    fn work(&self, _clicks: usize) -> Option<Work> {
        None
    }

    /// How many of the stages that it is solved in are done.
    fn stages_done(&self) -> Option<usize> {
        None
    }
}

/// A game for two, as an onlooker follows it.
pub(crate) trait Contest {
    /// Each piece that was placed, by the name of its cell.
    fn placements(&self) -> Vec<(String, Color)>;

    /// The side that has just done something striking. It goes only by what anyone can see.
    fn upper_hand(&self) -> Option<Color>;

    /// Each move that placed no piece, in words, with how many pieces came before it.
    fn choices(&self) -> Vec<(usize, String)> {
        Vec::new()
    }

    /// `None` unless an opening rule is under way.
    fn opening_turn(&self) -> Option<OpeningTurn> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OpeningTurn {
    /// The colour of the next piece, whoever places it.
    pub piece: Color,
    /// Whether it is picked from those that the other player has just offered.
    pub is_pick: bool,
}
