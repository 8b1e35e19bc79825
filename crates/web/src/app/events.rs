//! The browser's events, translated for the app.

use super::{App, borrow, update};
use crate::bounds::Bounded;
use crate::browser::{dom, js};
use crate::game::Input;
use crate::gesture::{Device, LEFT, MIDDLE, Phase, Pointer, RIGHT};
use crate::keys::{Key, KeyPress};
use crate::settings::SOUND;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    DataTransfer, Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent,
    WheelEvent,
};

/// A click this soon after a pointer came up is that pointer's echo.
const ECHO_MS: f64 = 600.0;

#[derive(Default)]
pub(super) struct InputState {
    /// When a pointer last came up on the board, and on which cell, until its click arrives.
    release: Option<(f64, Option<usize>)>,
    /// Whether the last press landed on the canvas. A screen reader's may have no coordinates.
    press_hit: bool,
    /// Whether the player last used keys, and so needs the focus looked after.
    pub uses_keys: bool,
}

pub(super) fn listen() {
    let (window, document, board) = (dom::window(), dom::document(), dom::by_id("board"));
    let pointer_events =
        ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"];
    dom::listen(&board, &pointer_events, |event| {
        update(|app| app.on_pointer(event.unchecked_ref()))
    });
    // A click shares its task with the move that its pointer made, so an idle one renders nothing.
    dom::listen(&board, &["click"], |event| {
        let mut chosen = None;
        borrow(&mut |app| chosen = app.cell_chosen_by(event.unchecked_ref()));
        chosen.inspect(|&cell| update(|app| app.choose(cell)));
    });
    dom::listen(&board, &["wheel"], |event| update(|app| app.on_wheel(event.unchecked_ref())));
    // No menu, no text selection, and no scrolling with the middle button.
    dom::listen(&board, &["contextmenu", "mousedown"], prevent_default);
    dom::listen(&board, &["animationend"], |event| {
        dom::closest(event.unchecked_ref(), ".ornament").inspect(|ornament| ornament.remove());
    });
    dom::listen(&document, &["click"], |event| on_click(event.unchecked_ref()));
    dom::listen(&document, &["keydown"], |event| update(|app| app.on_key(event.unchecked_ref())));
    dom::listen(&document, &["pointerdown"], |_| update(|app| app.input.uses_keys = false));
    dom::listen(&document, &["submit"], |event| {
        let form = dom::closest(event.unchecked_ref(), "form");
        prevent_default(event);
        form.inspect(|form| update(|app| app.submit(form)));
    });
    dom::listen(&dom::by_id("sheet"), &["close"], |_| update(App::on_sheet_closed));
    // Unlike `hashchange`, it also comes between two games at one address.
    dom::listen(&window, &["popstate"], |_| update(App::follow_address));
    dom::listen(&window, &["focus"], |_| update(App::catch_up));
    dom::listen(&window, &["hanpan:update-ready"], |_| {
        update(|app| app.home.update_is_ready = true)
    });
    dom::listen(&window, &["hanpan:installable"], |_| update(|app| app.home.can_install = true));
    dom::listen(&document, &["dragover"], prevent_default);
    dom::listen(&document, &["drop", "paste"], |event| {
        update(|app| app.on_transfer(event.unchecked_ref()))
    });
    dom::listen(&document, &["change"], |event| {
        update(|app| app.on_file_chosen(event.unchecked_ref()))
    });
    dom::listen(&document, &["input"], |event| {
        let graph = dom::closest(event.unchecked_ref(), "[type=range]");
        graph.inspect(|graph| {
            update(|app| app.command("seek", &graph.unchecked_ref::<HtmlInputElement>().value()))
        });
    });
    dom::listen(&document, &["visibilitychange"], |_| update(App::on_visibility));
    dom::listen(&dom::by_id("canvas"), &["contextrestored"], |_| update(App::apply_settings));
    dom::media("(prefers-color-scheme: dark)")
        .inspect(|scheme| dom::listen(scheme, &["change"], |_| update(App::apply_settings)));
    if let Ok(observer) = web_sys::ResizeObserver::new(&dom::callback(|_| update(App::refit))) {
        observer.observe(&dom::by_id("stage"));
    }
    dom::listen(&window, &["resize"], |_| update(App::refit));
    watch_pixel_ratio();
}

/// Moving a window to another screen changes the ratio with no resize.
fn watch_pixel_ratio() {
    let ratio = js_sys::Number::from(dom::window().device_pixel_ratio()).to_precision(15);
    let query = format!("(resolution: {}dppx)", ratio.map(String::from).unwrap_or_default());
    let Some(media) = dom::media(&query) else { return };
    media.set_onchange(Some(&dom::callback(|event| {
        let media = event.unchecked_ref::<Event>().target();
        media.inspect(|media| media.unchecked_ref::<web_sys::MediaQueryList>().set_onchange(None));
        watch_pixel_ratio();
        update(App::refit);
    })));
}

fn prevent_default(event: JsValue) {
    event.unchecked_ref::<Event>().prevent_default();
}

fn on_click(event: &Event) {
    if let Some(button) = dom::closest(event, "[data-action]:not([aria-disabled])") {
        let attribute = |name| button.get_attribute(name).unwrap_or_default();
        update(|app| {
            app.wake_speaker();
            app.command(&attribute("data-action"), &attribute("data-value"));
        });
    } else if event.target().is_some_and(|t| t.unchecked_ref::<Element>().id() == "sheet") {
        // Only the backdrop is the dialog itself; its contents cover the rest.
        update(|app| app.open_sheet(None));
    }
}

impl App {
    fn on_pointer(&mut self, event: &PointerEvent) {
        let phase = match event.type_().as_str() {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Gone,
        };
        let device = match event.pointer_type().as_str() {
            "touch" => Device::Finger,
            "pen" => Device::Pen,
            _ => Device::Mouse,
        };
        let buttons = match (phase, event.button()) {
            (Phase::Up, _) => 0,
            // Control-click is a Mac's right click.
            (Phase::Down, 0) if event.ctrl_key() => RIGHT,
            (Phase::Move, _) if event.ctrl_key() && event.buttons() == LEFT => RIGHT,
            (Phase::Down, 1) => event.buttons() | MIDDLE,
            (Phase::Down, 2) => event.buttons() | RIGHT,
            (Phase::Down, _) if event.buttons() == 0 => LEFT,
            _ => event.buttons(),
        };
        let (id, at) = (event.pointer_id(), self.board.locate(event));
        let cell = self.table.as_ref().and_then(|table| table.layout.cell_at(at));
        if phase == Phase::Down {
            self.input.press_hit = cell.is_some();
            let _ = self.board.element.set_pointer_capture(id);
        }
        if phase == Phase::Up {
            self.input.release = self.input.press_hit.then(|| (dom::now(), cell));
        }
        if matches!(phase, Phase::Down | Phase::Up) {
            self.wake_speaker();
        }
        let contact = (event.width().into(), event.height().into());
        let pointer = Pointer { phase, id, device, at, buttons, contact, time: event.time_stamp() };
        self.at_table(|table, context| table.pointer(&pointer, context));
    }

    /// A click that no pointer made is a screen reader's, and acts on the cell that it targets.
    fn cell_chosen_by(&mut self, event: &MouseEvent) -> Option<usize> {
        let target = self.board.targeted_cell(event);
        let is_echo = self.input.release.take().is_some_and(|(time, cell)| {
            dom::now() - time < ECHO_MS && (event.detail() > 0 || cell == target)
        });
        target.filter(|_| !is_echo)
    }

    fn choose(&mut self, cell: usize) {
        self.wake_speaker();
        self.at_table(|table, context| {
            table.cursor = cell;
            table.input(Input::Choose(cell), context);
        });
    }

    fn on_wheel(&mut self, event: &WheelEvent) {
        let about = self.board.locate(event);
        let Some(table) = self.table.as_mut().filter(|table| table.layout.grid().pliable) else {
            return;
        };
        // A trackpad's pinch arrives as a wheel with Control held.
        if event.ctrl_key() && table.layout.invites_zoom() {
            table.shift((0.0, 0.0), 1.0 - event.delta_y().bounded(-25.0, 25.0) / 100.0, about);
        } else if table.layout.is_zoomed() {
            table.shift((-event.delta_x(), -event.delta_y()), 1.0, about);
        } else {
            return;
        }
        event.prevent_default();
    }

    fn on_key(&mut self, event: &KeyboardEvent) {
        // Autofill sends a plain event under this name.
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        let control = event.ctrl_key() || event.meta_key();
        self.input.uses_keys |= !control && !event.alt_key();
        let (key, code) = (event.key(), event.code());
        let press = KeyPress { key, code, shift: event.shift_key(), control, alt: event.alt_key() };
        let is_for_board = self.sheet.is_none() && self.table.is_some();
        let Some(key) = press.meaning().filter(|_| is_for_board) else { return };
        let is_on_button = dom::closest(event, "a, button").is_some();
        let restarts = self.table.as_ref().is_some_and(|table| {
            table.is_live() && table.session.game.space_restarts(&self.settings, is_on_button)
        });
        let key = if key == Key::Space && restarts { Key::Command("new") } else { key };
        if matches!(key, Key::Choose | Key::Space) && is_on_button {
            return;
        }
        event.prevent_default();
        let may_repeat = matches!(key, Key::Arrow { .. } | Key::Command("undo" | "redo"));
        if event.repeat() && !may_repeat {
            return;
        }
        self.wake_speaker();
        match key {
            Key::Command(action) => self.command(action, ""),
            _ => self.at_table(|table, context| table.key(key, context)),
        }
    }

    fn on_transfer(&mut self, event: &Event) {
        let data = ["dataTransfer", "clipboardData"].map(|name| js::get(event, name));
        let Some(data) = data.into_iter().find(JsValue::is_object) else { return };
        let data: DataTransfer = data.unchecked_into();
        if let Some(files) = data.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            self.import_files(&files);
        } else if dom::closest(event, "input, textarea").is_none() {
            event.prevent_default();
            self.import(data.get_data("text/plain").unwrap_or_default().as_bytes());
        }
    }

    fn on_file_chosen(&mut self, event: &Event) {
        let Some(picker) = dom::closest(event, "[type=file]") else { return };
        let picker: HtmlInputElement = picker.unchecked_into();
        match picker.files() {
            Some(files) if picker.has_attribute("accept") => {
                files.get(0).into_iter().for_each(|file| self.take_photo(file))
            }
            files => drop(files.inspect(|files| self.import_files(files))),
        }
        // Or choosing the same file again, once mended, would be no change.
        picker.set_value("");
    }

    /// The event comes late, by when another sheet may have opened.
    fn on_sheet_closed(&mut self) {
        if !dom::by_id("sheet").has_attribute("open") {
            self.open_sheet(None);
        }
    }

    fn on_visibility(&mut self) {
        let hidden = dom::document().hidden();
        self.at_table(|table, context| table.set_away(hidden, context.now));
        if !hidden {
            // A phone may have dropped the canvases' pixels meanwhile.
            self.apply_settings();
            self.catch_up();
            self.mind_date();
        }
    }

    fn wake_speaker(&mut self) {
        if SOUND.is_on(&self.settings) {
            self.speaker.wake();
        }
    }
}
