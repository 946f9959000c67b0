//! What a program printed for an input, judged.

use super::exam::Input;
use super::slips::{EXTRA_OUTPUT, slips};
use crate::Trace;
use std::rc::Rc;

/// Many faults are off by one now and then, so these slips need several outputs.
const OFF_BY_ONE: [&str; 2] = ["one-too-few", "one-too-many"];

pub(super) struct Evidence {
    pub input: Rc<Input>,
    pub printed: String,
    pub is_right: bool,
    /// Whether the right output says that something cannot be reached.
    is_unreached: bool,
    slips: Vec<&'static str>,
}

impl Evidence {
    /// `right` is the input's finished search.
    pub fn new(input: Rc<Input>, right: &Trace, printed: String) -> Self {
        let is_right = right.accepts(&printed);
        Evidence {
            is_unreached: right.output().map(str::trim_end)
                == Some(input.problem.definition().unreached),
            slips: if is_right { Vec::new() } else { slips(right, &printed) },
            input,
            printed,
            is_right,
        }
    }

    /// Whether all that is wrong is some text around the right output.
    pub fn has_extra_output(&self) -> bool {
        self.slips == [EXTRA_OUTPUT]
    }

    /// Whether a program that always counts one too many, or one too few, could have printed it.
    pub fn may_be_miscounted(&self) -> bool {
        self.is_right && self.is_unreached || OFF_BY_ONE.iter().any(|it| self.slips.contains(it))
    }
}

/// The slips that explain every wrong output.
pub(super) fn common_slips(all: &[Rc<Evidence>]) -> Vec<&'static str> {
    let wrong = || all.iter().filter(|each| !each.is_right);
    let never_counts_right = all.iter().all(|each| !each.is_right || each.is_unreached);
    let mut slips = wrong().next().map_or(Vec::new(), |first| first.slips.clone());
    slips.retain(|slip| {
        wrong().all(|each| each.slips.contains(slip))
            && match *slip {
                _ if OFF_BY_ONE.contains(slip) => never_counts_right && wrong().count() >= 3,
                "steps-for-cells" => never_counts_right,
                _ => true,
            }
    });
    slips
}
