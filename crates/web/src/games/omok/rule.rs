//! The four rules, in links and in words.

use super::words;
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::ui::text::Phrase;
use hanpan_rules::omok::opening::OpeningRule;
use hanpan_rules::omok::{FoulKind, Rule};

pub(super) fn named(name: &str) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
}

pub(super) fn read(params: &Params) -> Result<Rule, LinkError> {
    let stated = params.read("rule", "freestyle, standard, korean, renju", named)?;
    Ok(stated.or(opening(params).map(OpeningRule::usual_rule)).unwrap_or_default())
}

pub(super) fn opening(params: &Params) -> Option<OpeningRule> {
    OpeningRule::named(params.get("opening")?)
}

/// The default needs no parameter.
pub(super) fn params(rule: Rule) -> Params {
    Params::default().with("rule", &if rule == Rule::default() { "" } else { rule.name() })
}

/// As `params`, beside an opening rule, which may have a default of its own.
pub(super) fn params_under(rule: Rule, opening: Option<OpeningRule>) -> Params {
    let is_implied = opening.is_none_or(|it| it.usual_rule() == Rule::default());
    if is_implied { params(rule) } else { Params::default().with("rule", &rule.name()) }
}

pub(super) fn title(rule: Rule) -> Phrase {
    match rule {
        Rule::Freestyle => words::FREESTYLE,
        Rule::Standard => words::STANDARD,
        Rule::Korean => words::KOREAN,
        Rule::Renju => words::RENJU,
    }
}

pub(super) fn meaning(rule: Rule) -> Phrase {
    match rule {
        Rule::Freestyle => words::FREESTYLE_MEANS,
        Rule::Standard => words::STANDARD_MEANS,
        Rule::Korean => words::KOREAN_MEANS,
        Rule::Renju => words::RENJU_MEANS,
    }
}

pub(super) fn foul_name(kind: FoulKind) -> Phrase {
    match kind {
        FoulKind::DoubleThree => words::DOUBLE_THREE,
        FoulKind::DoubleFour => words::DOUBLE_FOUR,
        FoulKind::Overline => words::OVERLINE,
    }
}

/// Why a tap on a foul is refused.
pub(super) fn foul_refusal(kind: FoulKind) -> Phrase {
    match kind {
        FoulKind::DoubleThree => words::IS_DOUBLE_THREE,
        FoulKind::DoubleFour => words::IS_DOUBLE_FOUR,
        FoulKind::Overline => words::IS_OVERLINE,
    }
}
