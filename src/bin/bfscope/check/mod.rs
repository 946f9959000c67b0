//! `bfscope check`: runs the user's program on the inputs that the engine asks for.

mod evidence;
mod java;
mod link;
mod process;
mod program;
mod report;
mod text;
pub mod words;

use crate::Failure;
use bfscope::Problem;
use bfscope::doctor::{Check, Next, Report};
use clap::ArgMatches;
use evidence::Evidence;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use process::{Ending, TimeLimit};
use program::Program;
use report::Findings;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{collections::HashMap, process::ExitCode, sync::mpsc, thread, time::Duration};

const SMALL_LIMIT: TimeLimit =
    TimeLimit { processor: Duration::from_secs(3), clock: Duration::from_secs(10) };
const LARGE_LIMIT: TimeLimit = TimeLimit::by_clock(Duration::from_secs(10));
const TICK: Duration = Duration::from_millis(100);

fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("a valid pattern")
}

/// It draws only on a terminal.
fn progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("a valid template");
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(TICK);
    bar.with_message(words::BUILDING.get())
}

fn show(report: &Report, bar: &ProgressBar) {
    bar.set_message(match &report.failure {
        None => words::TESTING.with(&[&report.tests, &report.planned.max(report.tests)]),
        Some(failure) => words::SHRINKING.with(&[&failure.input.len(), &report.tests]),
    });
}

/// Keeps every core busy until the check is done or stopped. Returns what the failing run showed.
fn run_tests(
    check: &mut Check,
    program: &Program,
    limit: Option<TimeLimit>,
    bar: &ProgressBar,
) -> Result<Option<Evidence>, Failure> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // By the hash of the input, which may take megabytes.
    let (hasher, mut seen) = (RandomState::new(), HashMap::new());
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = 0;
        let result = loop {
            if process::is_stopped() {
                break Ok(());
            }
            match if running < cores { check.advance() } else { Next::Waiting } {
                Next::Done => break Ok(()),
                Next::Working => {}
                Next::Run(test) => {
                    let limit = limit.unwrap_or(if test.large { LARGE_LIMIT } else { SMALL_LIMIT });
                    let sender = sender.clone();
                    running += 1;
                    scope.spawn(move || drop(sender.send((program.run(&test.input, limit), test))));
                }
                Next::Waiting => match results.recv().expect("a sender is kept") {
                    (Err(failure), _) => break Err(failure),
                    (Ok(run), _) if run.ending == Ending::Stopped => {}
                    (Ok(run), test) => {
                        running -= 1;
                        let evidence = Evidence::of(&run, program);
                        if evidence.never_started(program) {
                            break Err(Failure::Input(
                                words::NOT_STARTED.with(&[&evidence.errors]),
                            ));
                        }
                        check.tell(test.id, evidence.outcome(run.output));
                        seen.entry(hasher.hash_one(&test.input)).or_insert(evidence);
                        show(&check.report(), bar);
                    }
                },
            }
        };
        process::stop();
        result
    })?;
    Ok(check.report().failure.and_then(|failure| seen.remove(&hasher.hash_one(&failure.input))))
}

pub fn check(problem: Problem, matches: &ArgMatches) -> Result<ExitCode, Failure> {
    let mut check = Check::new(problem, *matches.get_one("seed").expect("has a default"))
        .ok_or_else(|| Failure::Input(words::NO_PLAIN_FORM.with(&[&problem.id()])))?;
    ctrlc::set_handler(process::stop).expect("no other handler is set");
    process::set_inherited_limits();
    let bar = progress();
    let program = match matches.get_many("command") {
        Some(line) => Program::given(line.cloned().collect()),
        None => Program::build(matches.get_one::<PathBuf>("file").expect("one of the two"))?,
    };
    let limit = matches.get_one("time-limit").copied().map(TimeLimit::by_clock);
    show(&check.report(), &bar);
    let evidence = run_tests(&mut check, &program, limit, &bar)?;
    bar.finish_and_clear();

    let report = check.report();
    let interrupted = report.stage != "done";
    let code = match report.failure {
        Some(_) => 1,
        None if interrupted => crate::INTERRUPTED,
        None => 0,
    };
    let site: &String = matches.get_one("site").expect("has a default");
    let findings = Findings { problem, program: &program, site, report, evidence, interrupted };
    let text = if matches.get_flag("json") { findings.json() } else { findings.text() };
    // The exit code holds the verdict even if nobody reads this.
    let _ = writeln!(io::stdout(), "{text}");
    Ok(code.into())
}
