//! What the coach says under the board, and its button.

use crate::board::marks::Mark;
use crate::games::coaching::words;
use crate::games::learning;
use crate::games::matches::MatchExt;
use crate::modes::aid::{Aid, HintStep};
use crate::modes::analysis::mode::Analysis;
use crate::modes::command::{Command, PlayCommand, ReviewCommand};
use crate::modes::explanation::{Explanation, Sentence, Tone};
use crate::modes::mode::Mode;
use crate::modes::replay::Replay;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html};
use crate::screens::frame;
use crate::screens::route::{Route, Study};
use crate::screens::surroundings::Surroundings;
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use crate::ui::settings::READ_ALOUD;
use crate::ui::{self, widgets};

const PENNANT: Icon = Icon("M8 21V4l11 4.5L8 13");
const QUERY: Icon = Icon("M7 8a5 5 0 1 1 7.5 4.3C13 13.2 12 14 12 15.5M12 21v.1");

pub(super) fn note(table: &Table, explanation: &Explanation, around: Surroundings) -> Html {
    let shows_better = matches!(
        table.mode,
        Mode::Replay(Replay { shows_better: true, .. })
            | Mode::Analyse(Analysis { shows_better: true, .. })
    );
    // Of a review's two, the one that is pressed has its marks on the board.
    let side = |is_better, sentence: &Sentence| {
        let button =
            widgets::button("button", Action::review(ReviewCommand::ShowBetter(is_better)))
                .attr("aria-pressed", &(is_better == shows_better))
                .attr("aria-label", &sentence.spoken());
        line(button, sentence)
    };
    let lines = match &explanation.sentences[..] {
        [played, better] => vec![side(false, played), side(true, better)],
        sentences => sentences.iter().map(|sentence| line(el("p"), sentence)).collect(),
    };
    let note = el("div.note").child(el("div").children(lines));
    if let Some((shown, all)) = explanation.steps {
        let back = widgets::round(
            Action::Table(Command::HintBack(shown - 1)),
            icons::BACK,
            ui::words::PREVIOUS,
        );
        let on =
            widgets::round(Action::Table(Command::HintOn(shown + 1)), icons::NEXT, ui::words::NEXT);
        return note
            .child(back.flag("aria-disabled", shown == 1))
            .child(on.flag("aria-disabled", shown == all));
    }
    let can_show = table.play().is_some_and(|it| {
        it.aid.hint_step().is_some() && it.game.position().ask_solution().is_some()
    });
    let show = || {
        widgets::round(
            Action::play(PlayCommand::ShowSolution),
            icons::SHORTCUT,
            ui::words::SHORTEST_WAY,
        )
    };
    let voice = || widgets::round_switch(&READ_ALOUD, icons::VOICE, around.settings);
    let lesson = explanation.theme.map(|theme| {
        let name = learning::words::LEARN_IDEA.with(&[&theme.name]);
        let link = el("a.round").attr("href", &Route::stage(table.shown().kind(), theme).hash());
        link.attr("aria-label", &name).attr("title", &name).child(icons::LESSON.node())
    });
    // Two buttons would leave a phone no room for the sentence.
    note.maybe(lesson.or_else(|| can_show.then(show)).or_else(|| around.can_read_aloud.then(voice)))
}

fn line(element: Html, sentence: &Sentence) -> Html {
    let tone = match sentence.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    element
        .attr("data-tone", &tone)
        .maybe(sentence.sign.and_then(sign))
        .child(el("b").text(&sentence.lead).maybe(sentence.certainty.map(frame::certainty)))
        .text(&" ")
        .text(&sentence.text)
}

/// The mark that a sentence's move has on the board, which stands in for its coordinates.
fn sign(mark: Mark) -> Option<Html> {
    let (selector, icon) = match mark {
        Mark::Worse => ("span.sign worse", icons::CLOSE),
        Mark::Good => ("span.sign", icons::CHECK),
        Mark::Flagged => ("span.sign", PENNANT),
        Mark::Guess => ("span.sign guess", QUERY),
        _ => return None,
    };
    Some(el(selector).child(icon.node()))
}

/// The hint's button says what it will do next. Once the match is over, it is the review's.
pub(super) fn button(table: &Table) -> Option<Html> {
    let game = table.shown();
    game.kind().teaching?;
    if !game.is_playing() && table.play().is_some() {
        let review = Action::study(&game.id, Study::Review);
        return Some(widgets::tool(review, icons::GRAPH, words::REVIEW, !game.played().is_empty()));
    }
    let step = table.mode.aid().and_then(Aid::hint_step).filter(|_| table.can_hint());
    let caption = step.map_or(words::HINT, |step| match step {
        HintStep::Where => words::WHY,
        HintStep::Why => words::WHERE,
        HintStep::Move => words::HIDE,
    });
    let command = if step == Some(HintStep::Move) { Command::HideHint } else { Command::Hint };
    let button = widgets::tool(Action::Table(command), icons::HINT, caption, table.can_hint());
    Some(button.flag("data-lit", step.is_some()))
}
