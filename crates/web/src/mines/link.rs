//! Minesweeper's link parameters.

use super::notation::{Move, Verb};
use super::{Mines, words};
use crate::exchange::Answer;
use crate::game::Opening;
use crate::params::{self, Params};
use crate::words::explain;
use base64ct::{Base64UrlUnpadded, Encoding};
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Field, Mode, Spec};

pub(super) fn open(params: &Params, _: u64) -> Result<Opening, String> {
    let named = |name: &str| Mode::BOTH.into_iter().find(|mode| mode.name() == name);
    let mode = params.read("mode", "classic, cave", named)?.unwrap_or(Mode::Classic);
    let size = params.size()?.unwrap_or(mode.presets()[0].size());
    let spec_of = |mines| Spec::new(size, mines).map_err(|error| explain(&error.into()));
    spec_of(0)?;
    let mines = params.read("mines", "10", |mines| mines.parse::<usize>().ok())?;
    let last_cell = format!("0,0 … {},{}", size.width - 1, size.height - 1);
    let cell = |first: &str| params::pair(first, &[',']).and_then(|(x, y)| size.cell(x, y));
    let first = params.read("first", &last_cell, cell)?;

    let first_click =
        |verb| first.map(|cell| Move { verb, cell }.to_string()).into_iter().collect();

    let Some(layout) = params.get("layout") else {
        let spec = spec_of(mines.unwrap_or_else(|| usual_mines(mode, size)))?;
        return Ok(Opening {
            game: Box::new(Mines::new(Board::new(spec, mode))),
            start: from(undealt(mode, spec), size, first),
            moves: first_click(Verb::Request),
            given: false,
        });
    };
    let field = decode(layout, size)?;
    if let Some(stated) = mines.filter(|&stated| stated != field.spec().mines()) {
        return Err(words::MINES_DISAGREE.with(&[&stated, &field.spec().mines()]));
    }
    if first.is_some_and(|first| field.is_mine(first)) {
        return Err(words::FIRST_IS_MINE.with(&[&params.get("first").unwrap_or("")]));
    }
    Ok(Opening {
        start: dealt(mode, &field, first),
        moves: first_click(Verb::Open),
        game: Box::new(Mines::new(Board::dealt(field, mode))),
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
pub(super) fn undealt(mode: Mode, spec: Spec) -> Params {
    shape(mode, spec).with("mines", &spec.mines())
}

/// These very mines.
pub(super) fn dealt(mode: Mode, field: &Field, first: Option<usize>) -> Params {
    from(shape(mode, field.spec()).with("layout", &encode(field)), field.spec().size(), first)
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

pub(super) fn encode(field: &Field) -> String {
    pack(field.spec().size().cells(), &|cell| field.is_mine(cell))
}

/// The `layout` of the engine's `rows`.
pub(super) fn layout(answer: Answer) -> String {
    let mut cells = answer("rows").into_bytes();
    cells.retain(|&symbol| symbol != b',');
    pack(cells.len(), &|cell| cells.get(cell) == Some(&b'*'))
}

/// One bit a cell, lowest bit first, as unpadded base64url.
fn pack(cells: usize, is_mine: &dyn Fn(usize) -> bool) -> String {
    let byte = |at: usize| (0..8).map(|bit| u8::from(is_mine(at * 8 + bit)) << bit).sum();
    Base64UrlUnpadded::encode_string(
        (0..cells.div_ceil(8)).map(byte).collect::<Vec<u8>>().as_slice(),
    )
}

pub(super) fn decode(layout: &str, size: Size) -> Result<Field, String> {
    let misfit = || words::BAD_LAYOUT.with(&[&params::shortened(layout), &size]);
    let bytes =
        Base64UrlUnpadded::decode_vec(layout.trim_end_matches('=')).map_err(|_| misfit())?;
    let is_mine = |cell: usize| bytes[cell / 8] >> (cell % 8) & 1 == 1;
    if bytes.len() != size.cells().div_ceil(8) || (size.cells()..bytes.len() * 8).any(is_mine) {
        return Err(misfit());
    }
    Field::new(size, &is_mine).map_err(|error| explain(&error.into()))
}
