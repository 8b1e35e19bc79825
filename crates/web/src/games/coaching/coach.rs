//! From a game's position to the protocol's types, and from those to cells and words.

use super::advice::{Advice, Instruction, Mistake, Reason, Scores, Verdict};
use super::words;
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::games::learning::theme::Theme;
use crate::games::question::{Asking, ask};
use crate::ui::text::Phrase;
use hanpan_play::{Actor, Rules, Status};
use hanpan_protocol::coach::{self as wire, Coached, Grade};

type Wire<G> = <G as Coaching>::Wire;
pub(crate) type WirePosition<G> = <Wire<G> as Coached>::Position;
pub(crate) type WireCell<G> = <Wire<G> as Coached>::Cell;
pub(crate) type WireMove<G> = <Wire<G> as Coached>::Move;
pub(crate) type WirePlayed<G> = <Wire<G> as Coached>::Played;
pub(crate) type WireKind<G> = <Wire<G> as Coached>::Kind;
pub(crate) type WireReason<G> = wire::Reason<Wire<G>>;

/// What a game implements in order to be a [`Coach`].
pub(crate) trait Coaching: Rules + 'static {
    type Wire: Coached;

    /// Whether a pass in a line asks "what if", and is not forced.
    const SUPPOSES_PASSES: bool = false;

    fn wire_position(&self) -> WirePosition<Self>;

    /// `None` for what is no move to judge, such as a deal.
    fn wire_move(&self, played: &Self::Move) -> Option<WirePlayed<Self>>;

    fn cell(&self, cell: WireCell<Self>) -> Option<usize>;

    /// Where each move of a line from here is made.
    fn line(&self, moves: &[WireMove<Self>]) -> Vec<Option<usize>>;

    /// It must be true of this reason, and speak only of what this board shows.
    fn sentence(&self, reason: &WireReason<Self>) -> Phrase;

    /// For a move of the computer's, in place of a sentence that speaks to the mover.
    fn description(_kind: WireKind<Self>) -> Option<Phrase> {
        None
    }

    /// The stage that teaches a reason's idea.
    fn theme(_: &WireReason<Self>) -> Option<Theme> {
        None
    }

    /// What a fault of this kind is counted as.
    fn mistake(_fault: WireKind<Self>) -> Option<&'static Mistake> {
        None
    }

    /// Whether its sentence points at its marks, as with "the ringed" or "this 1".
    fn needs_marks(reason: &WireReason<Self>) -> bool {
        [&reason.cells, &reason.goals, &reason.dangers].iter().any(|cells| !cells.is_empty())
    }

    /// Two numbers may read alike, so a sentence that speaks of both needs another shape for one.
    fn boxes_its_last_cell(_: &WireReason<Self>) -> bool {
        false
    }

    /// Whether the game is still among the first moves, which everyone plays from memory.
    fn is_routine(&self) -> bool {
        false
    }

    fn is_guess(_kind: WireKind<Self>) -> bool {
        false
    }

    /// Why the last move lost, if the position shows more than the coach could know before it.
    fn hindsight(&self) -> Option<Reason> {
        None
    }

    fn instruction(_best: WireMove<Self>) -> Instruction {
        Instruction { words: words::PLAY_HERE, mark: Mark::Tap }
    }

    /// What makes the move, where a tap on its cell might do something else.
    fn inputs(&self, _best: WireMove<Self>) -> Vec<Input> {
        Vec::new()
    }

    fn is_help(_kind: WireKind<Self>) -> bool {
        true
    }
}

/// A question is `None` where no seat has a move to find.
pub(crate) trait Coach<M> {
    fn ask_hint(&self) -> Option<Asking<Advice>>;
    fn ask_verdict(&self, played: &M) -> Option<Asking<Verdict>>;
    fn ask_scores(&self) -> Option<Asking<Scores>>;
}

impl<G: Coaching> Coach<G::Move> for G {
    fn ask_hint(&self) -> Option<Asking<Advice>> {
        let (position, game) = (position(self)?, self.clone());
        Some(ask(wire::Hint::<G::Wire> { position }, move |answer| advice(&game, answer)))
    }

    fn ask_verdict(&self, played: &G::Move) -> Option<Asking<Verdict>> {
        let request =
            wire::Judge::<G::Wire> { played: self.wire_move(played)?, position: position(self)? };
        let (game, mut after) = (self.clone(), self.clone());
        let loses = after.play(played).is_ok() && after.status() == Status::Lost;
        let is_routine = self.is_routine();
        Some(ask(request, move |answer| Verdict {
            advice: advice(&game, answer.advice()),
            played: game.cell(answer.played).unwrap_or_default(),
            grade: if is_routine && answer.grade.is_good() { Grade::Good } else { answer.grade },
            is_routine,
            loss: answer.loss.unwrap_or(0),
            weight: answer.weight,
            prospects: answer.standing,
            mistake: answer.fault.as_ref().and_then(|fault| G::mistake(fault.kind)),
            fault: answer.fault.map(|fault| reason(&game, fault)),
            is_clear: answer.clear,
            wins: answer.wins,
            loses,
            hindsight: after.hindsight(),
        }))
    }

    fn ask_scores(&self) -> Option<Asking<Scores>> {
        let (position, game) = (position(self)?, self.clone());
        Some(ask(wire::Scores::<G::Wire> { position }, move |answer| {
            let scored = answer.cells.into_iter().zip(answer.scores);
            scored.filter_map(|(cell, score)| Some((game.cell(cell)?, score))).collect()
        }))
    }
}

fn position<G: Coaching>(game: &G) -> Option<WirePosition<G>> {
    matches!(game.actor()?, Actor::Seat(_)).then(|| game.wire_position())
}

pub(crate) fn advice<G: Coaching>(game: &G, answer: wire::Advice<G::Wire>) -> Advice {
    let mover = match game.actor() {
        Some(Actor::Seat(seat)) => game.color_of(seat),
        _ => None,
    };
    let (cell, kind) = (answer.cell.and_then(|cell| game.cell(cell)), answer.reason.kind);
    let mut reason = reason(game, answer.reason);
    // A cross on the place to play would say to keep off it.
    reason.dangers.retain(|&danger| mover.is_none() || Some(danger) != cell);
    Advice {
        mover,
        cell,
        area: answer.area.and_then(|[one, other]| Some([game.cell(one)?, game.cell(other)?])),
        instruction: G::instruction(answer.best),
        inputs: game.inputs(answer.best),
        is_help: G::is_help(kind),
        is_guess: G::is_guess(kind),
        reason,
    }
}

pub(crate) fn reason<G: Coaching>(game: &G, reason: WireReason<G>) -> Reason {
    let cells = |cells: &[WireCell<G>]| cells.iter().filter_map(|&cell| game.cell(cell)).collect();
    let rings = reason.cells.len().saturating_sub(G::boxes_its_last_cell(&reason).into());
    let (ringed, boxed) = reason.cells.split_at(rings);
    Reason {
        words: game.sentence(&reason),
        description: G::description(reason.kind),
        needs_marks: G::needs_marks(&reason),
        theme: G::theme(&reason),
        is_proven: reason.proven,
        cells: cells(ringed),
        boxed: cells(boxed),
        goals: cells(&reason.goals),
        dangers: cells(&reason.dangers),
        given: cells(&reason.given),
        shared: cells(&reason.shared),
        line: game.line(&reason.line),
        supposes_passes: G::SUPPOSES_PASSES,
        values: reason.values,
    }
}
