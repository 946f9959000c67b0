//! A matrix of 0 and 1. A 1 leads from the vertex of its row to that of its column.

use super::blocks::Block;
use super::names::{Key, NOBODY, key_of};
use super::shapes::{Shape, either};
use super::words::Format;
use crate::Error;
use crate::input::binary::is_binary;
use crate::input::tokens::tokens;

/// The lists of a matrix. With no `names`, its vertices are numbered from 0.
pub fn lists(cells: &[Key], side: usize, names: &[Key]) -> Vec<Key> {
    let name = |at: usize| names.get(at).copied().unwrap_or(key_of(at));
    let mut lists = Vec::new();
    // The names keep the order of the heading, which the first row alone might not show.
    lists.extend(names.iter().flat_map(|&name| [name, NOBODY]));
    for (from, row) in cells.chunks(cells.len() / side).enumerate() {
        lists.extend([name(from), NOBODY]);
        for (to, &cell) in row[row.len() - side..].iter().enumerate() {
            if cell != 0 {
                lists.extend([name(from), name(to)]);
            }
        }
    }
    lists
}

/// The keys of rows such as `0110`, after any count above them, and the width of a row.
fn spread_out(block: &Block) -> Option<(Vec<Key>, usize)> {
    let width = tokens(block.text).last()?.len();
    let counts = block.keys.len().checked_sub(width).filter(|_| width > 1)?;
    let mut keys = block.keys[..counts].to_vec();
    for row in tokens(block.text).skip(counts) {
        (row.len() == width && is_binary(row.as_bytes())).then_some(())?;
        keys.extend(row.bytes().map(|digit| key_of(usize::from(digit & 1))));
    }
    Some((keys, width))
}

/// The lists of the matrix that a block is, and whether the keys `above` it are its heading.
fn read(block: &Block, above: &[Key]) -> Option<(Vec<Key>, bool)> {
    let joined;
    let (keys, width) = match block.shape {
        Shape::Rows(1) => {
            joined = spread_out(block)?;
            (&joined.0[..], joined.1)
        }
        Shape::Rows(width) => (&block.keys[..], width),
        _ => return None,
    };
    // Each row may start with its vertex's name.
    [width, width - 1].into_iter().find_map(|side| {
        let (own, cells) = keys.split_at(keys.len().checked_sub(side * width)?);
        let top = if own.is_empty() { above } else { own };
        let is_count = matches!((top.len(), side), (1, _) | (2, 3..))
            && top.iter().all(|&count| count == key_of(side));
        let is_named = top.len() == side
            && (0..side).all(|at| match side < width {
                true => cells[at * width] == top[at],
                // Two numbers above two rows are an edge, or the counts.
                false => top[at] % 2 == 1,
            });
        let are_bits =
            |row: &[Key]| row[width - side..].iter().all(|&cell| cell == 0 || cell == key_of(1));
        let fits = is_named || side == width && (is_count || own.is_empty());
        (fits && side > 1 && cells.chunks(width).all(are_bits)).then(|| {
            let names = if is_named { top } else { &[] };
            (lists(cells, side, names), own.is_empty() && (is_named || is_count))
        })
    })
}

/// Turns the rows of a matrix among the blocks into its lists.
pub fn convert(blocks: &mut Vec<Block>, format: Option<Format>) -> Result<(), Error> {
    for at in 0..blocks.len() {
        let above = blocks[..at].last().filter(|above| matches!(above.shape, Shape::Rows(_)));
        let Some((keys, has_heading)) = read(&blocks[at], above.map_or(&[], |above| &above.keys))
        else {
            continue;
        };
        let block = &blocks[at];
        if block.shape == Shape::Rows(2) && format.is_none() {
            let is_counted = above.is_some_and(|above| above.shape == Shape::Rows(1));
            if is_counted && !has_heading {
                continue;
            }
            return Err(either(block.text, Format::Edges, Format::Matrix));
        }
        blocks[at] = Block { keys, is_closed: true, ..Block::new(Shape::Lists, block.text) };
        blocks.drain(at - usize::from(has_heading)..at);
        break;
    }
    Ok(())
}
