//! The browser's events, as plain data.

use super::files::File;
use super::location::{self, HistoryEntry};
use super::page::Page;
use super::taps::TapGuard;
use super::{dom, pointer};
use crate::board::gesture::pointer::{Phase, Pointer, Wheel};
use crate::board::keys::KeyPress;
use crate::ui::node::Named;
use crate::ui::widgets;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, HtmlInputElement, KeyboardEvent, MouseEvent,
    PointerEvent, WheelEvent,
};

pub(crate) enum Event<A> {
    Pressed(A),
    Hovered(A),
    /// A form was sent, a slider moved, or a field was typed in.
    Submitted(A, Vec<widgets::FormField>),
    /// From a file input, or else dropped or pasted.
    Files(Option<A>, Vec<File>),
    Pasted(String),
    Pointer(Pointer),
    /// A screen reader clicked a cell.
    Chosen(usize),
    Wheel(Wheel),
    Key {
        press: KeyPress,
        is_repeat: bool,
        is_on_button: bool,
    },
    /// A pointer went down anywhere.
    PointerUsed,
    SheetClosed,
    Navigated(HistoryEntry),
    Focused,
    Visibility {
        is_hidden: bool,
    },
    Resized,
    /// The colour scheme has changed, or the canvas has lost its pixels.
    Restyled,
    UpdateReady,
    Installable,
    Installed,
}

/// Says whether it used the event, so that the browser must not.
type Handler<A> = fn(Event<A>) -> bool;

pub(crate) fn listen<A: Named>(page: &Rc<RefCell<Page<A>>>, handle: Handler<A>) {
    listen_to_pointers(page, handle);
    listen_to_board(page, handle);
    listen_to_controls(page, handle);
    listen_to_window(handle);
}

/// On the whole page, since a pinch can have a finger off the board, and any control can be tapped twice.
fn listen_to_pointers<A: Named>(page: &Rc<RefCell<Page<A>>>, handle: Handler<A>) {
    let (document, guard) = (dom::document(), Rc::new(RefCell::new(TapGuard::new())));
    let (pointed, tapped) = (page.clone(), guard.clone());
    let on_pointer = move |event: PointerEvent| {
        let mut pointer = pointer::read(&event);
        let action_of = |element: &Element| pointed.borrow().action_of(element);
        if pointer.phase != Phase::Move {
            tapped.borrow_mut().follow(&pointer, &action_of);
        }
        if pointer.phase == Phase::Down {
            pointer.is_on_board &= !tapped.borrow().is_stray(&event, &action_of);
            handle(Event::PointerUsed);
        }
        let taken = pointed.borrow_mut().board.take(pointer);
        if let Some(pointer) = taken {
            handle(Event::Pointer(pointer));
        }
    };
    dom::listen(
        &document,
        &["pointerdown", "pointermove", "pointerup", "pointercancel"],
        on_pointer,
    );

    let page = page.clone();
    dom::intercept(&document, &["click", "input"], move |event: web_sys::Event| {
        // The click that a key or a screen reader makes counts no presses.
        let is_pressed = match event.dyn_ref::<MouseEvent>() {
            Some(click) => click.detail() > 0,
            None => dom::closest(&event, "[type=range]").is_some(),
        };
        let action_of = |element: &Element| page.borrow().action_of(element);
        if is_pressed && guard.borrow().is_stray(&event, &action_of) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    // A double click on a button would otherwise select the words that have taken its place.
    let began_on_control = Cell::new(false);
    dom::listen(&document, &["mousedown"], move |event: MouseEvent| {
        let is_on_control = dom::closest(&event, "button, a, input, textarea").is_some();
        if event.detail() <= 1 {
            began_on_control.set(is_on_control);
        } else if began_on_control.get() && !is_on_control {
            event.prevent_default();
        }
    });
    // On Linux the middle button pastes, as it comes up.
    dom::listen(&document, &["mouseup", "auxclick"], |event: MouseEvent| {
        if event.button() == 1 && dom::closest(&event, "a, input, textarea").is_none() {
            event.prevent_default();
        }
    });
}

fn listen_to_board<A: Named>(page: &Rc<RefCell<Page<A>>>, handle: Handler<A>) {
    let board = dom::by_id("board");
    let (left, clicked, wheeled) = (page.clone(), page.clone(), page.clone());
    dom::listen(&board, &["pointerleave"], move |event: PointerEvent| {
        let taken = left.borrow_mut().board.take(pointer::read(&event));
        if let Some(pointer) = taken {
            handle(Event::Pointer(pointer));
        }
    });
    dom::listen(&board, &["click"], move |event: MouseEvent| {
        let chosen = clicked.borrow_mut().board.cell_chosen_by(&event);
        if let Some(cell) = chosen {
            handle(Event::Chosen(cell));
        }
    });
    dom::listen(&board, &["wheel"], move |event: WheelEvent| {
        let at = wheeled.borrow().board.locate(pointer::place(&event));
        if handle(Event::Wheel(Wheel {
            by: (event.delta_x(), event.delta_y()),
            is_pinch: event.ctrl_key(),
            at,
        })) {
            event.prevent_default();
        }
    });
    // No menu, no text selection, no scrolling with the middle button, and no magnifier on iOS.
    dom::listen(&board, &["contextmenu", "mousedown", "touchstart"], |event: web_sys::Event| {
        if event.cancelable() {
            event.prevent_default();
        }
    });
    dom::listen(&board, &["animationend"], |event: web_sys::Event| {
        if let Some(ornament) = dom::closest(&event, ".ornament") {
            ornament.remove();
        }
    });
}

fn listen_to_controls<A: Named>(page: &Rc<RefCell<Page<A>>>, handle: Handler<A>) {
    let on = |name: &str, selector: &'static str, translate: fn(A, &Element) -> Event<A>| {
        let page = page.clone();
        dom::listen(&dom::document(), &[name], move |event: web_sys::Event| {
            let Some(control) = dom::closest(&event, selector) else { return };
            let action = page.borrow().action_of(&control);
            if let Some(action) = action {
                handle(translate(action, &control));
            }
        });
    };
    on("click", "[data-action]:not([aria-disabled])", |action, _| Event::Pressed(action));
    let submitted = |action, form: &Element| {
        Event::Submitted(
            action,
            dom::select_all(form, "textarea, [type=number]").iter().map(entry).collect(),
        )
    };
    on("submit", "form", submitted);
    // Such a form stands beside another button, so what is typed must count without its own.
    on("change", "form[data-live]", submitted);
    on("input", "[type=range], textarea", |action, field| {
        Event::Submitted(action, vec![entry(field)])
    });
    on("change", "[type=file]", |action, picker| {
        let picker: &HtmlInputElement = picker.unchecked_ref();
        let files = File::all(picker.files());
        // Or choosing the same file again, once mended, would be no change.
        picker.set_value("");
        Event::Files(Some(action), files)
    });
    let hovered = page.clone();
    dom::listen(&dom::document(), &["pointerover", "pointerout"], move |event: PointerEvent| {
        // Removing the element under the mouse can fire these while the page is being rendered.
        let control =
            dom::closest(&event, "[data-line]").filter(|_| event.pointer_type() == "mouse");
        let action = control.and_then(|control| hovered.try_borrow().ok()?.action_of(&control));
        if let Some(action) = action.and_then(|it| it.on_hover(event.type_() == "pointerover")) {
            handle(Event::Hovered(action));
        }
    });
    dom::listen(&dom::document(), &["submit", "dragover"], |event: web_sys::Event| {
        event.prevent_default()
    });

    let sheet = dom::by_id("sheet");
    dom::listen(&sheet, &["click", "cancel", "close"], move |event: web_sys::Event| {
        let sheet = dom::by_id("sheet");
        // "close" comes late, by when a redraw may have opened the sheet again, so Escape counts at "cancel".
        let is_outdated = event.type_() == "close" && sheet.has_attribute("open");
        // Of clicks, only one on the backdrop has the dialog itself as its target.
        if event.target().as_ref() == Some(&sheet) && !is_outdated {
            handle(Event::SheetClosed);
        }
    });
}

fn entry(field: &Element) -> widgets::FormField {
    widgets::FormField {
        name: field.get_attribute("name").unwrap_or_default(),
        label: field.get_attribute("aria-label").unwrap_or_default(),
        value: dom::property(field, "value").as_string().unwrap_or_default(),
    }
}

fn listen_to_window<A: 'static>(handle: Handler<A>) {
    let (window, document) = (dom::window(), dom::document());
    let on = |target: &web_sys::EventTarget, name: &str, event: fn() -> Event<A>| {
        dom::listen(target, &[name], move |_: JsValue| _ = handle(event()));
    };
    // Unlike `hashchange`, it also comes between two matches at one address.
    on(&window, "popstate", || Event::Navigated(location::current()));
    on(&window, "focus", || Event::Focused);
    on(&window, "resize", || Event::Resized);
    on(&window, "hanpan:update-ready", || Event::UpdateReady);
    on(&window, "hanpan:installable", || Event::Installable);
    on(&window, "appinstalled", || Event::Installed);
    on(&document, "visibilitychange", || Event::Visibility { is_hidden: dom::document().hidden() });
    on(&dom::by_id("canvas"), "contextrestored", || Event::Restyled);
    if let Some(scheme) = dom::media("(prefers-color-scheme: dark)") {
        on(&scheme, "change", || Event::Restyled);
    }
    let on_resize = dom::callback(move |_: JsValue| _ = handle(Event::Resized));
    if let Ok(observer) = web_sys::ResizeObserver::new(&on_resize) {
        observer.observe(&dom::by_id("stage"));
    }
    watch_pixel_ratio(handle);

    dom::listen(&document, &["keydown"], move |event: JsValue| {
        // Autofill sends a plain event under this name.
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && handle(key(event))
        {
            event.prevent_default();
        }
    });
    dom::listen(&document, &["drop"], move |event: DragEvent| {
        transfer(&event, event.data_transfer(), handle)
    });
    dom::listen(&document, &["paste"], move |event: ClipboardEvent| {
        transfer(&event, event.clipboard_data(), handle)
    });
}

fn key<A>(event: &KeyboardEvent) -> Event<A> {
    let (shift, control, alt) =
        (event.shift_key(), event.ctrl_key() || event.meta_key(), event.alt_key());
    Event::Key {
        press: KeyPress { key: event.key(), code: event.code(), shift, control, alt },
        is_repeat: event.repeat(),
        is_on_button: dom::closest(event, "a, button").is_some(),
    }
}

fn transfer<A>(event: &web_sys::Event, data: Option<DataTransfer>, handle: Handler<A>) {
    let Some(data) = data else { return };
    let files = File::all(data.files());
    if !files.is_empty() {
        handle(Event::Files(None, files));
    } else if dom::closest(event, "input, textarea").is_none() {
        handle(Event::Pasted(data.get_data("text/plain").unwrap_or_default()));
    } else {
        return;
    }
    event.prevent_default();
}

/// Moving a window to another screen changes the ratio with no resize.
fn watch_pixel_ratio<A: 'static>(handle: Handler<A>) {
    let query = format!("(resolution: {}dppx)", dom::window().device_pixel_ratio());
    let Some(media) = dom::media(&query) else { return };
    let watched = media.clone();
    media.set_onchange(Some(&dom::callback(move |_: JsValue| {
        watched.set_onchange(None);
        watch_pixel_ratio(handle);
        handle(Event::Resized);
    })));
}
