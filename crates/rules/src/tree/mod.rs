//! A game with its variations and comments.

mod outline;

pub use outline::{BadOutline, Outline};

/// The most moves that one game's tree may have, in all its lines.
pub const MAX_MOVES: usize = 50_000;

/// A position in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
struct Node<M> {
    /// The position before, and the move from it. The root has none.
    origin: Option<(NodeId, M)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    depth: usize,
    comment: String,
}

/// Moves that branch. Nodes lie side by side, so no depth can overflow the stack.
#[derive(Clone, Debug)]
pub struct Tree<M> {
    /// Those that were cut off stay here, so that no id ever changes.
    nodes: Vec<Node<M>>,
    moves: usize,
}

/// A line that has been cut off, and can be put back.
#[derive(Debug)]
pub struct Cut {
    node: NodeId,
    place: usize,
}

impl NodeId {
    /// The start.
    pub const ROOT: NodeId = NodeId(0);
}

impl<M: PartialEq> Tree<M> {
    /// A tree whose main line is these moves.
    pub fn new(moves: impl IntoIterator<Item = M>) -> Tree<M> {
        let root = Node { origin: None, children: Vec::new(), depth: 0, comment: String::new() };
        let mut tree = Tree { nodes: vec![root], moves: 0 };
        moves.into_iter().fold(NodeId::ROOT, |node, next| tree.add(node, next));
        tree
    }

    /// The position after a move. One that is new there becomes the last variation.
    pub fn add(&mut self, parent: NodeId, next: M) -> NodeId {
        if let Some(known) = self.child(parent, &next) {
            return known;
        }
        self.append(parent, next)
    }

    /// As `add`, for a move that is known to be new there.
    pub(crate) fn append(&mut self, parent: NodeId, next: M) -> NodeId {
        let (child, depth) = (NodeId(self.nodes.len()), self.depth(parent) + 1);
        let origin = Some((parent, next));
        self.nodes.push(Node { origin, children: Vec::new(), depth, comment: String::new() });
        self.nodes[parent.0].children.push(child);
        self.moves += 1;
        child
    }

    /// The position after a move, if the tree has that move.
    pub fn child(&self, parent: NodeId, next: &M) -> Option<NodeId> {
        self.children(parent).iter().copied().find(|&child| self.move_to(child) == Some(next))
    }

    /// How many moves it has, in all its lines.
    pub fn move_count(&self) -> usize {
        self.moves
    }

    /// The position before.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].origin.as_ref().map(|(parent, _)| *parent)
    }

    /// The move that led to a position.
    pub fn move_to(&self, node: NodeId) -> Option<&M> {
        self.nodes[node.0].origin.as_ref().map(|(_, next)| next)
    }

    /// The positions that follow, the main line first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// How many moves lead to a position.
    pub fn depth(&self, node: NodeId) -> usize {
        self.nodes[node.0].depth
    }

    /// What is said of the move that led to a position, or of the start. Empty if nothing is.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].comment
    }

    /// Replaces a comment.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        text.trim().clone_into(&mut self.nodes[node.0].comment);
    }

    /// Adds to a comment, on a line of its own, what it does not say yet.
    fn add_comment(&mut self, node: NodeId, text: &str) {
        let (comment, text) = (&mut self.nodes[node.0].comment, text.trim());
        let has_lines =
            |whole: &str, part: &str| format!("\n{whole}\n").contains(&format!("\n{part}\n"));
        if comment.is_empty() || has_lines(text, comment) {
            text.clone_into(comment);
        } else if !text.is_empty() && !has_lines(comment, text) {
            *comment = format!("{comment}\n{text}");
        }
    }

    /// A position, and those before it back to the start.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the start to a position.
    pub fn path(&self, node: NodeId) -> Vec<&M> {
        let mut moves: Vec<&M> = self.ancestry(node).filter_map(|it| self.move_to(it)).collect();
        moves.reverse();
        moves
    }

    /// The positions of the main line, from the start.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    /// A position, and those that follow if the first move is taken each time.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied())
    }

    /// A position and all that follow it, each before its children, and main lines first.
    pub fn descendants(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// Whether no move on the way to a position is a variation.
    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.ancestry(node).all(|node| self.is_first_child(node))
    }

    /// Whether a move comes before its alternatives. So does the start.
    fn is_first_child(&self, node: NodeId) -> bool {
        self.parent(node).is_none_or(|parent| self.children(parent).first() == Some(&node))
    }

    /// Puts a move before its alternatives, which keep their order.
    pub fn put_first(&mut self, node: NodeId) {
        if let Some((parent, place)) = self.place_of(node) {
            self.nodes[parent.0].children[..=place].rotate_right(1);
        }
    }

    /// Makes the way to a position the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in Vec::from_iter(self.ancestry(node)) {
            self.put_first(node);
        }
    }

    /// Takes out a move and all that follows it. The start cannot be taken out.
    pub fn cut(&mut self, node: NodeId) -> Option<Cut> {
        let (parent, place) = self.place_of(node)?;
        self.nodes[parent.0].children.remove(place);
        self.moves -= self.descendants(node).count();
        Some(Cut { node, place })
    }

    /// Takes back a cut, and gives the position that it began with. Nothing else may have changed since.
    pub fn put_back(&mut self, Cut { node, place }: Cut) -> NodeId {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.insert(place, node);
            self.moves += self.descendants(node).count();
        }
        node
    }

    /// Adds another tree's lines and comments after its own. `convert` gives the moves that each of
    /// the other's stands for: usually one.
    pub fn graft<N: PartialEq>(&mut self, other: &Tree<N>, convert: impl Fn(&N) -> Vec<M>) {
        let mut line = vec![NodeId::ROOT];
        for node in other.descendants(NodeId::ROOT) {
            let mut own = NodeId::ROOT;
            if let Some(next) = other.move_to(node) {
                line.truncate(other.depth(node));
                let parent = line[line.len() - 1];
                own = convert(next).into_iter().fold(parent, |at, next| self.add(at, next));
                line.push(own);
            }
            self.add_comment(own, other.comment(node));
        }
    }

    fn place_of(&self, node: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.parent(node)?;
        Some((parent, self.children(parent).iter().position(|&child| child == node)?))
    }
}

/// Two trees are equal if they have the same lines in the same order, and the same comments.
impl<M: PartialEq> PartialEq for Tree<M> {
    fn eq(&self, other: &Tree<M>) -> bool {
        fn nodes<M: PartialEq>(tree: &Tree<M>) -> impl Iterator<Item = (usize, Option<&M>, &str)> {
            let all = tree.descendants(NodeId::ROOT);
            all.map(|node| (tree.depth(node), tree.move_to(node), tree.comment(node)))
        }
        nodes(self).eq(nodes(other))
    }
}

impl<M: Eq> Eq for Tree<M> {}

#[cfg(test)]
mod tests;
