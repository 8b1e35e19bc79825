//! The real page in a real browser: events go in, and pixels are read back.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, PointerEvent, PointerEventInit,
};

wasm_bindgen_test_configure!(run_in_browser);

const PAGE: &str = include_str!("../../../www/index.html");
const STYLES: [&str; 5] = [
    include_str!("../../../www/styles/tokens.css"),
    include_str!("../../../www/styles/base.css"),
    include_str!("../../../www/styles/controls.css"),
    include_str!("../../../www/styles/play.css"),
    include_str!("../../../www/styles/board.css"),
];

fn window() -> web_sys::Window {
    web_sys::window().unwrap()
}

fn find(selector: &str) -> Option<Element> {
    window().document().unwrap().query_selector(selector).unwrap()
}

async fn sleep(ms: i32) {
    let timeout = js_sys::Promise::new(&mut |resolve, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms).unwrap();
    });
    wasm_bindgen_futures::JsFuture::from(timeout).await.unwrap();
}

/// Waits for something that frames or storage bring about.
async fn eventually(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..500 {
        if holds() {
            return;
        }
        sleep(20).await;
    }
    panic!("never came to pass: {what}");
}

async fn open(route: &str) {
    if find("#app").is_none() {
        let main = &PAGE[PAGE.find("<main").unwrap()..PAGE.find("<noscript").unwrap()];
        let html = format!("<style>{}</style>{main}", STYLES.concat());
        find("body").unwrap().insert_adjacent_html("afterbegin", &html).unwrap();
        hanpan_web::start();
    }
    window().location().set_hash("#/").unwrap();
    eventually("the home screen", || find("[role=grid]").is_none()).await;
    window().location().set_hash(route).unwrap();
    eventually("a board", || find("[role=grid]").is_some()).await;
    // Until the next frame the canvas still holds the board of the test before.
    let frame = js_sys::Promise::new(&mut |resolve, _| {
        window().request_animation_frame(&resolve).unwrap();
    });
    wasm_bindgen_futures::JsFuture::from(frame).await.unwrap();
}

fn cell(index: u32) -> Element {
    let cells = window().document().unwrap().query_selector_all("[role=gridcell]").unwrap();
    cells.get(index).unwrap().unchecked_into()
}

fn state(index: u32) -> String {
    cell(index).get_attribute("data-state").unwrap()
}

/// A point of a cell's box on screen, by shares of its width and height.
fn point(index: u32, (across, down): (f64, f64)) -> (f64, f64) {
    let bounds = cell(index).get_bounding_client_rect();
    (bounds.left() + bounds.width() * across, bounds.top() + bounds.height() * down)
}

/// The events go to the canvas, so only their coordinates can tell the cell.
fn click(index: u32, share: (f64, f64), button: i16) {
    let (x, y) = point(index, share);
    for name in ["pointerdown", "pointerup"] {
        let init = PointerEventInit::new();
        init.set_bubbles(true);
        init.set_pointer_type("mouse");
        init.set_button(button);
        init.set_client_x(x.round() as i32);
        init.set_client_y(y.round() as i32);
        let event = PointerEvent::new_with_event_init_dict(name, &init).unwrap();
        find("#canvas").unwrap().dispatch_event(&event).unwrap();
    }
}

/// The red, green and blue that the canvas has under a point of a cell.
fn pixel(index: u32, share: (f64, f64)) -> [u8; 3] {
    let canvas: HtmlCanvasElement = find("#canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let (bounds, (x, y)) = (canvas.get_bounding_client_rect(), point(index, share));
    let scale = f64::from(canvas.width()) / bounds.width();
    let (x, y) = ((x - bounds.left()) * scale, (y - bounds.top()) * scale);
    let data = context.get_image_data(x.floor(), y.floor(), 1.0, 1.0).unwrap().data();
    [data[0], data[1], data[2]]
}

const MIDDLE: (f64, f64) = (0.5, 0.5);
/// On a piece, but clear of its mark or number.
const OFF_MIDDLE: (f64, f64) = (0.5, 0.78);

fn is_black(colour: [u8; 3]) -> bool {
    colour.iter().all(|&channel| (1..70).contains(&channel))
}

fn is_white(colour: [u8; 3]) -> bool {
    colour.iter().all(|&channel| channel > 170)
}

#[wasm_bindgen_test]
async fn a_reversi_move_turns_a_disc_on_green_felt() {
    open("#/reversi?vs=human").await;
    eventually("a white e5", || is_white(pixel(36, OFF_MIDDLE))).await;
    let [red, green, blue] = pixel(0, MIDDLE);
    assert!(green > 2 * red && green > 2 * blue, "{red} {green} {blue}");
    click(37, (0.06, 0.94), 0);
    assert_eq!([state(36), state(37)], ["black", "black"]);
    eventually("a black e5", || is_black(pixel(36, OFF_MIDDLE))).await;
}

#[wasm_bindgen_test]
async fn an_omok_click_snaps_to_the_nearest_point_of_amber_wood() {
    open("#/omok?moves=h8").await;
    click(0, (0.9, 0.9), 0);
    assert_eq!([state(0), state(16)], ["white", "empty"]);
    eventually("a white a15", || is_white(pixel(0, (0.4, 0.3)))).await;
    assert!(is_black(pixel(112, OFF_MIDDLE)));
    let [red, green, blue] = pixel(50, (0.2, 0.2));
    assert!(red > green && green > blue + 30, "{red} {green} {blue}");
}

#[wasm_bindgen_test]
async fn a_right_click_raises_a_red_flag_and_a_loss_shows_the_fatal_mine() {
    let is_red = |[red, green, _]: [u8; 3]| red > 200 && green < 90;
    open("#/mines?size=3x3&layout=BQA&first=1,1").await;
    click(0, MIDDLE, 2);
    assert_eq!(state(0), "flag");
    eventually("a flag", || is_red(pixel(0, (0.5, 0.34)))).await;
    click(2, MIDDLE, 0);
    assert_eq!(find("[role=grid]").unwrap().get_attribute("data-status").unwrap(), "lost");
    eventually("the blast", || is_red(pixel(2, (0.1, 0.1))) && is_black(pixel(2, (0.56, 0.56))))
        .await;
}

#[wasm_bindgen_test]
async fn a_key_solves_the_puzzle_and_the_last_tile_appears() {
    open("#/slide?tiles=1,2,0,3").await;
    eventually("a dark gap", || is_black(pixel(2, OFF_MIDDLE))).await;
    let init = web_sys::KeyboardEventInit::new();
    init.set_bubbles(true);
    init.set_key("ArrowLeft");
    let event = web_sys::KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init);
    find("body").unwrap().dispatch_event(&event.unwrap()).unwrap();
    assert_eq!([state(2), state(3)], ["3", "gap"]);
    eventually("four tiles", || (0..4).all(|index| is_white(pixel(index, OFF_MIDDLE)))).await;
}
