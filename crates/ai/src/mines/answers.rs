//! Minesweeper's requests.

use super::grid::Cell;
use super::guess;
use super::weighed::{Weighed, in_play, weigh};
use hanpan_coach::mines as coach;
use hanpan_protocol::coach::{Hint, Judge, Mines, Scores};
use hanpan_protocol::mines::{
    self as protocol, Deal, DealAnswer, Move, MoveAnswer, OddsAnswer, Read, ReadAnswer,
};
use hanpan_protocol::{ErrorKind, Failure, Incoming, Op, Xy};
use hanpan_rules::Size;
use hanpan_rules::mines;
use hanpan_rules::record::Source;

pub(crate) fn serve(request: &Incoming) -> Result<String, Failure> {
    match request.op {
        Op::Read => request.answer(read),
        Op::Deal => request.answer(deal),
        Op::Odds => request.answer(odds),
        Op::Move => request.answer(best_move),
        Op::Hint => request.answer(|Hint::<Mines> { position }| {
            let weighed = in_play(position)?;
            Ok(coach::hint(&weighed.view(), position.deal, &|| weighed.best_guess()))
        }),
        Op::Judge => request.answer(|Judge::<Mines> { position, played }| {
            let weighed = in_play(position)?;
            request.action_on(weighed.clues.grid.size)?;
            coach::judge(&weighed.view(), *played, &|| weighed.best_guess())
                .ok_or_else(|| request.illegal_move())
        }),
        Op::Scores => {
            request.answer(|ask: &Scores<Mines>| Ok(coach::scores(&in_play(&ask.position)?.view())))
        }
        _ => Err(request.no_such_op()),
    }
}

fn read(ask: &Read) -> Result<ReadAnswer, Failure> {
    let mines::Record { field, mode, notes } =
        mines::read_record(&Source::new(&ask.record.bytes)?)?;
    let (Size { width, height }, mines) = (field.spec().size(), field.spec().mines());
    Ok(ReadAnswer { notes, width, height, mines, bbbv: field.bbbv(), mode, field })
}

fn deal(
    &Deal { width, height, mines, first: Xy(x, y), mode, logic, seed }: &Deal,
) -> Result<DealAnswer, Failure> {
    let size = Size::new(width, height);
    let spec = protocol::spec(size, mines)?;
    let Some(field) = super::deal::deal(spec, mode, y * width + x, logic, seed) else {
        let mode = mode.name();
        let needs = logic.map_or("no guess".to_owned(), |it| format!("logic {}", it.number()));
        let message =
            format!("no {mode} deal of {mines} mines on {size} was found that needs {needs}");
        return Err(Failure::new(ErrorKind::NoDeal, message));
    };
    Ok(DealAnswer { field })
}

fn odds(ask: &protocol::Odds) -> Result<OddsAnswer, Failure> {
    let Weighed { covered, odds, .. } = weigh(&ask.position)?;
    let exact = odds.layouts.is_some();
    Ok(OddsAnswer { odds: covered.iter().map(|&cell| odds.of[cell]).collect(), exact })
}

fn best_move(ask: &Move) -> Result<MoveAnswer, Failure> {
    let Weighed { clues, covered: mut safe, odds, .. } = in_play(&ask.position)?;
    safe.retain(|&cell| odds.of[cell] == 0.0);
    let best = safe.first().copied().unwrap_or_else(|| guess::best(&clues, &odds));
    let xy = |cell: Cell| {
        let (x, y) = clues.grid.xy(cell);
        Xy(x, y)
    };
    Ok(MoveAnswer { safe: safe.into_iter().map(xy).collect(), cell: xy(best) })
}
