//! What a finished search prints, and which other outputs are as good.

use super::Trace;
use crate::problems::{Answer, Frontier, Rules};
use crate::recorder::{Entry, NONE};
use crate::spaces::{Case, Id, Space};
use crate::{Error, Until, solvers};
use std::fmt::{Display, Write};

fn joined(items: impl Iterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.enumerate() {
        _ = write!(text, "{}{item}", if index > 0 { between } else { "" });
    }
    text
}

impl Trace {
    /// The shape of this search's output.
    pub(crate) fn answer(&self) -> Answer {
        match self.problem.answer() {
            Answer::Table if self.case.goal.is_some() => Answer::TimeAndRoute,
            answer => answer,
        }
    }

    fn named(&self, entries: impl Iterator<Item = Entry>) -> String {
        joined(entries.map(|entry| self.case.space.name(self.log.entries.id(entry))), " ")
    }

    /// The number of states in each wave, in ascending order.
    fn sizes(&self) -> Vec<u32> {
        let entries = &self.log.entries;
        let mut sizes = vec![0; entries.roots.len()];
        for entry in entries.firsts() {
            sizes[entries.wave(entry) as usize] += 1;
        }
        sizes.sort_unstable();
        sizes
    }

    fn table(&self) -> String {
        let (entries, space) = (&self.log.entries, &self.case.space);
        let mut first_entries = vec![None; space.size()];
        for entry in entries.firsts() {
            first_entries[entries.id(entry) as usize] = Some(entry);
        }
        let mut table = String::new();
        for (id, entry) in (0..).zip(first_entries) {
            let distance = entry.map_or(-1, |entry| entries.value(entry) as i32);
            let parent = entry.and_then(|entry| entries.parent(entry, space));
            let parent = parent.map_or("-".into(), |parent| space.name(entries.id(parent)));
            _ = write!(
                table,
                "{}{} {distance} {parent}",
                if id > 0 { "\n" } else { "" },
                space.name(id)
            );
        }
        table
    }

    /// Another search of this problem, run to its end, which prints nothing of its own.
    fn beside(&self, case: Case, rules: Rules) -> Result<Trace, Error> {
        let mut other = Trace::by(solvers::build, self.problem, case, rules, Until::Answer)?;
        if let Some(mut solver) = other.solver.take() {
            solver.run(&mut other.log, other.most_events);
        }
        Ok(other)
    }

    /// The states in the order of their first visits.
    fn order(&self) -> String {
        let entries = &self.log.entries;
        match entries.frontier {
            Frontier::Stack => self.named((0..entries.len()).map(|index| entries.removed(index))),
            _ => self.named(entries.firsts()),
        }
    }

    /// A variant changes the second line, unless it is the first line's own search.
    fn both_orders(&self) -> Option<String> {
        let order = |frontier| {
            let rules = Rules { frontier, ..self.problem.rules(None) };
            self.beside(self.case.clone(), rules).ok().map(|other| other.order())
        };
        Some(match self.log.entries.frontier {
            Frontier::Calls => format!("{}\n{}", self.order(), order(Frontier::Queue)?),
            _ => format!("{}\n{}", order(Frontier::Calls)?, self.order()),
        })
    }

    /// `None` if the search did not reach what the problem asks about.
    fn found(&self) -> Option<String> {
        let (log, space) = (&self.log, &self.case.space);
        let distance = || {
            let value = log.entries.value(log.entries.best_of(log.goal?));
            Some(value as i32 + self.problem.definition().plus)
        };
        let (reached, count) = (|| log.entries.firsts().count(), log.entries.roots.len());
        Some(match self.answer() {
            Answer::Number => distance()?.to_string(),
            Answer::YesOrNo => log.goal.map(|_| "1".into())?,
            Answer::TimeAndCount => {
                format!("{}\n{}", distance()?, log.counts.at(log.goal?, NONE).unwrap_or(1))
            }
            Answer::TimeAndRoute => {
                let route: Vec<_> = log.entries.ancestry(log.goal?, space).collect();
                format!("{}\n{}", distance()?, self.named(route.into_iter().rev()))
            }
            Answer::Farthest => {
                let Space::Grid(grid) = space else { return None };
                (reached() == grid.open_cells().count())
                    .then(|| log.entries.deepest().to_string())?
            }
            Answer::Count => count.to_string(),
            Answer::CountAndLargest => format!("{count}\n{}", self.sizes().last().unwrap_or(&0)),
            Answer::CountAndSizes => format!("{count}\n{}", joined(self.sizes().into_iter(), " ")),
            Answer::CountAndSizeLines => {
                joined([count as u32].into_iter().chain(self.sizes()), "\n")
            }
            Answer::Table => self.table(),
            Answer::BothOrders => self.both_orders()?,
            Answer::OthersReached => (reached() - 1).to_string(),
        })
    }

    /// The output, once the search has ended.
    pub(super) fn print(&self) -> String {
        let print = |trace: &Trace| {
            trace.found().unwrap_or_else(|| self.problem.definition().unreached.into()) + "\n"
        };
        let later = self.later.iter().filter_map(|case| self.beside(case.clone(), self.rules).ok());
        later.fold(print(self), |output, other| output + &print(&other))
    }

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

    /// Whether `printed` is this trace's output, whatever its spacing. Where the output has a route,
    /// any route of the same length will do.
    pub fn accepts(&self, printed: &str) -> bool {
        let Some(output) = self.output() else { return false };
        let (mut ours, mut theirs) =
            (output.split_ascii_whitespace(), printed.split_ascii_whitespace());
        if self.answer() != Answer::TimeAndRoute || self.log.goal.is_none() {
            return ours.eq(theirs);
        }
        let space = &self.case.space;
        let is_named = |id: &Id, word: &str| space.name(*id) == word;
        let step = |(from, length): (Id, usize), word| {
            let mut targets = space.moves(from).filter_map(|edge| match space {
                // A line that a variant has cut short still has its moves.
                Space::Line(_) => space.id(&space.target(from, edge.index)),
                _ => edge.target.ok(),
            });
            Some((targets.find(|id| is_named(id, word))?, length + 1))
        };
        ours.next() == theirs.next()
            && theirs.next().is_some_and(|word| is_named(&self.case.start(), word))
            && theirs.try_fold((self.case.start(), 1), step)
                == self.case.goal.zip(Some(ours.count()))
    }
}
