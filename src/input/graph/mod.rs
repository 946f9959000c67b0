//! Cases that are graphs: edges, adjacency lists or a matrix. See docs/input.md.
//!
//! As with the other inputs, every piece of the text is accounted for:
//!
//! 1. [`blocks`] cuts it into runs of lines of one shape, which [`shapes`] tells.
//! 2. [`outline`] gathers a case's blocks, and lets the others go only if they are [`prose`].
//! 3. [`build`] numbers the vertices, and gives each its neighbours.

mod blocks;
mod build;
mod counts;
mod idioms;
mod matrix;
mod names;
mod outline;
mod prose;
mod shapes;
mod tokens;
mod words;
mod write;

pub use write::write;

use super::Found;
use super::account::notice_of;
use super::cases::MOST_CASES;
use super::piece::{Piece, Role};
use super::tokens::{first_line, tokens};
use crate::error::Code;
use crate::problems::Network;
use crate::{Error, Options, Problem};
use blocks::Block;
use outline::{Gatherer, Outline};
use shapes::Shape;
use words::{FORMATS, Format};

const MOST_VERTICES: usize = 100_000;
const MOST_EDGES: usize = 1_000_000;

/// The blocks between two labels, and the outputs that are labelled below them.
#[derive(Default)]
struct Section<'a> {
    is_input: bool,
    blocks: Vec<Block<'a>>,
    output: Option<(Role, &'a str)>,
}

fn sections<'a>(blocks: Vec<Block<'a>>, ignored: &mut Vec<&'a str>) -> Vec<Section<'a>> {
    let (mut sections, mut last) = (Vec::new(), Section::default());
    for block in blocks {
        let role = if let Shape::Label(role) = block.shape { Some(role) } else { None };
        let is_output = role.is_some_and(Role::is_output);
        if !last.blocks.is_empty() && !is_output && (role.is_some() || last.output.is_some()) {
            sections.push(std::mem::take(&mut last));
        }
        match role {
            None => last.blocks.push(block),
            Some(role) if !is_output => last.is_input |= role == Role::Input,
            Some(role) if !last.blocks.is_empty() && last.output.is_none_or(|own| own.0 < role) => {
                last.output = Some((role, block.text))
            }
            Some(_) => ignored.extend((!block.text.is_empty()).then_some(block.text)),
        }
    }
    sections.push(last);
    // An `Input` label beats what is above it, unless that is a case with a labelled output.
    let first = sections.iter().position(|each| each.is_input || each.output.is_some());
    let overruled = sections.drain(..first.filter(|&at| sections[at].is_input).unwrap_or(0));
    ignored.extend(overruled.flat_map(|section| section.blocks).map(|block| block.text));
    sections
}

fn format_of(options: &Options) -> Result<Option<Format>, Error> {
    let bad = |name: &str, text| Error::new(Code::BadOption).with("name", name).quoting(text);
    match (options.order.as_deref(), options.format.as_deref()) {
        (Some(order), _) if order != "input" && order != "sorted" => Err(bad("order", order)),
        (_, None | Some("auto")) => Ok(None),
        (_, Some(text)) => {
            let found = FORMATS.iter().find(|format| format.1 == text);
            found.map(|format| Some(format.0)).ok_or_else(|| bad("format", text))
        }
    }
}

/// The cases of a text: at least one. The first has the notices about the whole text.
#[inline(never)]
pub fn read(
    problem: Problem,
    network: Network,
    plain: &str,
    options: &Options,
) -> Result<Vec<Found>, Error> {
    let format = format_of(options)?;
    let (blocks, names) = blocks::cut(plain, format).map(|cutter| (cutter.blocks, cutter.names))?;
    let gatherer = Gatherer { plain, names: &names, network, answer: problem.answer(), format };
    let (mut found, mut ignored, mut notices) = (Vec::new(), Vec::new(), Vec::new());
    for (at, section) in sections(blocks, &mut ignored).into_iter().enumerate() {
        let Section { blocks, output, .. } = section;
        let texts: Vec<_> = blocks.iter().map(|block| block.text).collect();
        let case = gatherer.gather(blocks).and_then(|mut outline| {
            Ok((build::case(problem, network, &mut outline, &names, options)?, outline))
        });
        match case {
            Ok((case, outline)) if at < MOST_CASES => {
                let labelled = output.filter(|output| output.0 > Role::OwnOutput);
                let expected = labelled.map(|output| output.1).or(outline.output);
                let expected = expected.map(|text| tokens(text).collect::<Vec<_>>().join(" "));
                let expected = expected.filter(|text| !text.is_empty());
                ignored.extend(outline.ignored);
                found.push(Found { case, expected, notices: outline.notices });
            }
            Err(error)
                if at < MOST_CASES && error.is(Code::NoGraph) && error.part_of(plain).is_none() =>
            {
                ignored.extend(texts)
            }
            Err(error) if found.is_empty() => return Err(error),
            _ => {
                notices.extend(
                    texts.first().map(|text| Error::about(first_line(text), Code::RestIgnored)),
                );
                break;
            }
        }
    }
    notices
        .extend((found.len() > 1).then(|| Error::new(Code::MoreCases).with("cases", found.len())));
    let piece = |text| Piece { text: first_line(text).trim_ascii(), ..Piece::default() };
    notices.extend(notice_of(&ignored.into_iter().map(piece).collect::<Vec<_>>()));
    found.first_mut().ok_or_else(|| Error::new(Code::NoGraph))?.notices.extend(notices);
    Ok(found)
}
