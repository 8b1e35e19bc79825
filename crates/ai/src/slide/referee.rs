//! Says whether the moves of a problem of the puzzle are right: each must be on a shortest way.

use super::errand::Errand;
use crate::problems::illegal_moves;
use hanpan_protocol::coach::{Advice, Reason, Slide};
use hanpan_protocol::problem::{Attempt, AttemptAnswer};
use hanpan_protocol::slide::{Kind, Slides, Theme};
use hanpan_protocol::{ErrorKind, Failure, Xy};
use hanpan_rules::Direction;
use hanpan_rules::slide::Board;

type Answer = AttemptAnswer<Slide>;

pub(super) fn attempt(ask: &Attempt<Slide>) -> Result<Answer, Failure> {
    let (mut board, theme) = (ask.problem.start.0.clone(), ask.problem.theme);
    let (errand, size) = (Errand::new(theme, &board), board.size());
    let shortest = |board: &Board| {
        errand.way(board).ok_or_else(|| Failure::new(ErrorKind::TooLarge, "the way is too long"))
    };
    let homes: Vec<Xy> = errand.tiles.iter().map(|&tile| Xy::of(size, tile)).collect();
    let (mut way, mut made) = (shortest(&board)?, 0);
    if way.is_empty() {
        return Err(Failure::new(ErrorKind::BadRequest, "the problem's tiles are home already"));
    }
    let (mut before_last, mut last) = (board.clone(), &[][..]);
    for Slides(slides) in &ask.moves {
        (before_last, last) = (board.clone(), slides);
        slides.iter().try_for_each(|&it| board.slide(it)).map_err(|_| illegal_moves())?;
        made += slides.len();
    }
    let fewest = way.len();
    if made > 0 {
        way = shortest(&board)?;
    }
    let is_longer = made + way.len() > fewest;
    // One tap slides a whole run, and may push tiles that have no need to move.
    let is_only_overshot = is_longer
        && way.is_empty()
        && last.iter().all(|&slide| slide == last[0])
        && made - last.len() + shortest(&before_last)?.len() == fewest;
    if is_longer && !is_only_overshot {
        let values = vec![(made + way.len()) as i32, fewest as i32];
        let fault = Some(Reason { proven: true, values, ..Reason::new(Kind::Longer, []) });
        return Ok(Answer::Wrong { replies: Vec::new(), fault, unlucky: None });
    }
    if way.is_empty() {
        let values = vec![fewest as i32];
        let reason =
            Reason { proven: true, values, goals: homes, ..Reason::new(Kind::Shortest, []) };
        return Ok(Answer::Solved { replies: Vec::new(), reason });
    }
    Ok(Answer::Open { replies: Vec::new(), advice: advice(&board, theme, &errand, homes, way) })
}

fn advice(
    board: &Board,
    theme: Theme,
    errand: &Errand,
    homes: Vec<Xy>,
    way: Vec<Direction>,
) -> Advice<Slide> {
    let (size, best) = (board.size(), way[0]);
    let kind = match theme {
        _ if errand.is_whole_board() => Kind::Finish,
        Theme::Tile => Kind::Tile,
        Theme::RowEnd => Kind::RowEnd,
        Theme::Column => Kind::Column,
        _ => Kind::Tiles,
    };
    let is_ringed = |&cell: &usize| {
        let tile = usize::from(board.tiles()[cell]).checked_sub(1);
        tile.is_some_and(
            |it| if kind == Kind::Finish { it != cell } else { errand.tiles.contains(&it) },
        )
    };
    let ringed = (0..size.cells()).filter(is_ringed).map(|cell| Xy::of(size, cell));
    // A tap further along makes the whole run.
    let run =
        if theme == Theme::Runs { way.iter().take_while(|&&it| it == best).count() } else { 1 };
    let (dx, dy) = best.opposite().step();
    let cell = size.offset(board.gap(), (dx * run as isize, dy * run as isize));
    let names = errand.tiles.iter().map(|&tile| tile as i32 + 1);
    let reason = Reason {
        proven: true,
        goals: if kind == Kind::Finish { Vec::new() } else { homes },
        values: [way.len() as i32].into_iter().chain(names).collect(),
        ..Reason::new(kind, ringed)
    };
    Advice { best, cell: cell.map(|cell| Xy::of(size, cell)), area: None, reason }
}
