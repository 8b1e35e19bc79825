//! From a game's problems in the protocol's types to boards, cells and words.

use super::theme::Theme;
use super::tutor::{ProblemRequest, Ruling, StartPosition, Task, Tutor};
use crate::games::coaching::coach::{Coaching, WireKind, WirePlayed, WireReason, advice, reason};
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::Game;
use crate::ui::text::Phrase;
use hanpan_protocol::problem::{Attempt, AttemptAnswer, Problem, ProblemId, Taught};
use std::marker::PhantomData;
use strum::VariantArray;

pub(crate) type WireStart<G> = <<G as Coaching>::Wire as Taught>::Start;
pub(crate) type WireTheme<G> = <<G as Coaching>::Wire as Taught>::Theme;

/// What a game implements in order to have a [`Tutor`].
pub(crate) trait Tutoring: Coaching<Wire: Taught> + Game {
    /// Its name, and what it asks of the player, in which `{0}` is the player's side.
    fn wording(theme: WireTheme<Self>) -> (Phrase, Phrase);

    /// The theme whose stage teaches the idea of a reason.
    fn theme_of(kind: WireKind<Self>, values: &[i32]) -> Option<WireTheme<Self>>;

    fn start_position(start: &WireStart<Self>) -> StartPosition;

    /// The rule that a position is played by, unless that is the usual one.
    fn rule(_: &WireStart<Self>) -> Option<Phrase> {
        None
    }

    /// A move that is not is left unmade, and costs nothing.
    fn is_a_try(_: &WirePlayed<Self>) -> bool {
        true
    }

    /// Whether the advice's marks are needed to see what is asked, and so give nothing away.
    fn marks_its_aim(_: WireTheme<Self>) -> bool {
        false
    }
}

pub(crate) struct TutorOf<G>(pub PhantomData<fn() -> G>);

pub(crate) fn theme<G: Tutoring>(wire: WireTheme<G>) -> Theme {
    let (name, aim) = G::wording(wire);
    let number = WireTheme::<G>::VARIANTS.iter().take_while(|&&each| each != wire).count() + 1;
    Theme { id: wire.into(), number, name, aim, marks_its_aim: G::marks_its_aim(wire) }
}

/// For a game's `Coaching::theme`.
pub(crate) fn theme_of<G: Tutoring>(reason: &WireReason<G>) -> Option<Theme> {
    G::theme_of(reason.kind, &reason.values).map(theme::<G>)
}

fn task<G: Tutoring>(problem: &ProblemId<G::Wire>) -> Task {
    Task {
        id: problem.to_string(),
        key: problem.key(),
        theme: theme::<G>(problem.theme),
        rating: problem.rating,
        rule: G::rule(&problem.start),
        start: G::start_position(&problem.start),
    }
}

impl<G: Tutoring> Tutor for TutorOf<G> {
    fn themes(&self) -> Vec<Theme> {
        WireTheme::<G>::VARIANTS.iter().copied().map(theme::<G>).collect()
    }

    fn task(&self, id: &str) -> Option<Task> {
        id.parse().ok().map(|problem| task::<G>(&problem))
    }

    fn ask_problem(
        &self,
        ProblemRequest { rating, seed, theme, seen }: ProblemRequest,
    ) -> Asking<Task> {
        let theme = theme.and_then(|theme| G::Wire::theme(theme.id));
        ask(Problem::<G::Wire> { rating, seed, theme, seen }, |answer| task::<G>(&answer.problem))
    }

    fn ask_ruling(&self, task: &Task, moves: &[String]) -> Option<Asking<Ruling>> {
        let mut game = G::open(&Params::parse(&task.start.link), 0).ok()?.position;
        for text in task.start.moves.split_ascii_whitespace() {
            game.play(&game.read_move(text)?).ok()?;
        }
        let (start, mut played) = (game.clone(), Vec::new());
        for text in moves {
            let next = game.read_move(text)?;
            played.push(game.wire_move(&next).filter(G::is_a_try)?);
            game.play(&next).ok()?;
        }
        let request = Attempt::<G::Wire> { problem: task.id.parse().ok()?, moves: played };
        Some(ask(request, move |answer| ruling(&start, &game, answer)))
    }
}

/// `game` is after the player's last move, where it may be the other side's turn.
fn ruling<G: Tutoring>(start: &G, game: &G, answer: AttemptAnswer<G::Wire>) -> Ruling {
    let cells = |cells: Vec<_>| cells.into_iter().filter_map(|cell| game.cell(cell)).collect();
    match answer {
        AttemptAnswer::Open { replies, advice: given } => {
            let is_answered = !replies.is_empty();
            let advice = Box::new(advice(if is_answered { start } else { game }, given));
            Ruling::Open { replies: cells(replies), advice }
        }
        AttemptAnswer::Solved { replies, reason: why } => {
            Ruling::Solved { replies: cells(replies), reason: reason(start, why) }
        }
        AttemptAnswer::Wrong { replies, fault, unlucky } => Ruling::Wrong {
            replies: cells(replies),
            fault: fault.map(|fault| reason(start, fault)),
            unlucky: unlucky.map(|problem| G::start_position(&problem.start)),
        },
    }
}
