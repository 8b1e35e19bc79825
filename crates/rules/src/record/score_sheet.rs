//! A game made ready for writing, in terms that both games and all formats share.

use super::tags::{self, REMARK, Tag};
use super::verdict::{Ending, Verdict};
use super::{Annotations, Omission, Playable};
use crate::Color;
use crate::tree::{NodeId, Tree};

/// A move, with what a record says of it besides its place.
#[derive(PartialEq)]
pub(crate) struct Ply {
    /// As the format spells it.
    pub name: String,
    pub color: Color,
    /// Whether the other side had to pass just before.
    pub follows_pass: bool,
    /// How many moves and passes come before it.
    pub index: usize,
}

pub(crate) struct ScoreSheet<'a> {
    /// Without those that tell the result.
    pub tags: Vec<Tag<'a>>,
    pub verdict: Option<Verdict>,
    /// A line ends at its first illegal move, so none is longer than the board has room for.
    pub tree: Tree<Ply>,
    /// The game's last move. What follows it is analysis.
    pub end: NodeId,
    is_over: bool,
    has_comments: bool,
    has_variations: bool,
}

/// How much of a tree a sheet gets. Playing a large one through takes time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    All,
    GameOnly,
}

/// A game, as far as its sheet needs it.
pub(crate) struct Played<P: Playable> {
    pub start: P,
    /// The side that the start states is to move.
    pub due: Color,
    pub moves: Vec<P::Place>,
    pub on_board: Option<Verdict>,
}

/// A node of the sheet's tree, with the position there unless its move was illegal.
struct Reached<P> {
    node: NodeId,
    position: Option<P>,
}

impl<'a> ScoreSheet<'a> {
    pub(crate) fn new<P: Playable>(
        game: Played<P>,
        annotations: &'a Annotations<P::Place>,
        scope: Scope,
        name_of: fn(P::Place) -> String,
    ) -> ScoreSheet<'a> {
        let mut tree = Tree::<Ply>::new([]);
        let play = |tree: &mut Tree<Ply>, from: &Reached<P>, place| {
            let position = from.position.as_ref()?;
            let last = tree.move_to(from.node);
            let (due, index) = last.map_or((game.due, 0), |last| (!last.color, last.index + 1));
            let color = position.mover()?;
            let follows_pass = color != due;
            let index = index + usize::from(follows_pass);
            let ply = Ply { name: name_of(place), color, follows_pass, index };
            // Only the game's own moves, which went in first, can come a second time.
            let first = tree.children(from.node).first().copied();
            let known = first.filter(|&first| tree.move_to(first) == Some(&ply));
            let node = known.unwrap_or_else(|| tree.append(from.node, ply));
            Some(Reached { node, position: position.after(place) })
        };
        let start = || Some(Reached { node: NodeId::ROOT, position: Some(game.start.clone()) });
        let last = game.moves.iter().fold(start(), |from, &place| play(&mut tree, &from?, place));

        let given = &annotations.tree;
        let mut line = vec![start()];
        for node in given.descendants(NodeId::ROOT).take_while(|_| scope == Scope::All) {
            if let Some(&place) = given.move_to(node) {
                line.truncate(given.depth(node));
                let from = line.last().and_then(Option::as_ref);
                line.push(from.and_then(|from| play(&mut tree, from, place)));
            }
            if let Some(Some(reached)) = line.last() {
                tree.set_comment(reached.node, given.comment(node));
            }
        }

        let Annotations { notes, resigned, .. } = annotations;
        ScoreSheet {
            tags: tags::about_game(notes).filter(|tag| !is_part_of_result(tag)).collect(),
            verdict: Verdict::settle(notes, *resigned, game.on_board),
            tree,
            end: last.map_or(NodeId::ROOT, |last| last.node),
            is_over: game.on_board.is_some(),
            has_comments: given.descendants(NodeId::ROOT).any(|it| !given.comment(it).is_empty()),
            has_variations: given.move_count() > game.moves.len(),
        }
    }

    /// Takes out the first tag with one of PGN's labels, if its text is `wanted`.
    pub(crate) fn take_if(&mut self, label: &str, wanted: fn(&str) -> bool) -> Option<&'a str> {
        let index = self.tags.iter().position(|tag| tag.label == label && wanted(tag.text))?;
        Some(self.tags.remove(index).text)
    }

    /// Takes out the first tag with one of PGN's labels.
    pub(crate) fn take(&mut self, label: &str) -> Option<&'a str> {
        self.take_if(label, |_| true)
    }

    /// The game's own moves.
    pub(crate) fn moves(&self) -> Vec<&Ply> {
        self.tree.path(self.end)
    }

    /// Those of the things that a format cannot hold which this game has.
    pub(crate) fn loses(&self, omissions: &[Omission]) -> Vec<Omission> {
        let has_tag = |label| self.tags.iter().any(|tag| tag.label == label);
        let has = |omission: &Omission| match omission {
            Omission::Moves => self.end != NodeId::ROOT,
            Omission::Names => has_tag("Black") || has_tag("White"),
            Omission::Result => self.verdict.is_some_and(|it| !self.is_over || it.ending.is_some()),
            Omission::Comments => self.has_comments || has_tag(REMARK),
            Omission::Variations => self.has_variations,
            Omission::Rule => false,
        };
        omissions.iter().copied().filter(has).collect()
    }
}

fn is_part_of_result(tag: &Tag) -> bool {
    tag.label == "Result" || tag.label == "Termination" && Ending::named(tag.text).is_some()
}
