//! The engine's lines for the positions that have been looked at.

use crate::board::marks::{Mark, Marking};
use crate::games::analysis::evaluation::{Evaluation, Line};
use crate::games::matches::{Match, MatchExt};
use crate::games::question::{Answered, Asking};
use hanpan_rules::tree::NodeId;
use std::collections::BTreeMap;

/// A worker cannot be interrupted, so it searches in short slices, and a new position waits for one at most.
const FIRST_SLICE_MS: u64 = 25;
const SLICE_MS: u64 = 150;
/// More would hide the board.
const MOST_PREVIEWED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Power {
    On,
    Off,
    /// Off until it is asked for, since it would be help in a match that can still be finished.
    Held,
    Failed,
}

pub(crate) struct Engine {
    pub power: Power,
    /// The place in the list of the line that was tapped, and of the one under the mouse.
    pinned: Option<usize>,
    hovered: Option<usize>,
    /// The lines as they were when a preview began, so that it does not change under the eye.
    frozen: Option<Vec<Line>>,
    /// The deepest for each position.
    evaluations: BTreeMap<NodeId, Evaluation>,
}

impl Engine {
    pub(super) fn new(power: Power) -> Engine {
        Engine { power, pinned: None, hovered: None, frozen: None, evaluations: BTreeMap::new() }
    }

    pub(crate) fn evaluation(&self, node: NodeId) -> Option<&Evaluation> {
        self.evaluations.get(&node).filter(|_| self.power == Power::On)
    }

    /// The best first.
    pub(crate) fn lines(&self, node: NodeId) -> &[Line] {
        self.evaluation(node).map_or(&[], |it| self.frozen.as_ref().unwrap_or(&it.lines))
    }

    pub(crate) fn pinned(&self) -> Option<usize> {
        self.pinned
    }

    /// A second tap on a line puts it away.
    pub(super) fn pin(&mut self, node: NodeId, place: usize) {
        self.pinned = Some(place).filter(|_| self.pinned != Some(place));
        self.freeze(node);
    }

    pub(super) fn hover(&mut self, node: NodeId, place: Option<usize>) {
        self.hovered = place;
        self.freeze(node);
    }

    fn freeze(&mut self, node: NodeId) {
        self.frozen = self.hovered.or(self.pinned).map(|_| self.lines(node).to_vec());
    }

    pub(super) fn end_preview(&mut self) {
        (self.pinned, self.hovered, self.frozen) = (None, None, None);
    }

    /// `shown` is the position at `node`.
    pub(super) fn question(&self, node: NodeId, shown: &Match) -> Option<Asking<Evaluation>> {
        let ms = match self.evaluations.get(&node) {
            _ if self.power != Power::On || !is_searchable(shown) => {
                return None;
            }
            Some(known) if known.is_done => return None,
            Some(_) => SLICE_MS,
            None => FIRST_SLICE_MS,
        };
        Some(shown.position().analyst()?.ask_evaluation(ms))
    }

    /// Says whether there is anything new to show.
    pub(super) fn take_evaluation(&mut self, node: NodeId, answer: Answered<Evaluation>) -> bool {
        let Ok(new) = answer else {
            self.power = Power::Failed;
            return true;
        };
        // A search that comes back to a position starts shallow again, and with short lines.
        let reach = |it: &Evaluation| (it.depth, it.lines.first().map(|line| line.moves.len()));
        let is_news =
            |known: &Evaluation| *known != new && (reach(&new) >= reach(known) || new.is_done);
        let is_news = self.evaluations.get(&node).is_none_or(is_news);
        if is_news {
            self.evaluations.insert(node, new);
        }
        is_news
    }

    /// The line that is pointed at, as numbered pieces.
    pub(super) fn preview(&self, node: NodeId, shown: &Match) -> Option<Marking> {
        let line = self.lines(node).get(self.hovered.or(self.pinned)?)?;
        let (mut game, mut marking) = (shown.clone(), Marking::default());
        for (name, number) in line.moves.iter().zip(1..=MOST_PREVIEWED) {
            let (color, position) = (game.turn()?, game.position());
            marking.marks.push((position.analyst()?.cell_named(name)?, Mark::Stone(color, number)));
            game.play(position.move_named(name)?).ok()?;
        }
        Some(marking)
    }

    pub(super) fn ratings(&self, node: NodeId, shown: &Match) -> Vec<(usize, Mark)> {
        let lines = self.lines(node);
        let mark = |line: &Line| {
            let cell = shown.position().analyst()?.cell_named(line.moves.first()?)?;
            Some((
                cell,
                Mark::Rated { rating: line.rating, is_best: line.rating == lines[0].rating },
            ))
        };
        // The best is drawn last, so that its rim lies over its neighbours.
        lines.iter().rev().filter_map(mark).collect()
    }
}

/// The engine rates points for ordinary play, which an opening rule may not allow yet.
pub(crate) fn is_searchable(game: &Match) -> bool {
    game.is_playing() && !game.waits_for_engine() && game.position().opening_turn().is_none()
}
