//! A game with its variations.

/// A position in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
struct Node<M> {
    /// The position before, and the move from it. The root has none.
    origin: Option<(NodeId, M)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    depth: usize,
}

/// Moves that branch. Nodes lie side by side, so no depth can overflow the stack.
#[derive(Clone, Debug)]
pub struct Tree<M> {
    nodes: Vec<Node<M>>,
}

impl NodeId {
    /// The start.
    pub const ROOT: NodeId = NodeId(0);
}

impl<M: PartialEq> Tree<M> {
    /// A tree whose main line is these moves.
    pub fn new(moves: impl IntoIterator<Item = M>) -> Tree<M> {
        let mut tree = Tree { nodes: vec![Node { origin: None, children: Vec::new(), depth: 0 }] };
        moves.into_iter().fold(NodeId::ROOT, |node, next| tree.add(node, next));
        tree
    }

    /// The position after a move. One that is new there becomes the last variation.
    pub fn add(&mut self, parent: NodeId, next: M) -> NodeId {
        let children = &self.nodes[parent.0].children;
        if let Some(&known) = children.iter().find(|&&child| self.move_to(child) == Some(&next)) {
            return known;
        }
        let (child, depth) = (NodeId(self.nodes.len()), self.depth(parent) + 1);
        self.nodes.push(Node { origin: Some((parent, next)), children: Vec::new(), depth });
        self.nodes[parent.0].children.push(child);
        child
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

    /// The moves from the start to a position.
    pub fn path(&self, node: NodeId) -> Vec<&M> {
        let ancestors = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut moves: Vec<&M> = ancestors.filter_map(|node| self.move_to(node)).collect();
        moves.reverse();
        moves
    }

    /// The positions of the main line, from the start.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&node| self.children(node).first().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_move_is_a_variation_and_a_known_one_is_followed() {
        let mut tree = Tree::new(['a', 'b', 'c']);
        let main: Vec<NodeId> = tree.main_line().collect();
        assert_eq!(tree.add(main[1], 'b'), main[2]);
        let side = tree.add(main[1], 'x');
        let end = tree.add(side, 'y');
        assert_eq!((tree.path(end), tree.depth(end)), (vec![&'a', &'x', &'y'], 3));
        assert_eq!(tree.children(main[1]), [main[2], side]);
        assert_eq!(tree.main_line().collect::<Vec<_>>(), main);
        assert_eq!((tree.parent(side), tree.parent(NodeId::ROOT)), (Some(main[1]), None));
    }
}
