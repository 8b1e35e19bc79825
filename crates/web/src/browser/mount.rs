//! Keeps an element's children equal to a list of nodes. It changes only what differs, so that
//! focus, typing and CSS animations carry on.

use super::dom;
use crate::view::Node;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub(crate) struct Mount {
    pub element: HtmlElement,
    shown: Vec<Node>,
}

impl Mount {
    pub(crate) fn new(id: &str) -> Mount {
        Mount { element: dom::by_id(id), shown: Vec::new() }
    }

    /// Returns whether anything changed.
    pub(crate) fn show(&mut self, nodes: Vec<Node>) -> bool {
        let changed = nodes != self.shown;
        if changed {
            patch_children(&self.element, &self.shown, &nodes);
            self.shown = nodes;
        }
        changed
    }
}

fn patch_children(parent: &web_sys::Node, old: &[Node], new: &[Node]) {
    let mut next = parent.first_child();
    for index in 0..old.len().max(new.len()) {
        let current = next.take();
        next = current.as_ref().and_then(web_sys::Node::next_sibling);
        let _ = match (current, old.get(index), new.get(index)) {
            (Some(current), Some(old), Some(new)) if is_same_thing(old, new) => {
                patch(&current, old, new);
                continue;
            }
            (Some(current), _, Some(new)) => parent.replace_child(&build(new), &current),
            (Some(current), _, None) => parent.remove_child(&current),
            (None, _, Some(new)) => parent.append_child(&build(new)),
            (None, _, None) => continue,
        };
    }
}

/// A focused button must never turn into another under the player's finger.
fn is_same_thing(old: &Node, new: &Node) -> bool {
    old.0.tag == new.0.tag
        && ["class", "data-action", "value"].iter().all(|name| old.get(name) == new.get(name))
}

fn patch(current: &web_sys::Node, old: &Node, new: &Node) {
    if old == new {
        return;
    }
    if new.0.tag.is_empty() {
        return current.set_text_content(Some(&new.0.text));
    }
    for (name, _) in old.0.attributes.iter().chain(&new.0.attributes) {
        dom::set(current.unchecked_ref::<Element>(), name, new.get(name));
    }
    patch_children(current, &old.0.children, &new.0.children);
}

fn build(node: &Node) -> web_sys::Node {
    if node.0.tag.is_empty() {
        return dom::document().create_text_node(&node.0.text).into();
    }
    let element = dom::create(node.0.tag);
    for (name, value) in &node.0.attributes {
        let _ = element.set_attribute(name, value);
    }
    patch_children(&element, &[], &node.0.children);
    element.into()
}
