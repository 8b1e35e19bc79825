//! Omok as a link, and in other programs' formats.

use super::opening::{self, written};
use super::rules::Omok;
use super::{link, rule, words};
use crate::games::duel::{self, sides};
use crate::games::exchange::{self, Answer, Doubt, Export, Import, Imported, Terms};
use crate::games::params::Params;
use crate::games::question::{Asking, NoAnswer, ask};
use crate::games::traits::Linked;
use crate::ui;
use hanpan_protocol::{Cause, Failure, Record, omok as wire};
use hanpan_rules::Color;
use hanpan_rules::omok::opening::Opening;
use hanpan_rules::omok::{Format, Setup};
use hanpan_rules::record::Annotations;

/// The rule is the record's. Failing that it is the one on the screen, unless another rule would
/// give another result: then the player is asked.
pub(super) fn read(record: Record, terms: Terms) -> Asking<Import> {
    let (Terms::Present(params) | Terms::Chosen(params)) = &terms;
    let given = rule::read(params).unwrap_or_default();
    let chosen = matches!(terms, Terms::Chosen(_)).then_some(given);
    let request =
        wire::Read { position: wire::Position { record, rule: chosen }, assume: Some(given) };
    let question = ask(request, move |read| {
        let stated = chosen.or(read.rule);
        let start = written::terms(stated.unwrap_or(given), read.opening_rule)
            .and(&link::of_setup(&read.start))
            .and(&written::choices(read.choices.iter().copied()));
        let mut game = Imported::duel(start, &read.moves, read.resigned);
        game.remarks
            .extend(stated.is_none().then(|| words::RULE_ASSUMED.with(&[&rule::title(given)])));
        let tree = written::tree_with_choices(&read).or(read.tree);
        let tags = if tree.is_some() { read.tags } else { read.notes };
        Import::Read(game.annotated(tags, tree, read.dropped))
    });
    question.map(|answer| match answer {
        Err(NoAnswer::Refused(Failure { cause: Some(Cause::RuleNeeded), values, .. })) => {
            let answers = values.iter().filter_map(|value| outcome_under(value)).collect();
            Ok(Import::Doubt(Doubt {
                question: words::WHICH_RULE,
                why: words::WHICH_RULE_WHY,
                answers,
            }))
        }
        answer => answer,
    })
}

/// From a value such as `renju:white`.
fn outcome_under(value: &str) -> Option<Answer> {
    let (name, status) = value.split_once(':')?;
    let rule = rule::named(name)?;
    let outcome = match Color::BOTH.into_iter().find(|color| color.name() == status) {
        Some(winner) => ui::words::SIDE_WON.with(&[&sides::name(winner)]),
        None if status == "draw" => duel::words::DRAW.to_string(),
        None => ui::words::UNFINISHED.to_string(),
    };
    let (name, meaning) = (rule::title(rule), rule::meaning(rule));
    Some(Answer { name, detail: format!("{outcome} · {meaning}"), terms: rule::params(rule) })
}

impl Linked for Omok {
    fn link(&self) -> Params {
        written::terms(self.rule(), self.opening.as_ref().map(Opening::rule))
            .and(&link::of_setup(self.game.start()))
            .with("moves", &self.game.move_string())
            .and(&written::choices(self.opening.iter().flat_map(Opening::choices)))
    }

    fn again(&self) -> Params {
        rule::params_under(self.rule(), self.opening.as_ref().map(Opening::rule))
    }

    fn exports(&self, annotations: &Annotations<String>) -> Vec<Export> {
        let (game, mut annotations) = (&self.game, exchange::in_cells(annotations));
        annotations.notes.extend(self.opening.as_ref().map(Opening::to_note));
        let export = |format, name: &str, extension| {
            let mut export = Export::text(&name, extension, game.write(format, &annotations))
                .without(game.left_out(format, &annotations));
            if self.opening.is_some() && format != Format::Sgf {
                export.left_out.push(opening::words::OMITS_CHOICES);
            }
            export
        };
        let sgf = export(Format::Sgf, "SGF", "sgf");
        // Only SGF can hold a set-up.
        if *game.start() != Setup::EMPTY || game.moves().is_empty() {
            return vec![sgf];
        }
        vec![
            export(Format::MoveString, ui::words::MOVE_LIST.text(), "txt"),
            sgf,
            export(Format::Psq, "psq", "psq"),
        ]
    }
}
