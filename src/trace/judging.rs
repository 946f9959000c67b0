//! Which other outputs are as good as a search's own.

use super::Trace;
use crate::problems::Answer;
use crate::spaces::{Graph, Id, Space};

fn words(text: &str) -> Vec<&str> {
    text.split_ascii_whitespace().collect()
}

/// Whether two tables differ only in which vertex of the level before is a parent.
fn has_other_parents(graph: &Graph, ours: &[[&str; 3]], theirs: &[[&str; 3]]) -> bool {
    let distance = |vertex: Id| ours[vertex as usize][1].parse().unwrap_or(-1);
    let mut has_parent: Vec<_> = ours.iter().zip(theirs).map(|(a, b)| a[2] == b[2]).collect();
    for from in graph.vertices().filter(|&from| distance(from) >= 0) {
        for &to in graph.neighbours_of(from) {
            has_parent[to as usize] |= theirs[to as usize][2] == graph.names[from as usize]
                && distance(to) == distance(from) + 1;
        }
    }
    ours.iter().zip(theirs).all(|(a, b)| a[..2] == b[..2]) && !has_parent.contains(&false)
}

impl Trace {
    /// Whether the outputs of two searches of this case are equally good. Their routes are real,
    /// and so may differ.
    pub(crate) fn agree(&self, one: &str, other: &str) -> bool {
        fn without_parent(line: &str) -> Option<&str> {
            line.rsplit_once(' ').map(|parts| parts.0)
        }
        match self.answer() {
            Answer::TimeAndRoute => one.lines().next() == other.lines().next(),
            Answer::Table => one.lines().map(without_parent).eq(other.lines().map(without_parent)),
            _ => one == other,
        }
    }

    /// Whether some names are those of a route from the start to the goal.
    fn is_route(&self, names: &[&str]) -> bool {
        let (space, start) = (&self.case.space, self.case.start());
        let step = |from: Id, name: &&str| {
            let mut targets = space.moves(from).filter_map(|edge| match space {
                // A line that a variant has cut short still has its moves.
                Space::Line(_) => space.id(&space.target(from, edge.index)),
                _ => edge.target.ok(),
            });
            targets.find(|&id| space.name(id) == *name)
        };
        names.first().is_some_and(|&first| space.name(start) == first)
            && names[1..].iter().try_fold(start, step) == self.case.goal
    }

    /// Whether `printed` is this trace's output, whatever its spacing. Where the output has a route
    /// or parents, any that give the same distances will do.
    pub fn accepts(&self, printed: &str) -> bool {
        let Some(output) = self.output() else { return false };
        let (ours, theirs) = (words(output), words(printed));
        match (self.answer(), &self.case.space) {
            _ if ours.len() != theirs.len() => false,
            _ if ours == theirs => true,
            (Answer::TimeAndRoute, _) => ours[0] == theirs[0] && self.is_route(&theirs[1..]),
            // A name with a space in it would put the columns out of line.
            (Answer::Table, Space::Graph(graph)) if ours.len() == 3 * graph.names.len() => {
                has_other_parents(graph, ours.as_chunks().0, theirs.as_chunks().0)
            }
            _ => false,
        }
    }
}
