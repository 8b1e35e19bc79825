//! Decisions and refusals in words.

use super::words;
use crate::games::duel::sides;
use crate::games::omok;
use crate::games::traits::Refusal;
use hanpan_rules::omok::Point;
use hanpan_rules::omok::opening::{Choice, Decision, IllegalDecision, Opening, Stage};

pub(in crate::games::omok) fn refusal(
    opening: &Opening,
    decision: Decision,
    why: IllegalDecision,
) -> Refusal {
    let (Decision::Stone(point) | Decision::Offer(point)) = decision else {
        return Refusal::Silent;
    };
    let why = match why {
        IllegalDecision::Taken => omok::words::TAKEN.to_string(),
        IllegalDecision::Outside(1) => words::NOT_CENTRE.to_string(),
        IllegalDecision::Outside(side) => words::OUTSIDE.with(&[&side]),
        IllegalDecision::Offered => words::OFFERED_ALREADY.to_string(),
        IllegalDecision::Symmetrical(offer) => {
            let number = 1 + opening.offers().take_while(|&it| it != offer).count();
            words::SYMMETRICAL.with(&[&number, &offer])
        }
        IllegalDecision::NotOffered => words::NOT_OFFERED.to_string(),
        IllegalDecision::NotDue if matches!(opening.stage(), Stage::Choice(_)) => {
            words::CHOOSE_FIRST.to_string()
        }
        IllegalDecision::NotDue => return Refusal::Silent,
    };
    Refusal::at(point.index(), why)
}

fn label(choice: Choice) -> String {
    match choice {
        Choice::Take(color) => words::TAKES.with(&[&sides::name(color)]),
        Choice::AddTwo => words::ADDS_TWO.to_string(),
        Choice::OfferTen => words::OFFERS_TEN.to_string(),
    }
}

/// Each decision that is no stone as a move list has it, with how many stones came before it.
pub(in crate::games::omok) fn listed(opening: &Opening) -> Vec<(usize, String)> {
    let (mut stones, mut listed) = (0, Vec::new());
    for decision in opening.decisions() {
        match *decision {
            Decision::Stone(_) => stones += 1,
            Decision::Choose(choice) => listed.push((stones, label(choice))),
            Decision::Offer(point) => listed.push((stones, format!("({point})"))),
        }
    }
    listed
}

/// The last decision for a screen reader, unless it was a stone. An offer comes with its point.
pub(in crate::games::omok) fn last_choice(opening: &Opening) -> Option<(Option<Point>, String)> {
    match *opening.decisions().last()? {
        Decision::Stone(_) => None,
        Decision::Choose(choice) => Some((None, words::CHOSEN.with(&[&label(choice)]))),
        Decision::Offer(point) => {
            Some((Some(point), words::OFFER_MADE.with(&[&opening.offers().count(), &point])))
        }
    }
}
