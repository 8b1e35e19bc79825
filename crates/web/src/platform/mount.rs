//! Keeps an element's children equal to a list of nodes. It changes only what differs, so that
//! focus, typing and CSS animations carry on.

use super::dom;
use crate::ui::node::Node;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub(super) struct Mount<A> {
    pub element: HtmlElement,
    shown: Vec<Node<A>>,
}

impl<A: Clone + PartialEq> Mount<A> {
    pub(super) fn new(id: &str) -> Mount<A> {
        Mount { element: dom::by_id(id), shown: Vec::new() }
    }

    /// Returns whether anything changed.
    pub(super) fn show(&mut self, nodes: Vec<Node<A>>) -> bool {
        let changed = nodes != self.shown;
        if changed {
            patch_children(&self.element, &self.shown, &nodes);
            self.shown = nodes;
        }
        changed
    }

    /// What the node behind one of its elements does.
    pub(super) fn action_of(&self, element: &Element) -> Option<A> {
        self.node_of(element)?.action.clone()
    }

    fn node_of(&self, part: &web_sys::Node) -> Option<&Node<A>> {
        let parent = part.parent_node()?;
        let siblings =
            if parent == **self.element { &self.shown } else { &self.node_of(&parent)?.children };
        siblings.get(
            std::iter::successors(part.previous_sibling(), web_sys::Node::previous_sibling).count(),
        )
    }
}

fn patch_children<A: PartialEq>(parent: &web_sys::Node, old: &[Node<A>], new: &[Node<A>]) {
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
fn is_same_thing<A: PartialEq>(old: &Node<A>, new: &Node<A>) -> bool {
    old.tag == new.tag
        && ["class", "data-action", "value"].iter().all(|name| old.get(name) == new.get(name))
}

fn patch<A: PartialEq>(current: &web_sys::Node, old: &Node<A>, new: &Node<A>) {
    if old == new {
        return;
    }
    if new.tag.is_empty() {
        return current.set_text_content(Some(&new.text));
    }
    for (name, _) in old.attributes.iter().chain(&new.attributes) {
        dom::set(current.unchecked_ref::<Element>(), name, new.get(name));
    }
    patch_children(current, &old.children, &new.children);
}

fn build<A: PartialEq>(node: &Node<A>) -> web_sys::Node {
    if node.tag.is_empty() {
        return dom::document().create_text_node(&node.text).into();
    }
    let element = dom::create(node.tag);
    for (name, value) in &node.attributes {
        let _ = element.set_attribute(name, value);
    }
    patch_children(&element, &[], &node.children);
    element.into()
}
