//! Omok on the analysis board.

use super::rules::{Move, Omok};
use super::{rule, words};
use crate::board::layout::Grid;
use crate::board::rating::Rating;
use crate::games::analysis::analyst::{Analyst, Measure};
use crate::games::analysis::evaluation::{Evaluation, Line};
use crate::games::coaching::coach::Coaching;
use crate::games::question::{Asking, ask};
use crate::games::traits::Surface;
use crate::ui::settings::Settings;
use crate::ui::text::Phrase;
use hanpan_protocol::{Limit, omok as wire};
use hanpan_rules::omok::Point;
use hanpan_rules::openings::{self, Opening};

const MOVES_SCORED: usize = 5;

impl Analyst for Omok {
    fn ask_evaluation(&self, ms: u64) -> Asking<Evaluation> {
        let request = wire::Deepen {
            position: self.wire_position(),
            limit: Limit::Ms(ms),
            count: MOVES_SCORED,
        };
        ask(request, |answer| Evaluation {
            depth: answer.depth,
            is_done: answer.done,
            lines: answer.moves.into_iter().map(line).collect(),
        })
    }

    fn labelled_grid(&self, settings: &Settings) -> Grid {
        // Wider than in play, since the board is smaller here and its figures are not.
        Grid { margin: 1.1, ..self.grid(settings) }
    }

    fn rule_name(&self) -> Option<Phrase> {
        Some(rule::title(self.rule()))
    }

    fn cell_named(&self, name: &str) -> Option<usize> {
        name.parse().ok().map(Point::index)
    }

    fn spell(&self, name: &str) -> String {
        let foul = name.parse().ok().filter(|&point| self.game.position().foul(point).is_some());
        foul.map_or(name.to_owned(), |point| Move::Foul(point).to_string())
    }

    fn opening(&self) -> Option<&'static Opening> {
        openings::of_omok(&self.game)
    }

    fn openings(&self) -> &'static [Opening] {
        openings::renju()
    }

    fn measure(&self) -> &'static Measure {
        &Measure { scale: ["75%", "50%", "25%"], graph: words::GRAPH, loss: words::TOTAL_LOSS }
    }
}

fn line(candidate: wire::Candidate) -> Line {
    let forced = candidate.win_in.map(Rating::WinIn).or(candidate.loss_in.map(Rating::LossIn));
    // Only a proof is certain.
    let rating = forced.unwrap_or(Rating::Prospects(candidate.prospects.clamp(1, 99)));
    Line { rating, moves: candidate.line.iter().map(Point::to_string).collect() }
}
