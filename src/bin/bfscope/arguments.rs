//! The commands and their flags.

use crate::{Failure, check, words};
use bfscope::{Options, Problem, Until};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::{ffi::OsString, path::PathBuf, time::Duration};

/// An option that only some problems use. Its value is checked once the problem is known.
fn setting(name: &'static str, placeholder: &'static str, help: words::Words) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).allow_hyphen_values(true).help(help.get())
}

fn problem() -> Arg {
    Arg::new("problem").value_name("PROBLEM").required(true).help(words::PROBLEM.get())
}

/// With the options that hold for any input.
fn on_problem(name: &'static str, about: words::Words) -> Command {
    let directed = Arg::new("directed").long("directed").action(ArgAction::SetTrue);
    Command::new(name)
        .about(about.get())
        .after_help(words::PROBLEMS.get())
        .arg(problem())
        .arg(setting("max", "N", words::MAX))
        .arg(setting("moves", "TEXT", words::MOVES))
        .arg(directed.help(words::DIRECTED.get()))
        .arg(setting("order", "input|sorted", words::ORDER))
}

fn on_input(name: &'static str, about: words::Words) -> Command {
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    on_problem(name, about)
        .arg(file.help(words::FILE.get()))
        .arg(setting("start", "STATE", words::START))
        .arg(setting("goal", "STATE", words::GOAL))
        .arg(setting("breaks", "K", words::BREAKS))
        .arg(setting("legend", "TEXT", words::LEGEND))
        .arg(setting("format", "edges|adjacency|matrix", words::FORMAT))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(check::words::NOT_SECONDS.get())
}

fn check() -> Command {
    use check::words::{CHECK, COMMAND, FILE, JSON, SEED, SITE, TIME_LIMIT};
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    let line = Arg::new("command").value_name("COMMAND").value_parser(value_parser!(OsString));
    let site = setting("site", "URL", SITE).env("BFSCOPE_SITE");
    Command::new("check")
        .about(CHECK.get())
        .after_help(words::PROBLEMS.get())
        .arg(problem())
        .arg(file.required_unless_present("command").conflicts_with("command").help(FILE.get()))
        .arg(line.num_args(1..).last(true).help(COMMAND.get()))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(JSON.get()))
        .arg(setting("time-limit", "SECONDS", TIME_LIMIT).value_parser(seconds))
        .arg(setting("seed", "N", SEED).value_parser(value_parser!(u32)).default_value("0"))
        .arg(site.default_value("http://127.0.0.1:8080/"))
}

pub fn command() -> Command {
    let until = Arg::new("until").long("until").value_parser(["answer", "empty"]);
    let variant = Arg::new("variant").long("variant").value_name("ID").help(words::VARIANT.get());
    let mistake = variant.clone().required(true);
    let printed = Arg::new("printed").long("printed").value_name("TEXT").required(true);
    let printed = printed.allow_hyphen_values(true).help(words::PRINTED.get());
    Command::new("bfscope")
        .version(env!("CARGO_PKG_VERSION"))
        .about(words::ABOUT.get())
        .after_help(words::PROBLEMS.get())
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(on_input("solve", words::SOLVE).arg(&variant))
        .subcommand(
            on_input("trace", words::TRACE).arg(variant).arg(until.help(words::UNTIL.get())),
        )
        .subcommand(check())
        .subcommand(on_input("diagnose", words::DIAGNOSE).arg(printed))
        .subcommand(on_problem("counterexample", words::COUNTEREXAMPLE).arg(&mistake))
        .subcommand(on_input("shrink", words::SHRINK).arg(mistake))
        .subcommand(on_problem("pack", words::PACK))
}

/// A flag's value; also `None` where the command has no such flag.
pub fn flag<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    name: &str,
) -> Option<&'a T> {
    matches.try_get_one(name).ok().flatten()
}

pub fn options(matches: &ArgMatches, problem: Problem) -> Result<Options, Failure> {
    let number = |name| match flag::<String>(matches, name).map(|text| (text, text.parse())) {
        Some((text, Err(_))) if problem.options().contains(&name) => {
            Err(Failure::Input(format!("--{name} {} {text:?}", words::NOT_A_COUNT.get())))
        }
        given => Ok(given.and_then(|(_, number)| number.ok())),
    };
    let mut options = Options::default();
    options.max = number("max")?;
    options.breaks = number("breaks")?;
    options.legend = flag(matches, "legend").cloned();
    options.moves = flag(matches, "moves").cloned();
    options.start = flag(matches, "start").cloned();
    options.goal = flag(matches, "goal").cloned();
    options.directed = flag(matches, "directed") == Some(&true);
    options.order = flag(matches, "order").cloned();
    options.format = flag(matches, "format").cloned();
    options.variant = flag::<String>(matches, "variant").map(|id| id.parse()).transpose()?;
    if flag::<String>(matches, "until").is_some_and(|until| until == "empty") {
        options.until = Until::Empty;
    }
    Ok(options)
}
