//! A shuffle as a link, and as speed-solvers write it.

use super::link;
use super::rules::Slide;
use super::style::Style;
use crate::games::exchange::{Export, Import, Imported, Terms};
use crate::games::params::{PICTURE, Params};
use crate::games::question::{Asking, ask};
use crate::games::traits::Linked;
use crate::ui::{format, words};
use hanpan_protocol::{Record, slide as wire};
use hanpan_rules::Size;
use hanpan_rules::record::Annotations;

pub(super) fn read(record: Record, _: Terms) -> Asking<Import> {
    ask(wire::Read { record }, |read| {
        let size = Size::new(read.width, read.tiles.len() / read.width.max(1));
        let link = Style::default().params(size).with("tiles", &format::join(read.tiles, ","));
        Import::Read(Imported { link, ..Imported::default() })
    })
}

impl Linked for Slide {
    fn link(&self) -> Params {
        link::dealt(&self.start, &self.style)
    }

    fn again(&self) -> Params {
        self.style.params(self.board.size())
    }

    /// All pictures compete together, apart from numbers.
    fn variant(&self) -> Params {
        self.again().with(PICTURE, &if self.style.picture.is_empty() { "" } else { "any" })
    }

    fn exports(&self, _: &Annotations<String>) -> Vec<Export> {
        vec![Export::text(&words::ROWS, "txt", self.start.to_string())]
    }
}
