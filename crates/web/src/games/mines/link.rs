//! Minesweeper's link parameters.

use super::notation::{Move, Verb};
use super::rules::Mines;
use super::{layout, words};
use crate::games::link_error::LinkError;
use crate::games::params::{self, Params};
use crate::games::params::{DEAL, LOGIC};
use crate::games::traits::Opened;
use hanpan_protocol::mines::Logic;
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Field, Mode, Spec};

pub(super) fn read_mode(params: &Params) -> Result<Mode, LinkError> {
    let named = |name: &str| Mode::BOTH.into_iter().find(|mode| mode.name() == name);
    Ok(params.read("mode", "classic, cave", named)?.unwrap_or(Mode::Classic))
}

pub(super) fn read_logic(params: &Params) -> Result<Option<Logic>, LinkError> {
    let named = |name: &str| Logic::ALL.into_iter().find(|it| it.number().to_string() == name);
    params.read(LOGIC, "1, 2, 3", named)
}

pub(super) fn open(params: &Params) -> Result<Opened<Mines>, LinkError> {
    let (mode, logic) = (read_mode(params)?, read_logic(params)?);
    let size = params.size()?.unwrap_or(mode.presets()[0].size());
    // The size is checked before any cell is looked for in it.
    Spec::new(size, 0)?;
    let mines = params.read("mines", "10", |mines| mines.parse::<usize>().ok())?;
    let last_cell = format!("0,0 … {},{}", size.width - 1, size.height - 1);
    let cell = |first: &str| params::pair(first, &[',']).and_then(|(x, y)| size.cell(x, y));
    let first = params.read("first", &last_cell, cell)?;

    let first_click = |verb| first.map(|cell| Move { verb, cell }).into_iter().collect();

    let Some(layout) = params.get("layout") else {
        let spec = Spec::new(size, mines.unwrap_or_else(|| usual_mines(mode, size)))?;
        return Ok(Opened {
            position: Mines::new(Board::new(spec, mode), logic),
            start: from(undealt(mode, spec, logic), size, first),
            moves: first_click(Verb::Request),
            given: false,
        });
    };
    let field = layout::decode(layout, size)?;
    if let Some(stated) = mines.filter(|&stated| stated != field.spec().mines()) {
        return Err(LinkError::new(words::MINES_DISAGREE, &[&stated, &field.spec().mines()]));
    }
    if first.is_some_and(|first| field.is_mine(first)) {
        return Err(LinkError::new(words::FIRST_IS_MINE, &[&params.get("first").unwrap_or("")]));
    }
    let is_random = is_random(params);
    let logic = logic.filter(|_| !is_random);
    Ok(Opened {
        start: with_deal(with_logic(dealt(mode, &field, first), logic), is_random),
        moves: first_click(Verb::Open),
        position: Mines { is_random, ..Mines::new(Board::dealt(field, mode), logic) },
        given: true,
    })
}

/// A preset's mines, or for another size the density of the middle one.
fn usual_mines(mode: Mode, size: Size) -> usize {
    let presets = mode.presets();
    let model = presets.into_iter().find(|preset| preset.size() == size).unwrap_or(presets[1]);
    size.cells() * model.mines() / model.size().cells()
}

/// A board that is dealt at the first click.
pub(super) fn undealt(mode: Mode, spec: Spec, logic: Option<Logic>) -> Params {
    with_logic(shape(mode, spec).with("mines", &spec.mines()), logic)
}

/// These very mines.
pub(super) fn dealt(mode: Mode, field: &Field, first: Option<usize>) -> Params {
    from(
        shape(mode, field.spec()).with("layout", &layout::encode(field)),
        field.spec().size(),
        first,
    )
}

fn from(mut params: Params, size: Size, first: Option<usize>) -> Params {
    if let Some((x, y)) = first.map(|cell| size.xy(cell)) {
        params.set("first", &format_args!("{x},{y}"));
    }
    params
}

fn shape(mode: Mode, spec: Spec) -> Params {
    Params::default().with("mode", &mode.name()).with("size", &spec.size())
}

pub(super) fn with_logic(params: Params, logic: Option<Logic>) -> Params {
    match logic {
        Some(logic) => params.with(LOGIC, &logic.number()),
        None => params,
    }
}

/// Random deals have results of their own.
pub(super) fn with_deal(params: Params, is_random: bool) -> Params {
    params.with(DEAL, &if is_random { "random" } else { "" })
}

pub(super) fn is_random(params: &Params) -> bool {
    params.get(DEAL) == Some("random")
}
