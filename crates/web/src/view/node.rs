use std::fmt::Display;

/// An element or a piece of text. There is no way to give it markup, so text stays text.
#[derive(Debug, PartialEq)]
pub(crate) struct Node(pub Box<Parts>);

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Parts {
    /// Empty for text.
    pub tag: &'static str,
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
}

/// An element from a selector such as `div` or `div.card wide`.
pub(crate) fn el(selector: &'static str) -> Node {
    let (tag, class) = selector.split_once('.').unwrap_or((selector, ""));
    let node = Node(Box::new(Parts { tag, ..Parts::default() }));
    if class.is_empty() { node } else { node.attr("class", &class) }
}

impl Node {
    pub(crate) fn attr(mut self, name: &'static str, value: &dyn Display) -> Node {
        self.0.attributes.push((name, value.to_string()));
        self
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub(crate) fn flag(self, name: &'static str, on: bool) -> Node {
        if on { self.attr(name, &true) } else { self }
    }

    pub(crate) fn child(mut self, child: Node) -> Node {
        self.0.children.push(child);
        self
    }

    pub(crate) fn maybe(self, child: Option<Node>) -> Node {
        child.into_iter().fold(self, Node::child)
    }

    pub(crate) fn children(self, children: Vec<Node>) -> Node {
        children.into_iter().fold(self, Node::child)
    }

    pub(crate) fn text(self, text: &dyn Display) -> Node {
        self.child(Node(Box::new(Parts { text: text.to_string(), ..Parts::default() })))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|(each, _)| *each == name).map(|(_, value)| value.as_str())
    }
}
