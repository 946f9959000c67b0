//! What a finished search prints.

use super::Trace;
use crate::decimal::{decimal, push_decimal};
use crate::problems::{Answer, Frontier, Rules};
use crate::recorder::{Entry, NONE};
use crate::spaces::{Case, Space};
use crate::{Until, solvers};

impl Trace {
    /// The shape of this search's output.
    pub(crate) fn answer(&self) -> Answer {
        match self.problem.answer() {
            Answer::Table if self.case.goal.is_some() => Answer::TimeAndRoute,
            answer => answer,
        }
    }

    /// The states of some entries, with a space between each two.
    fn named(&self, entries: &mut dyn Iterator<Item = Entry>) -> String {
        let mut text = String::new();
        for entry in entries {
            text += &self.case.space.name(self.log.entries.id(entry));
            text.push(' ');
        }
        text.pop();
        text
    }

    /// For each size, the number of waves that reached so many states. The last is not 0.
    fn waves_by_size(&self) -> Vec<u32> {
        let entries = &self.log.entries;
        let mut sizes = vec![0; entries.roots.len()];
        for entry in entries.firsts() {
            sizes[entries.wave(entry) as usize] += 1;
        }
        let mut waves = vec![0; sizes.iter().max().unwrap_or(&0) + 1];
        for size in sizes {
            waves[size] += 1;
        }
        waves
    }

    /// The number of waves, and from the next line on their sizes in ascending order.
    fn count_and_sizes(&self, between: char) -> String {
        let (mut text, mut joint) = (decimal(self.log.entries.roots.len()), '\n');
        for (size, waves) in self.waves_by_size().into_iter().enumerate() {
            for _ in 0..waves {
                text.push(std::mem::replace(&mut joint, between));
                push_decimal(&mut text, size);
            }
        }
        // The line of sizes is there even if it is empty.
        text.extend((joint != between).then_some(joint));
        text
    }

    fn table(&self) -> Option<String> {
        let (entries, names) = (&self.log.entries, self.names()?);
        // By vertex: its distance and its parent. Entries are read in order, which is quickest.
        let mut known = vec![[NONE; 2]; names.len()];
        for entry in entries.firsts() {
            let parent = entries.parent(entry, &self.case.space).map_or(NONE, |at| entries.id(at));
            known[entries.id(entry) as usize] = [entries.value(entry), parent];
        }
        let mut table = String::with_capacity(16 * names.len());
        for (name, [distance, parent]) in names.iter().zip(known) {
            table += name;
            table.push(' ');
            match distance {
                NONE => table += "-1",
                _ => push_decimal(&mut table, distance as usize),
            }
            table.push(' ');
            table += names.get(parent as usize).map_or("-", String::as_str);
            table.push('\n');
        }
        table.pop();
        Some(table)
    }

    /// Another search of this problem, run to its end. `None` if it blew up, or memory ran out.
    fn beside(&self, case: &Case, rules: Rules) -> Option<Trace> {
        let other = Trace::by(solvers::build, self.problem, case.clone(), rules, Until::Answer);
        let mut other = other.ok()?;
        other.solver.take()?.run(&mut other.log, other.most_events)?;
        Some(other)
    }

    /// The states in the order of their first visits.
    fn order(&self) -> String {
        let entries = &self.log.entries;
        match entries.frontier {
            Frontier::Stack => self.named(&mut (0..entries.len()).map(|at| entries.removed(at))),
            _ => self.named(&mut entries.firsts()),
        }
    }

    /// A variant changes the second line, unless it is the first line's own search.
    fn both_orders(&self) -> Option<String> {
        let order = |frontier| {
            let rules = Rules { frontier, ..self.problem.rules(None) };
            Some(self.beside(&self.case, rules)?.order())
        };
        Some(match self.log.entries.frontier {
            Frontier::Calls => self.order() + "\n" + &order(Frontier::Queue)?,
            _ => order(Frontier::Calls)? + "\n" + &self.order(),
        })
    }

    /// `None` if the search did not reach what the problem asks about.
    fn found(&self) -> Option<String> {
        let (log, entries, space) = (&self.log, &self.log.entries, &self.case.space);
        let distance = || {
            let value = entries.value(entries.best_of(log.goal?));
            Some(decimal(value.saturating_add_signed(self.problem.definition().plus) as usize))
        };
        let (reached, count) = (|| entries.firsts().count(), || decimal(entries.roots.len()));
        Some(match self.answer() {
            Answer::Number => distance()?,
            Answer::YesOrNo => log.goal.map(|_| "1".into())?,
            Answer::TimeAndCount => {
                distance()? + "\n" + &decimal(log.counts.at(log.goal?, NONE).unwrap_or(1) as usize)
            }
            Answer::TimeAndRoute => {
                let route: Vec<_> = entries.ancestry(log.goal?, space).collect();
                distance()? + "\n" + &self.named(&mut route.into_iter().rev())
            }
            Answer::Farthest => {
                let Space::Grid(grid) = space else { return None };
                let walls: usize = grid.walls.iter().map(|&wall| usize::from(wall)).sum();
                (reached() + walls == grid.walls.len())
                    .then(|| decimal(entries.deepest() as usize))?
            }
            Answer::Count => count(),
            Answer::CountAndLargest => count() + "\n" + &decimal(self.waves_by_size().len() - 1),
            Answer::CountAndSizes => self.count_and_sizes(' '),
            Answer::CountAndSizeLines => self.count_and_sizes('\n'),
            Answer::Table => self.table()?,
            Answer::BothOrders => self.both_orders()?,
            Answer::OthersReached => decimal(reached() - 1),
        })
    }

    /// The output, once the search has ended. `None` if that of a later case could not be found.
    pub(super) fn print(&self) -> Option<String> {
        let unreached = || self.problem.definition().unreached.into();
        let print = |trace: &Trace| trace.found().unwrap_or_else(unreached) + "\n";
        let mut output = print(self);
        for case in &self.later {
            output += &print(&self.beside(case, self.rules)?);
        }
        Some(output)
    }
}
