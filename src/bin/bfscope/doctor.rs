//! The commands that explain a wrong answer.

use crate::mistakes::explained;
use crate::{EVENTS_PER_SLICE, Failure, words};
use bfscope::doctor::{Diagnosis, Hunt, mistakes};
use bfscope::{Options, Problem};
use std::io::{IsTerminal, Write, stderr};

/// An input that shows the mistake, and its right output.
pub fn hunt(
    problem: Problem,
    text: Option<&str>,
    options: &Options,
) -> Result<[String; 2], Failure> {
    let mut hunt = Hunt::new(problem, text, options)?;
    let (watched, mut shown) = (stderr().is_terminal(), 0);
    while !hunt.advance(EVENTS_PER_SLICE)? {
        if watched && std::mem::replace(&mut shown, hunt.tried()) != shown {
            let _ = write!(stderr(), "\r{} {shown}", words::TRIED.get());
        }
    }
    if watched {
        let _ = write!(stderr(), "\r\x1b[K");
    }
    let failure = if text.is_some() { Failure::NotShown } else { Failure::NoneFound };
    let [input, output] = hunt.best().ok_or(failure)?;
    Ok([input.trim_end().to_owned() + "\n", output])
}

/// Small inputs with their answers, in a form that bfscope itself reads. Each known mistake has
/// one that is labelled with its id.
pub fn pack(problem: Problem, mut options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut tests = Vec::new();
    for variant in mistakes(problem) {
        options.variant = Some(variant);
        tests.push((format!(" ({})", variant.id()), hunt(problem, None, &options)?));
    }
    for test in bfscope::doctor::pack(problem, &options)? {
        if tests.iter().all(|(_, known)| *known != test) {
            tests.push((String::new(), test));
        }
    }
    for (label, [input, output]) in tests {
        writeln!(out, "{}{label}\n{input}{}\n{output}", words::INPUT.get(), words::OUTPUT.get())?;
    }
    Ok(())
}

pub fn diagnose(mut diagnosis: Diagnosis, out: &mut impl Write) -> Result<(), Failure> {
    while !diagnosis.advance(EVENTS_PER_SLICE)? {}
    let verdict = diagnosis.verdict;
    if verdict.right {
        return Ok(writeln!(out, "{}", words::RIGHT.get())?);
    }
    write!(out, "{}\n{}", words::WRONG.get(), verdict.output)?;
    for id in &verdict.mistakes {
        writeln!(out, "{} {}", words::PRINTS_THAT.get(), explained(id))?;
    }
    let slips: serde_json::Value = serde_json::from_str(words::SLIPS.get()).unwrap_or_default();
    for slip in &verdict.slips {
        writeln!(out, "{}", slips[slip].as_str().unwrap_or(slip))?;
    }
    match verdict.next.filter(|_| !verdict.mistakes.is_empty()) {
        Some(next) => write!(out, "{}\n{next}", words::TRY_NEXT.get())?,
        None if verdict.mistakes.is_empty() && verdict.slips.is_empty() => {
            writeln!(out, "{}", slips["none"].as_str().unwrap_or_default())?
        }
        None => {}
    }
    Ok(())
}
