//! The `bfscope` command line.

mod arguments;
mod check;
mod doctor;
mod mistakes;
mod words;

use bfscope::doctor::Diagnosis;
use bfscope::{Options, Problem, Trace};
use clap::ArgMatches;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

/// Enough for the parser to refuse, in UTF-16 too, without reading an endless stream.
const MOST_BYTES: u64 = (16 << 20) + 8;
const EVENTS_PER_SLICE: u32 = 1 << 16;
/// The exit code that shells use for Ctrl+C.
const INTERRUPTED: u8 = 130;

enum Failure {
    Input(String),
    Output(io::Error),
    /// The input does not show the mistake.
    NotShown,
    /// No small input shows the mistake.
    NoneFound,
    Stopped,
    Interrupted,
}

impl From<bfscope::Error> for Failure {
    fn from(error: bfscope::Error) -> Self {
        Failure::Input(error.message(&words::language()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

fn read_input(path: Option<&Path>) -> Result<String, Failure> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let mut bytes = Vec::new();
    let read = match path {
        Some(path) => File::open(path).and_then(|f| f.take(MOST_BYTES).read_to_end(&mut bytes)),
        None => io::stdin().take(MOST_BYTES).read_to_end(&mut bytes),
    };
    read.map_err(|error| {
        let name = path.map_or("stdin".into(), |path| path.display().to_string());
        Failure::Input(format!("{} {name}: {error}", words::CANNOT_READ.get()))
    })?;
    // A byte-order mark overrides the encoding.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn write_trace(
    trace: &mut Trace,
    problem: Problem,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut header = serde_json::json!({ "problem": problem.id(), "until": options.until });
    if let Some(variant) = options.variant {
        header["variant"] = variant.id().into();
    }
    if let Some(names) = trace.names() {
        header["names"] = names.into();
    }
    writeln!(out, r#"{{"format":"bfscope-trace","version":1,{}"#, &header.to_string()[1..])?;
    let mut written = 0;
    loop {
        let complete = trace.record(EVENTS_PER_SLICE);
        for event in trace.events_after(written) {
            serde_json::to_writer(&mut *out, &event)?;
            out.write_all(b"\n")?;
        }
        written = trace.len();
        if complete {
            return Ok(());
        }
    }
}

fn tell_notices(trace: &Trace) {
    for notice in trace.notices() {
        words::tell(&notice.message(&words::language()));
    }
}

fn tell_ending(trace: &Trace) -> Result<(), Failure> {
    trace.output().ok_or(Failure::Stopped)?;
    if let Some(expected) = trace.expected() {
        let verdict = if trace.accepts(expected) { words::MATCHES } else { words::DIFFERS };
        words::tell(&format!("{} {expected:.60}", verdict.get()));
    }
    Ok(())
}

fn answer(
    command: &str,
    problem: Problem,
    matches: &ArgMatches,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let options = arguments::options(matches, problem)?;
    match command {
        "pack" => return doctor::pack(problem, options, out),
        "counterexample" => {
            return Ok(write!(out, "{}", doctor::hunt(problem, None, &options)?[0])?);
        }
        _ => {}
    }
    let text = read_input(matches.get_one("file").map(PathBuf::as_path))?;
    let mut trace = Trace::new(problem, &text, &options)?;
    tell_notices(&trace);
    match command {
        "shrink" => {
            return Ok(write!(out, "{}", doctor::hunt(problem, Some(&text), &options)?[0])?);
        }
        "diagnose" => {
            let printed = matches.get_one::<String>("printed").expect("required");
            return doctor::diagnose(Diagnosis::new(problem, &text, printed, &options)?, out);
        }
        "trace" => write_trace(&mut trace, problem, &options, out)?,
        _ => {
            trace.finish();
            out.write_all(trace.output().unwrap_or_default().as_bytes())?;
        }
    }
    out.flush()?;
    tell_ending(&trace)
}

fn run(command: &str, matches: &ArgMatches) -> Result<ExitCode, Failure> {
    let problem: Problem = matches.get_one::<String>("problem").expect("required").parse()?;
    if command == "check" {
        return check::check(problem, matches);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    answer(command, problem, matches, &mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let matches = arguments::command().get_matches();
    let (command, matches) = matches.subcommand().expect("required");
    let (message, code) = match run(command, matches) {
        Ok(code) => return code,
        Err(Failure::Output(e)) if e.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (format!("{}: {error}", words::CANNOT_WRITE.get()), 1),
        Err(Failure::Input(message)) => (message, 2),
        Err(Failure::NotShown) => (words::NOT_SHOWN.get().into(), 1),
        Err(Failure::NoneFound) => (words::NONE_FOUND.get().into(), 1),
        Err(Failure::Stopped) => (words::STOPPED.get().into(), 3),
        Err(Failure::Interrupted) => (check::words::INTERRUPTED.get().into(), INTERRUPTED),
    };
    words::tell(&message);
    ExitCode::from(code)
}
