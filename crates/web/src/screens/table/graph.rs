//! A review's graph.

use crate::games::coaching::words;
use crate::games::matches::{Match, MatchExt};
use crate::modes::review::judging::Review;
use crate::screens::action::{Action, Html};
use crate::ui::{self, node::el};
use hanpan_protocol::coach::Grade;

/// A move is one unit wide, and the prospects run from 0 at the bottom to 100. The slider over it
/// takes the pointer, the keys and the screen reader. The board is after `shown` steps.
pub(super) fn graph(game: &Match, review: &Review, shown: usize) -> Html {
    let (all, is_solo) = (game.played().len(), game.kind().is_solo());
    let measure = game.position().analyst().map(|analyst| analyst.measure());
    let [mut ahead, mut slips, mut mistakes, mut finds] = [const { String::new() }; 4];
    for judged in &review.moves {
        let (ply, [before, after]) =
            (judged.ply, judged.grading.prospects.map(|it| 100 - it.clamp(0, 100)));
        if ahead.is_empty() {
            ahead = format!("M0 100V{before}H{ply}");
        }
        ahead += &format!("L{} {after}", ply + 1);
        let dots = match judged.grading.grade {
            Grade::Found if judged.is_moment => &mut finds,
            _ if judged.is_moment => &mut mistakes,
            Grade::Mistake if judged.is_own() => &mut slips,
            _ => continue,
        };
        *dots += &format!("M{ply} {}v.1", before.clamp(14, 86));
    }
    let done = review.progress();
    let paths = [
        ("path.behind", format!("M0 0H{done}V100H0")),
        ("path.ahead", if ahead.is_empty() { ahead } else { format!("{ahead}H{done}V100") }),
        ("path.quarters", format!("M0 25H{all}M0 75H{all}")),
        ("path.level", format!("M0 50H{all}")),
        ("path.slips", slips),
        ("path.shown", format!("M{shown} 0V100")),
        ("path.mistakes", mistakes),
        ("path.finds", finds),
    ];
    let svg = el("svg")
        .attr("viewBox", &format_args!("0 0 {} 100", all.max(1)))
        .attr("preserveAspectRatio", &"none")
        .flag("aria-hidden", true)
        .children(paths.map(|(selector, path)| el(selector).attr("d", &path)).into());
    let place = ui::words::MOVE_OF.with(&[&(shown + 1).min(all), &all]);
    let plain = if is_solo { words::GRAPH_OF_ONE } else { words::GRAPH_OF_TWO };
    let label = measure.map_or(plain, |measure| measure.graph);
    let slider = el("input")
        .does(Action::Seek)
        .attr("type", &"range")
        .attr("max", &all)
        .attr("aria-label", &label)
        .attr("title", &label)
        .attr("aria-valuenow", &shown)
        .attr("aria-valuetext", &place);
    let legend = match measure {
        Some(it) => el("div.scale")
            .flag("aria-hidden", true)
            .children(it.scale.map(|it| el("span").text(&it)).into()),
        None => el("small").text(&place),
    };
    el("div.graph").flag("data-solo", is_solo).child(svg).child(slider).child(legend)
}
