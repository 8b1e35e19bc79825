//! The elements of `index.html`, brought up to date with what the app shows.

use super::board::Board;
use super::canvas;
use super::dom;
use super::figures::{FigureCanvas, Figures};
use super::focus::{Focus, is_adrift};
use super::mount::Mount;
use super::speaker::{self, Speaker};
use crate::board::cue::Cue;
use crate::board::layout::Room;
use crate::board::pen::Pen;
use crate::board::readable::Readable;
use crate::ui::node::{Named, Node, el};
use crate::ui::settings::Theme;
use crate::ui::text::Language;
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};

/// All the HTML of one moment.
pub(crate) struct Document<A> {
    pub title: String,
    pub body: Body<A>,
    /// `None` while the dialog is closed.
    pub sheet: Option<Vec<Node<A>>>,
    /// Whether the player last used keys, and so needs the focus looked after.
    pub uses_keys: bool,
}

pub(crate) enum Body<A> {
    Page(Vec<Node<A>>),
    Board { above: Vec<Node<A>>, below: Vec<Node<A>>, arrangement: Arrangement },
}

/// What the styles need to know of a board's screen.
pub(crate) struct Arrangement {
    pub is_face_to_face: bool,
    pub is_review: bool,
    pub is_exercise: bool,
    pub is_analysis: bool,
    /// Whether the board has no use for more height than width.
    pub is_snug: bool,
}

pub(crate) struct Page<A> {
    pub(super) board: Board,
    page: Mount<A>,
    above_board: Mount<A>,
    below_board: Mount<A>,
    sheet: Mount<A>,
    announcer: Mount<A>,
    /// While the dialog is open, all outside it is inert and is not read out.
    sheet_announcer: Mount<A>,
    announcements: usize,
    speaker: Speaker,
    figures: Figures,
    /// Its path, and its place in the list.
    current_move: Option<(Option<String>, [i32; 3])>,
    is_new: bool,
    on_frame: Function,
    frame_is_requested: bool,
    on_timer: Function,
    timer: Option<dom::Timer>,
}

impl<A: Named> Page<A> {
    pub(crate) fn new(on_frame: fn(), on_timer: fn()) -> Page<A> {
        Page {
            board: Board::new(),
            page: Mount::new("page"),
            above_board: Mount::new("above-board"),
            below_board: Mount::new("below-board"),
            sheet: Mount::new("sheet-contents"),
            sheet_announcer: Mount::new("sheet-announcer"),
            announcer: Mount::new("announcer"),
            announcements: 0,
            speaker: Speaker::default(),
            figures: Figures::default(),
            current_move: None,
            is_new: false,
            on_frame: dom::callback(move |_: JsValue| on_frame()),
            frame_is_requested: false,
            on_timer: dom::callback(move |_: JsValue| on_timer()),
            timer: None,
        }
    }

    pub(super) fn action_of(&self, element: &Element) -> Option<A> {
        let mounts = [&self.page, &self.above_board, &self.below_board, &self.sheet];
        mounts.into_iter().find_map(|mount| mount.action_of(element))
    }

    pub(crate) fn room(&self) -> Room {
        Board::room()
    }

    pub(crate) fn is_hidden(&self) -> bool {
        dom::document().hidden()
    }

    /// Another screen follows.
    pub(crate) fn begin_screen(&mut self) {
        self.is_new = true;
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Applies the language and theme, and forgets all that was drawn.
    pub(crate) fn restyle(&mut self, theme: Theme) {
        let is_dark = theme == Theme::Dark
            || theme == Theme::Auto && dom::matches("(prefers-color-scheme: dark)");
        dom::set(&dom::root(), "lang", Some(Language::current().tag()));
        dom::set(&dom::root(), "data-theme", Some(if is_dark { "dark" } else { "light" }));
        canvas::forget_tokens();
        self.board.renew_pen();
        self.figures.forget();
    }

    pub(crate) fn forget_figures(&mut self) {
        self.figures.forget();
    }

    pub(crate) fn show(&mut self, document: Document<A>) {
        // On another screen it is the heading that takes the focus.
        let focus = (!self.is_new).then(Focus::note);
        let (play, has_board) = (dom::by_id("play"), matches!(document.body, Body::Board { .. }));
        dom::set(&play, "hidden", (!has_board).then_some(""));
        dom::set(&self.page.element, "hidden", has_board.then_some(""));
        let [page, above, below] = match document.body {
            Body::Page(nodes) => [nodes, Vec::new(), Vec::new()],
            Body::Board { above, below, arrangement } => {
                dom::set(&play, "data-facing", arrangement.is_face_to_face.then_some(""));
                dom::set(&play, "data-review", arrangement.is_review.then_some(""));
                dom::set(&play, "data-exercise", arrangement.is_exercise.then_some(""));
                dom::set(&play, "data-analysis", arrangement.is_analysis.then_some(""));
                dom::set(&play, "data-snug", arrangement.is_snug.then_some(""));
                [Vec::new(), above, below]
            }
        };
        if self.above_board.show(above) {
            // As an attribute, a slider's value would not follow once it had been touched.
            for slider in dom::select_all(&self.above_board.element, "[type=range]") {
                let value = slider.get_attribute("aria-valuenow").unwrap_or_default();
                slider.unchecked_ref::<HtmlInputElement>().set_value(&value);
            }
        }
        self.below_board.show(below);
        self.follow_current_move();
        self.figures.may_be_stale |= self.page.show(page);
        let has_sheet = document.sheet.is_some();
        self.figures.may_be_stale |= self.sheet.show(document.sheet.unwrap_or_default());
        let dialog = dialog();
        match (has_sheet, dialog.open()) {
            (true, false) => drop(dialog.show_modal()),
            (false, true) => {
                dialog.close();
                self.sheet_announcer.show(Vec::new());
            }
            _ => {}
        }
        if let Some(focus) = focus {
            focus.keep_near();
        }
        dom::set(&dom::root(), "data-keys", document.uses_keys.then_some(""));
        if dom::document().title() != document.title {
            dom::document().set_title(&document.title);
        }
    }

    /// In a list of moves that can be stepped through. Any other stays at its end by itself.
    fn follow_current_move(&mut self) {
        let first = |selector| dom::select_all(&dom::by_id("play"), selector).into_iter().next();
        let current = first("button.move[aria-current]").or_else(|| first("button.move"));
        // An element is used again for another move, and a review's marks push it along.
        let place = |element: &Element| {
            let element: &HtmlElement = element.unchecked_ref();
            [element.offset_left(), element.offset_top(), element.offset_width()]
        };
        let seen = current.as_ref().map(|it| (it.get_attribute("data-path"), place(it)));
        if let Some(moved) = current.filter(|_| seen != self.current_move) {
            dom::reveal(&moved);
        }
        self.current_move = seen;
    }

    /// Brings all of the board but its picture up to date. Returns whether the canvas was wiped.
    pub(crate) fn show_board(&mut self, shown: Option<&dyn Readable>) -> bool {
        match shown {
            Some(shown) => self.board.update(shown),
            None => {
                self.board.clear();
                false
            }
        }
    }

    /// Whether the accessible board or the figures need to be shown again to be complete.
    pub(crate) fn is_behind(&self) -> bool {
        self.board.is_behind() || self.figures.may_be_stale
    }

    pub(crate) fn pen(&self) -> &dyn Pen {
        &self.board.pen
    }

    pub(crate) fn is_animated(&self) -> bool {
        !dom::prefers_stillness()
    }

    pub(crate) fn take_stale_figures(&mut self) -> Vec<FigureCanvas> {
        self.figures.take_stale()
    }

    /// Must be called from the player's gesture, as browsers allow sound only then.
    pub(crate) fn wake_speaker(&mut self) {
        self.speaker.wake();
    }

    pub(crate) fn perform(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(sound) => self.speaker.play(sound),
            Cue::Buzz => speaker::buzz(),
            Cue::Celebrate => self.board.celebrate(),
            Cue::Ping(cell) => drop(self.board.cue("ping", cell)),
            Cue::Refuse(cell) => drop(self.board.cue("refusal", cell)),
            Cue::Focus => self.board.focus(),
            Cue::Say(words) => {
                // A new element each time, or the same words would not be read again.
                self.announcements += 1;
                let announcer =
                    if dialog().open() { &mut self.sheet_announcer } else { &mut self.announcer };
                announcer.show(vec![el(["p", "div"][self.announcements % 2]).text(&words)]);
            }
        }
    }

    /// A new page is announced by its heading. Keys whose button has gone go on at the board.
    pub(crate) fn mind_focus(&mut self, uses_keys: bool) {
        if uses_keys && is_adrift() {
            self.board.focus();
        }
        if self.is_new
            && let Some(heading) = dom::select_all(&dom::root(), "main h1").first()
        {
            self.is_new = false;
            if is_adrift() {
                dom::focus(heading);
            }
        }
    }

    pub(crate) fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.frame_is_requested, true) {
            let _ = dom::window().request_animation_frame(&self.on_frame);
        }
    }

    /// The frame that was requested has come.
    pub(crate) fn begin_frame(&mut self) {
        self.frame_is_requested = false;
    }

    /// Has the timer go off in so many milliseconds, or not at all.
    pub(crate) fn set_timer(&mut self, ms: Option<f64>) {
        if let Some(timer) = self.timer.take() {
            dom::cancel(timer);
        }
        self.timer = ms.map(|ms| dom::after(&self.on_timer, ms.ceil() as i32));
    }
}

fn dialog() -> HtmlDialogElement {
    dom::by_id("sheet").unchecked_into()
}
