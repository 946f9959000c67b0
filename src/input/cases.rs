//! Takes the cases from the lines, and refuses where another part of the text could be the first.

use super::Found;
use super::account::{Account, notice_of};
use super::piece::{Gap, Kind, Piece, Role};
use super::plain::{after, spanning};
use super::reader::Reader;
use super::sentence::{is_problem_number, mentions_numbers};
use super::tokens::{integer, tokens, trim};
use super::tuple::usual_letter;
use super::vocabulary::names;
use crate::error::Code;
use crate::problems::{Answer, Form};
use crate::{Error, Problem};

pub const MOST_CASES: usize = 100;

/// A case and the lines that it was read from.
struct Taken<'a> {
    found: Found,
    lines: &'a [Piece<'a>],
    outputs: &'a [Piece<'a>],
}

impl Taken<'_> {
    /// One number a line, as an answer has them too.
    fn is_column(&self) -> bool {
        self.lines.iter().all(|line| line.lone_number().is_some())
    }
}

impl<'a> Reader<'a> {
    /// Names two rivals. A number alone on its line is quoted with those below it.
    fn either(&self, one: &Piece<'a>, other: &Piece<'a>) -> Error {
        let whole = |piece: &Piece<'a>| {
            let below = after(self.plain, piece.text).lines().skip(1).take(4);
            let last = below.map(trim).take_while(|line| integer(line).is_some()).last();
            spanning(self.plain, piece.text, piece.lone_number().and(last).unwrap_or(piece.text))
        };
        Error::about(whole(one), Code::AmbiguousCase).quoting_as("other", whole(other))
    }

    fn since(&self, earlier: &'a [Piece<'a>]) -> &'a [Piece<'a>] {
        &earlier[..earlier.len() - self.lines.len()]
    }

    fn case(&mut self, problem: Problem) -> Result<Taken<'a>, Error> {
        let (start, first) = (self.lines, self.lines[0]);
        let case = match problem.form() {
            Form::Grid(maze) => self.grid(first, maze)?,
            form => self.tuple(first, form)?,
        };
        let (lines, end) = (self.since(start), self.lines);
        let expected = self.expected(problem.answer());
        let found = Found { case, expected, notices: std::mem::take(&mut self.notices) };
        Ok(Taken { found, lines, outputs: self.since(end) })
    }

    /// Takes cases until the data ends or stops making sense. Only the first case's error is one.
    fn cases(
        &mut self,
        problem: Problem,
        ignored: &mut Vec<Piece<'a>>,
    ) -> Result<Vec<Taken<'a>>, Error> {
        let mut taken = Vec::new();
        while let Some(first) = self.peek().filter(|_| taken.len() < MOST_CASES) {
            let (start, mut ahead) = (self.lines, self.clone());
            if first.is_output() {
                let is_like_next = start.get(1).is_some_and(|next| {
                    next.gap < Gap::Prose && next.width == first.width && next.is_row(self.legend)
                });
                let is_row =
                    first.is_row(self.legend) && (first.lone_number().is_none() || is_like_next);
                if is_row && problem.form().names().is_none() {
                    return Err(first.error(Code::AmbiguousRow));
                }
                self.output(problem.answer());
                ignored.extend(self.since(start));
                continue;
            }
            match ahead.case(problem) {
                Ok(case) => taken.push(case),
                Err(error) if taken.is_empty() => return Err(error),
                Err(_) => break,
            }
            *self = ahead;
        }
        if taken.is_empty() { Err(Error::new(Code::NoInput)) } else { Ok(taken) }
    }

    /// The cases under a line that counts them, as many judges have.
    fn counted_cases(&mut self, problem: Problem) -> Option<Vec<Taken<'a>>> {
        let [count, below, ..] = self.lines else { return None };
        // A header never starts with 0, so such a line is a row, under a count or not.
        let is_row = problem.form() != Form::Line && below.text.starts_with('0');
        let is_header = below.kind == Kind::Digits && below.is_spaced() && !is_row;
        let number = count.lone_number().filter(|_| count.is_data() && is_header)?;
        let mut ahead = Reader { lines: &self.lines[1..], ..self.clone() };
        let mut taken = ahead.cases(problem, &mut Vec::new()).ok()?;
        (taken.len() as i64 == number && ahead.lines.is_empty()).then_some(())?;
        taken[0].found.notices.push(count.error(Code::CountIgnored));
        *self = ahead;
        Some(taken)
    }

    /// A case inside a sentence or code, or a lone row such as `...`, is the input only if nothing else could be.
    fn refuse_rivals(
        &self,
        problem: Problem,
        taken: &[Taken<'a>],
        ignored: &[Piece<'a>],
    ) -> Result<(), Error> {
        let first = &taken[0];
        let mut data = first.lines.iter().filter(|line| line.is_data());
        let is_lone_row = |row: &Piece| row.role != Role::Input && row.is_row(self.legend);
        let is_one_row = problem.form().names().is_none()
            && data.next().is_some_and(is_lone_row)
            && data.next().is_none();
        let lead = |line: &Piece<'a>| line.lead.or(is_one_row.then_some(""));
        let Some((own, lead)) = first.lines.iter().find_map(|line| Some((line, lead(line)?)))
        else {
            return Ok(());
        };
        // `solve(1, 2)` and `solve(3, 4)` are a list of cases, and so are `a1 = ` and `a2 = `.
        let wording = |text: &str| text.chars().filter(|c| !c.is_ascii_digit()).collect::<String>();
        let is_other = |line: &&Piece| {
            line.lead.is_none_or(|other| lead.is_empty() || wording(other) != wording(lead))
        };
        let later = taken.iter().filter(|case| case.found.case != first.found.case);
        let later = later.filter_map(|case| {
            case.lines.iter().rfind(|line| line.lead.is_some()).or(case.lines.first())
        });
        let unread =
            self.lines.iter().filter(|line| line.is_data() && line.lone_number().is_none());
        let commented = ignored.iter().chain(first.outputs).filter(|piece| {
            let is_case = |count| tokens(piece.text).count() == count;
            piece.in_comment
                && piece.kind != Kind::Prose
                && piece.role < Role::Output
                && piece.lead.is_none()
                && !piece.in_array
                && problem
                    .form()
                    .names()
                    .map_or(piece.is_row(self.legend), |names| is_case(names.len()))
        });
        // After "5 17 fails" two numbers are its answer, but after any other sentence they may be the case.
        let is_talk = !lead.is_empty() || tokens(own.text).any(is_problem_number);
        let outputs = taken[taken.len() - 1].outputs;
        let output = outputs.first().filter(|_| {
            let column =
                outputs.iter().filter(|line| !line.is_output() && line.lone_number().is_some());
            is_talk
                && own.kind != Kind::Named
                && problem
                    .form()
                    .names()
                    .is_some_and(|names| column.count() + self.lines.len() >= names.len())
        });
        let stray = self.lines.first().filter(|_| self.lines.len() > 1);
        let rival = later
            .chain(unread)
            .find(is_other)
            .or(output)
            .or(stray)
            .or(commented.into_iter().next());
        rival.map_or(Ok(()), |rival| Err(self.either(own, rival)))
    }

    /// Numbers that have the shape of an answer are the input only if nothing else could be.
    fn refuse_answer_as_case(
        &self,
        problem: Problem,
        taken: &[Taken<'a>],
        ignored: &[Piece<'a>],
    ) -> Result<(), Error> {
        let (first, Some(names)) = (&taken[0], problem.form().names()) else { return Ok(()) };
        let own = &first.lines[0];
        if own.role == Role::Input || own.kind != Kind::Digits {
            return Ok(());
        }
        if first.is_column() {
            if let Some(other) =
                taken.iter().find(|case| !case.is_column() && case.lines[0].gap < Gap::Boundary)
            {
                return Err(self.either(own, &other.lines[0]));
            }
            if let Some(extra) = self.peek().filter(|line| {
                line.kind == Kind::Digits
                    && (taken.len() == 1 && first.outputs.is_empty() || line.gap == Gap::None)
            }) {
                return Err(extra.error(Code::TooManyNumbers).with("expected", names.len()));
            }
        }
        let may_be_answer = problem.answer() == Answer::TimeAndCount && first.outputs.is_empty();
        let mention = ignored.iter().find(|piece| {
            may_be_answer && mentions_numbers(piece.text, names.len(), !first.is_column())
        });
        mention.map_or(Ok(()), |mention| Err(self.either(mention, own)))
    }

    /// Numbers are read by their places only if nothing around them names another order.
    fn refuse_other_order(
        &self,
        problem: Problem,
        first: &Taken<'a>,
        ignored: &[Piece<'a>],
    ) -> Result<(), Error> {
        let is_unnamed = first.lines.iter().all(|line| line.kind == Kind::Digits);
        let Some(usual) = problem.form().names().filter(|_| is_unnamed) else { return Ok(()) };
        let is_other_order = |text: &&str| {
            let order: Vec<_> = names(text).into_iter().flatten().map(usual_letter).collect();
            order != usual && usual.iter().all(|name| order.contains(name))
        };
        let unread = ignored.iter().chain(first.outputs).chain(self.lines.first());
        let lead = first.lines[0].lead.map(|lead| trim(lead.trim_end_matches([':', ' '])));
        let remark = unread.map(|piece| piece.text).chain(lead).find(is_other_order);
        remark.map_or(Ok(()), |text| Err(Error::about(text, Code::AmbiguousOrder).naming(usual[0])))
    }
}

/// The cases of a text: at least one. The first has the notices about the whole text.
#[inline(never)]
pub fn take<'a>(
    mut reader: Reader<'a>,
    problem: Problem,
    account: &Account<'a>,
) -> Result<Vec<Found>, Error> {
    let mut ignored = account.ignored.clone();
    if problem.form().names().is_some() {
        reader.refuse_edges()?;
    }
    let taken = match reader.counted_cases(problem) {
        Some(taken) => taken,
        None => reader.cases(problem, &mut ignored)?,
    };
    reader.refuse_rivals(problem, &taken, &ignored)?;
    reader.refuse_answer_as_case(problem, &taken, &ignored)?;
    reader.refuse_other_order(problem, &taken[0], &ignored)?;

    let mut notices = Vec::new();
    let own = taken[0].lines[0];
    notices.extend((own.lead.is_some() && !own.in_array).then(|| own.error(Code::CaseInText)));
    notices
        .extend((taken.len() > 1).then(|| Error::new(Code::MoreCases).with("cases", taken.len())));
    notices.extend(reader.peek().map(|line| line.error(Code::RestIgnored)));
    notices.extend(notice_of(&ignored));
    let mut found: Vec<_> = taken.into_iter().map(|taken| taken.found).collect();
    found[0].notices.extend(notices);
    Ok(found)
}
