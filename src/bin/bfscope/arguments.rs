//! The commands and their flags.

use crate::words;
use bfscope::{Options, Problem, Until};
use clap::{Arg, ArgMatches, Command, value_parser};
use std::path::PathBuf;

fn number(name: &'static str, placeholder: &'static str, help: words::Words) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(placeholder)
        .value_parser(value_parser!(u32))
        .help(help.get())
}

fn search(name: &'static str, about: words::Words) -> Command {
    let ids: Vec<_> = Problem::all().map(Problem::id).collect();
    let problem = format!("{}: {}", words::PROBLEM.get(), ids.join(", "));
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    Command::new(name)
        .about(about.get())
        .arg(Arg::new("problem").value_name("PROBLEM").required(true).help(problem))
        .arg(file.help(words::FILE.get()))
        .arg(number("max", "N", words::MAX))
        .arg(number("breaks", "K", words::BREAKS))
}

pub fn command() -> Command {
    let until = Arg::new("until").long("until").value_parser(["answer", "empty"]);
    Command::new("bfscope")
        .version(env!("CARGO_PKG_VERSION"))
        .about(words::ABOUT.get())
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(search("solve", words::SOLVE))
        .subcommand(search("trace", words::TRACE).arg(until.help(words::UNTIL.get())))
}

pub fn options(matches: &ArgMatches) -> Options {
    let mut options = Options::default();
    options.max = matches.get_one("max").copied();
    options.breaks = matches.get_one("breaks").copied();
    if matches!(matches.try_get_one::<String>("until"), Ok(Some(until)) if until == "empty") {
        options.until = Until::Empty;
    }
    options
}
