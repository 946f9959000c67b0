//! The user's program, built once in a temporary folder, with the settings of a judge.

use super::process::{self, Ending, TimeLimit};
use super::{java, pattern, words};
use crate::{Failure, read_input};
use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io, process::Command, time::Duration};
use tempfile::TempDir;

const BUILD_LIMIT: TimeLimit = TimeLimit::by_clock(Duration::from_secs(120));
/// What stands in for GCC's `bits/stdc++.h`, which Apple's compiler lacks.
const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex \
    cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits \
    list map memory numeric optional queue random set sstream stack string string_view tuple \
    unordered_map unordered_set utility vector";
/// Elsewhere a program inherits the size of its stack.
const STACK_FLAG: Option<&str> = if cfg!(windows) {
    Some("-Wl,--stack,268435456")
} else if cfg!(target_os = "macos") {
    Some("-Wl,-stack_size,0x10000000")
} else {
    None
};

#[derive(Clone, Copy)]
pub enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
}

pub struct Program {
    line: Vec<OsString>,
    /// None for a command that the user gave.
    pub source: Option<Source>,
}

pub struct Source {
    pub language: Language,
    pub text: String,
    folder: TempDir,
    /// The user's name for the file, and that of the copy in the folder.
    name: String,
    copy: String,
}

fn cannot_run(name: impl AsRef<OsStr>, error: &io::Error) -> Failure {
    Failure::Input(words::CANNOT_RUN.with(&[&name.as_ref().display(), error]))
}

fn line(tool: impl Into<OsString>, arguments: &str) -> Vec<OsString> {
    [tool.into()].into_iter().chain(arguments.split_whitespace().map(Into::into)).collect()
}

fn command(line: &[OsString]) -> Command {
    let mut command = Command::new(&line[0]);
    command.args(&line[1..]);
    command
}

/// The first of these tools that works, since macOS and Windows have stubs for missing ones. If it
/// answers with its own path, that is taken: a version manager's shim is slow to start.
fn find(names: &[&str], question: &str) -> Result<OsString, Failure> {
    for name in names {
        match process::run(command(&line(name, question)), "", BUILD_LIMIT) {
            Ok(run) if run.ending == Ending::Stopped => return Err(Failure::Interrupted),
            Ok(run) if run.succeeded() => {
                let path = run.output.trim();
                return Ok(if Path::new(path).is_file() { path } else { name }.into());
            }
            _ => {}
        }
    }
    Err(Failure::Input(words::NO_TOOL.with(&[&names.join(", ")])))
}

impl Source {
    fn write(&self, name: &str, text: &str) -> Result<(), Failure> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().expect("in the folder"))
            .and_then(|()| fs::write(path, text))
            .map_err(|error| cannot_run(&self.name, &error))
    }

    /// Under the user's own name, such as `queue.py`, a copy could hide a part of the library.
    fn copy_as(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        self.copy = name.into();
        self.write(name, text)
    }

    fn command(&self, line: &[OsString]) -> Command {
        let (mut command, folder) = (command(line), self.folder.path());
        // A compiler that is ended cannot remove its own temporary files.
        command.current_dir(folder).envs(["TMPDIR", "TMP"].map(|name| (name, folder)));
        // In an ASCII locale, Java finds nothing in a folder that has a Korean name.
        command.env("LC_ALL", "C.UTF-8");
        command
    }

    fn compile(&self, mut line: Vec<OsString>) -> Result<(), Failure> {
        line.push(self.copy.clone().into());
        let run = process::run(self.command(&line), "", BUILD_LIMIT)
            .map_err(|error| cannot_run(&line[0], &error))?;
        match run.ending {
            Ending::Stopped => Err(Failure::Interrupted),
            _ if run.succeeded() => Ok(()),
            _ => {
                let message = self.in_own_terms(&(run.output + &run.first_errors));
                let message = super::text::excerpt(&message);
                Err(Failure::Input(words::NOT_BUILT.with(&[&self.name, &message])))
            }
        }
    }

    /// A tool's message, speaking of the user's file and not of the copy.
    pub fn in_own_terms(&self, message: &str) -> String {
        let folder = self.folder.path();
        let mut message = message.to_owned();
        for path in folder.canonicalize().iter().map(|path| &**path).chain([folder]) {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}", path.display()), "");
        }
        java::with_own_names(&message.replace(&self.copy, &self.name))
    }

    fn build_python(&mut self) -> Result<Vec<OsString>, Failure> {
        let question = "-X utf8 -c print(__import__('sys').executable)";
        let python = find(&["python3", "python", "py", "pypy3"], question)?;
        // The copy is UTF-8, whatever the original declared.
        let text = pattern(r"\A(.*\n)?#.*coding[:=].*").replace(&self.text, "$1#").into_owned();
        self.copy_as("program.py", &text)?;
        self.compile(line(&python, "-X utf8 -W ignore -m py_compile"))?;
        Ok(line(python, "-X utf8 -W ignore program.py"))
    }

    fn build_java(&mut self) -> Result<Vec<OsString>, Failure> {
        let (javac, java) = (find(&["javac"], "-version")?, find(&["java"], "-version")?);
        let source = java::prepare(&self.text);
        self.copy_as(&source.file, &source.text)?;
        let machine = "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
            -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
        let compiler = format!("-J-XX:TieredStopAtLevel=1 -J{}", machine.replace(' ', " -J"));
        self.compile(line(javac, &format!("{compiler} -encoding UTF-8 -nowarn -cp . -d .")))?;
        let judge = "-Xss256m -Xmx1536m -XX:MaxJavaStackTraceDepth=12 -DONLINE_JUDGE=1 -DBOJ=1";
        Ok(line(java, &format!("{machine} {judge} -cp . {}", source.main_class)))
    }

    fn build_cpp(&mut self) -> Result<Vec<OsString>, Failure> {
        let compiler = find(&["g++", "clang++", "c++"], "--version")?;
        self.copy_as("program.cpp", &self.text.clone())?;
        let headers = HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
        self.write("spare/bits/stdc++.h", &headers.collect::<String>())?;
        let flags = "-O2 -w -pthread -DONLINE_JUDGE -DBOJ -idirafter spare -o program.exe";
        let stack = STACK_FLAG.unwrap_or_default();
        let compile = |year| self.compile(line(&compiler, &format!("-std={year} {flags} {stack}")));
        // A judge offers several standards, and none of them accepts all that the others do.
        compile("gnu++17")
            .or_else(|error| compile("gnu++20").or_else(|_| compile("gnu++14")).or(Err(error)))?;
        Ok(line(self.folder.path().join("program.exe"), ""))
    }

    fn build_javascript(&mut self) -> Result<Vec<OsString>, Failure> {
        let node = find(&["node", "nodejs"], "-p process.execPath")?;
        // These endings hold whatever a package.json above the folder says.
        let imports = pattern(r#"(?m)^import[\s{*][^;(]*from\s*["']"#).is_match(&self.text);
        self.copy_as(if imports { "program.mjs" } else { "program.cjs" }, &self.text.clone())?;
        self.write("judge.cjs", include_str!("judge.cjs"))?;
        self.compile(line(&node, "--check"))?;
        let stack = if cfg!(windows) { 7_000 } else { 60_000 };
        Ok(line(node, &format!("--stack-size={stack} --require ./judge.cjs {}", self.copy)))
    }
}

impl Program {
    pub fn given(line: Vec<OsString>) -> Self {
        Program { line, source: None }
    }

    pub fn build(path: &Path) -> Result<Self, Failure> {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let language = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("py") => Language::Python,
            Some("java") => Language::Java,
            Some("cpp" | "cc" | "cxx") => Language::Cpp,
            Some("js" | "cjs" | "mjs") => Language::JavaScript,
            _ => return Err(Failure::Input(words::UNKNOWN_LANGUAGE.with(&[&path.display()]))),
        };
        let text = read_input(Some(path))?;
        let folder = TempDir::with_prefix("bfscope-").map_err(|error| cannot_run(&name, &error))?;
        let mut source = Source { language, text, folder, name, copy: String::new() };
        let line = match language {
            Language::Python => source.build_python(),
            Language::Java => source.build_java(),
            Language::Cpp => source.build_cpp(),
            Language::JavaScript => source.build_javascript(),
        }?;
        Ok(Program { line, source: Some(source) })
    }

    pub fn run(&self, input: &str, limit: TimeLimit) -> Result<process::Run, Failure> {
        let command = match &self.source {
            Some(source) => source.command(&self.line),
            None => command(&self.line),
        };
        process::run(command, input, limit).map_err(|error| cannot_run(&self.line[0], &error))
    }
}
