//! No text panics, and what is read reads back from its own form.
#![no_main]

use bfscope::{Options, Problem, Trace};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = Options::default();
    options.max = Some(2_000);
    options.breaks = text.len().is_multiple_of(2).then_some(2);
    options.legend = text.len().is_multiple_of(3).then(|| "|=wall P=start".into());
    for problem in Problem::all() {
        match Trace::new(problem, text, &options) {
            Ok(trace) => {
                let again = Trace::new(problem, &trace.input(), &options).unwrap();
                assert_eq!(again.input(), trace.input());
            }
            Err(error) => assert!(error.line() != Some(0) && error.column() != Some(0)),
        }
    }
});
