//! Cuts the whole text into pieces. Only marks are left out: quotes, bullets, labels and the like.

use super::arrays::Arrays;
use super::binary::{evenly_spaced, is_binary, is_packed_drawing, is_spaced_binary};
use super::legend::Legend;
use super::piece::{Gap, Kind, Piece, Role, shape};
use super::plain::{after, before, offset};
use super::sentence::cases_within;
use super::tokens::{
    count, first_line, integer, integers, is_letter, runs, separates, skip_any, split_while, trim,
    words,
};
use super::vocabulary::{is_letter_first, label, named_numbers, names, names_a_grid};
use crate::Error;
use crate::error::Code;
use crate::problems::Form;

/// Far more than the most cases can have. The rest of a longer text is one piece of prose.
pub const MOST_PIECES: usize = 1 << 18;
/// Marks and remarks can nest, but a bound keeps the work linear.
pub const MOST_NESTED: usize = 4;

pub struct Cutter<'a> {
    pub plain: &'a str,
    form: Form,
    pub legend: &'a Legend,
    arrays: Arrays<'a>,
    pieces: Vec<Piece<'a>>,
    /// What is known so far of the next piece.
    pub next: Piece<'a>,
    /// The mark that will close the present block comment.
    pub closer: Option<&'static str>,
    /// Where the present run of lines that start with `# ` ends, and whether it is a comment.
    pub hashed: (usize, bool),
    pub in_map: bool,
    /// Whether a string opened after code, so that code may follow its end.
    in_string: bool,
    /// Whether an odd number of triple quotes came before, so that the next one closes a string.
    in_long_string: bool,
}

#[inline(never)]
pub fn cut<'a>(plain: &'a str, form: Form, legend: &'a Legend) -> Result<Vec<Piece<'a>>, Error> {
    let arrays = Arrays { plain, legend, searched: 0 };
    let (pieces, next, closer, hashed, in_map, in_string, in_long_string) = Default::default();
    let mut cutter = Cutter {
        plain,
        form,
        legend,
        arrays,
        pieces,
        next,
        closer,
        hashed,
        in_map,
        in_string,
        in_long_string,
    };
    let mut rest = plain;
    while !rest.is_empty() && cutter.pieces.len() < MOST_PIECES {
        let line = cutter.line(first_line(rest))?;
        rest = after(plain, line);
        rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
    cutter.pieces.extend((!rest.is_empty()).then(|| Piece { text: rest, ..Piece::default() }));
    Ok(cutter.pieces)
}

impl<'a> Cutter<'a> {
    fn widen_gap(&mut self, gap: Gap) {
        self.next.gap = self.next.gap.max(gap);
    }

    fn keep(&mut self, text: &'a str, kind: Kind) {
        self.pieces.push(self.next.with(text, kind));
        (self.next.gap, self.next.lead) = (Gap::None, None);
        // An output's label reaches past prose, so that what it may mean is not taken for a case.
        if kind != Kind::Prose || !self.next.is_output() {
            self.next.role = Role::Unlabelled;
        }
    }

    /// Cuts a line, and returns the last part of the text that it took: an array may run on.
    fn line(&mut self, line: &'a str) -> Result<&'a str, Error> {
        self.next.in_comment = self.closer.is_some();
        let text = line.trim_ascii();
        self.in_map = self.in_map
            && text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_digit());
        if text.is_empty() {
            self.widen_gap(Gap::Blank);
        } else if is_binary(text.as_bytes())
            || evenly_spaced(text.as_bytes()).is_some()
            || is_spaced_binary(text)
        {
            self.keep(text, Kind::Digits);
        } else if !self.in_map && is_packed_drawing(text.as_bytes()) {
            self.keep(text, Kind::Drawn);
        } else {
            return self.marked_line(line);
        }
        Ok(line)
    }

    #[inline(never)]
    fn marked_line(&mut self, mut line: &'a str) -> Result<&'a str, Error> {
        let text = line.trim_ascii();
        if text.starts_with("```") || skip_any(text, "~").len() + 3 == text.len() {
            (self.next.gap, self.in_map) = (Gap::Boundary, false);
            // Only the name of a language belongs to the fence.
            let rest = skip_any(text, "`~ ");
            let is_name = is_letter_first(rest) && !rest.contains(separates);
            if rest.is_empty() || is_name && shape(rest, self.legend) == Kind::Prose {
                return Ok(line);
            }
        }
        for quotes in ["\"\"\"", "'''"] {
            // A long string that is given to nothing is Python's block comment.
            let opens = !self.in_long_string && self.closer.is_none();
            self.in_long_string ^= text.split(quotes).count() % 2 == 0;
            if let Some(inside) = text.strip_prefix(quotes).filter(|_| opens) {
                if self
                    .pieces
                    .iter()
                    .rev()
                    .take(64)
                    .any(|above| above.in_comment && above.is_data())
                {
                    return Err(Error::about(text, Code::AmbiguousComment));
                }
                (line, self.closer, self.next.in_comment) = (inside, Some(quotes), true);
            }
        }
        let mut text = self.unmark(line.trim_ascii());
        if let Some((end, closer)) = self.closer.and_then(|mark| Some((line.find(mark)?, mark))) {
            self.closer = None;
            let (inside, outside) = (&line[..end], &line[end + closer.len()..]);
            let inside = inside.get(offset(line, text)..).unwrap_or(&inside[..0]);
            let last = self.content(inside.trim_end_matches('*'))?;
            if offset(self.plain, last) > offset(self.plain, outside) {
                return Ok(last);
            }
            (self.next.in_comment, text) = (false, outside);
        }
        self.content(text).map(|last| first_line(after(self.plain, last)))
    }

    /// Cuts the arrays of a line and the parts around them. Returns the last part.
    #[inline(never)]
    fn content(&mut self, mut text: &'a str) -> Result<&'a str, Error> {
        let (is_grid, mut follows_array) = (matches!(self.form, Form::Grid(_)), false);
        while let Some(bracket) =
            is_grid.then(|| self.arrays.find(text, self.next.in_comment)).flatten()
        {
            let (lead, role) = (before(text, bracket), self.next.role);
            if lead.contains("//") || lead.contains(" # ") {
                break;
            }
            self.beside_array(lead);
            // In `result = [[0]]` the word is a name, and no label.
            let labelled = label(trim(lead)).filter(|_| lead.contains(':'));
            let role = labelled.map_or(role, |label| label.0);
            let is_code = !trim(lead).is_empty() && !names_a_grid(lead) && role != Role::Input;
            let next = Piece { role, lead: is_code.then_some(lead), ..self.next };
            let rest = self.arrays.read(bracket, next, &mut self.pieces)?;
            let end = offset(self.plain, text) + text.len();
            text = end
                .checked_sub(offset(self.plain, rest))
                .map_or_else(|| first_line(rest), |len| &rest[..len]);
            (self.next.gap, self.next.role, follows_array) =
                (Gap::Boundary, Role::Unlabelled, true);
        }
        if follows_array {
            // The number in `solve([[0]], 1)` is an argument; what follows the call is a remark.
            let (arguments, rest) = split_while(text, |c| !")-=#/>".contains(c));
            let is_argument = integers(arguments).is_some();
            self.beside_array(if is_argument { arguments } else { text });
            if is_argument {
                self.remark(skip_any(rest, ")=#/> ").trim_start_matches("->"), 1);
            }
        } else if self.in_map && !text.is_empty() {
            self.keep(trim(text), Kind::Map);
        } else if trim(text).is_empty() && !text.contains('|') {
            self.widen_gap(Gap::Blank);
        } else if skip_any(text, "|-: ").is_empty() && text.contains('|') && text.contains("--") {
            // The rule under the first row of a Markdown table parts nothing.
        } else if trim(text).is_empty() {
            self.keep(text, Kind::Prose);
        } else {
            self.part(text, 0);
        }
        Ok(text)
    }

    /// Beside an array, `k = 2` counts in any sentence.
    fn beside_array(&mut self, text: &'a str) {
        match named_numbers(text).0.is_empty() {
            true => self.part(text, 0),
            false => self.keep(trim(text), Kind::Named),
        }
    }

    /// What stands after data on its line may give its answer, and says nothing of the next line.
    fn remark(&mut self, text: &'a str, depth: usize) {
        let (next, first) = (self.next, self.pieces.len());
        let is_case = |data: &&mut Piece| data.is_data() && data.is_spaced();
        if let Some((role, "")) = label(trim(text)).filter(|_| self.form.names().is_some())
            && let Some(data) = self.pieces.last_mut().filter(is_case)
        {
            // A label may follow its numbers. Those called an output are the input only if nothing else could be.
            if role == Role::Input {
                (data.role, data.lead) = (role, None);
            } else if role.is_output() && data.role != Role::Input {
                data.lead = Some(&text[..0]);
            }
        }
        self.next.role = Role::Remark;
        self.part(text, depth);
        for piece in &mut self.pieces[first..] {
            (piece.role, piece.gap) = (piece.role.max(Role::OwnOutput), Gap::None);
        }
        self.next = next;
    }

    /// Cuts a label, then data or prose, then a remark.
    #[inline(never)]
    fn part(&mut self, whole: &'a str, depth: usize) {
        let (text, legend) = (trim(whole), self.legend);
        if text.is_empty() {
            return;
        } else if depth > MOST_NESTED {
            return self.keep(text, Kind::Prose);
        }
        let (head, mark, remark) = self.split_remark(text);
        let kind = shape(head, legend);
        if kind == Kind::Prose
            && let Some((role, data)) = label(text)
        {
            // "Test 3 failed" is a sentence, though it starts as "Test 3" does.
            let has_colon = before(text, data).contains(':');
            let is_numbers = words(data).take(2).filter(|word| integer(word).is_some()).count() > 1;
            if role.is_output()
                || has_colon
                || is_numbers
                || !words(data).any(is_letter_first)
                || data.contains('=')
            {
                self.widen_gap(Gap::Boundary);
                self.next.role =
                    if self.next.role == Role::Remark { role.max(Role::OwnOutput) } else { role };
                self.part(data, depth + 1);
                if !data.is_empty() {
                    self.next.role = Role::Unlabelled;
                }
                return;
            }
        }
        let is_comment = matches!(mark, "//" | "/*" | "#");
        if mark == "/*" && !remark.contains("*/") {
            self.closer = Some("*/");
        }
        let remark = remark.strip_suffix("*/").unwrap_or(remark);
        let (named, other_numbers, other_words) =
            if head.chars().any(is_letter) { named_numbers(head) } else { Default::default() };
        let is_grid = matches!(self.form, Form::Grid(_));
        let is_named = named.len() > 1 || named.len() == 1 && other_numbers == 0;
        // A grid has no numbers for its ends.
        let is_foreign = |letter: &u8| is_grid && b"ST".contains(letter);
        if names(head).is_some_and(|names| !names.iter().all(is_foreign)) {
            self.keep(head, Kind::Names);
        } else if is_named && !named.iter().all(|pair| is_foreign(&pair.0)) {
            let is_in_sentence =
                named.len() > 1 && other_words > 1 && !is_grid && self.next.role != Role::Input;
            self.next.lead = is_in_sentence.then(|| before(head, named[0].1));
            self.keep(head, Kind::Named);
        } else if kind != Kind::Prose {
            let (row, answer) = self.split_answer(head);
            self.keep(row, kind);
            self.remark(answer, depth + 1);
        } else if is_comment {
            self.prose(head, whole, depth);
            if self.pieces.last().is_some_and(|piece| piece.lead.is_some()) {
                return self.remark(remark, depth + 1);
            }
            let in_comment = std::mem::replace(&mut self.next.in_comment, true);
            self.part(remark, depth + 1);
            self.next.in_comment = in_comment;
            return;
        } else {
            return self.prose(text, whole, depth);
        }
        self.remark(remark, depth + 1);
    }

    /// Splits a last row from the answer that a table's next column put beside it.
    fn split_answer(&self, text: &'a str) -> (&'a str, &'a str) {
        let (row, answer) =
            text.split_at(text.bytes().rposition(|b| b == b'\t' || b == b' ').unwrap_or(0));
        let above = self.pieces.last().filter(|above| above.is_row(self.legend));
        let is_apart = !trim(row).contains('\t') && answer.starts_with('\t')
            || !is_binary(answer.trim_ascii().as_bytes()) && row.starts_with('0');
        let is_answer = matches!(self.form, Form::Grid(_))
            && is_apart
            && integer(answer.trim_ascii()).is_some()
            && above.is_some_and(|above| {
                let row = above.with(trim(row), above.kind);
                row.width == above.width && row.width > 1 && row.is_row(self.legend)
            });
        if is_answer { (trim(row), answer) } else { (text, &text[..0]) }
    }

    /// Keeps a sentence or a line of code, or the data in it. `whole` still has its quotes.
    fn prose(&mut self, text: &'a str, whole: &'a str, depth: usize) {
        self.in_map = text == "map" && self.pieces.last().is_some_and(|p| p.kind == Kind::Named);
        if self.in_map || text == "type octile" {
            return;
        }
        let (numbers, is_output) =
            (runs(text, words(text), |w| integer(w).is_some()), self.next.is_output());
        let leading = numbers.first().filter(|run| offset(text, run) == 0);
        let is_row =
            |run: &&&str| run.len() > 2 && run.starts_with('0') && is_binary(run.as_bytes());
        if let Some(run) = leading.filter(|run| is_output || is_row(run)) {
            self.keep(run, Kind::Digits);
            return self.remark(after(text, run), depth + 1);
        }
        // A string over several lines shares its first and last with code.
        let is_quote = |c| c == '"' || c == '\'' || c == '`';
        let string = &whole[whole.rfind(is_quote).map_or(whole.len(), |at| at + 1)..];
        let has_open_string = count(whole, is_quote) % 2 == 1;
        let (last_line, rest) = split_while(whole, |c| !is_quote(c));
        if has_open_string && self.in_string && shape(trim(last_line), self.legend) != Kind::Prose {
            self.in_string = false;
            self.part(last_line, depth + 1);
            return self.remark(rest, depth + 1);
        }
        if has_open_string && shape(trim(string), self.legend) != Kind::Prose {
            let lead = before(whole, string).trim_end_matches(is_quote);
            if lead.ends_with([' ', '=', '(']) {
                self.pieces.push(self.next.with(trim(lead), Kind::Prose));
                (self.next.gap, self.in_string) = (Gap::Boundary, true);
                return self.part(string, depth + 1);
            }
        }
        let cases = if is_output {
            Vec::new()
        } else {
            cases_within(text, &numbers, self.form, self.legend)
        };
        for &case in cases.iter().take(MOST_NESTED) {
            // A label vouches for a sentence only on its own line.
            self.next.role = if depth == 0 { Role::Unlabelled } else { self.next.role };
            self.next.lead =
                (self.next.role != Role::Input).then(|| skip_any(before(whole, case), " `\"'"));
            // A sentence's first numbers have no better claim than any others in it.
            let has_rival = cases.len() > 1 && self.next.lead.is_some();
            self.widen_gap(Gap::Prose);
            self.keep(case, shape(case, self.legend));
            if offset(text, case) == 0 && !has_rival {
                return self.remark(after(text, case), depth + 1);
            }
        }
        // A list that starts with something else, and goes on below, may go on with rows.
        let opens_list = whole.trim_ascii_end().ends_with(',')
            && count(whole, |c| c == '[') > count(whole, |c| c == ']');
        if cases.is_empty() {
            self.keep(
                text,
                if opens_list && self.form.names().is_none() { Kind::Stray } else { Kind::Prose },
            );
        }
    }
}
