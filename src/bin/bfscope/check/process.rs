//! Running one command within limits, so that nothing it started outlives it.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const MOST_OUTPUT: u64 = 8 << 20;
/// Room for a `visit` line for every state of a large maze.
const MOST_ERRORS: u64 = 64 << 20;
const MOST_MEMORY: u64 = 2 << 30;
/// How much is read from each end of standard error, and from the start of a flood.
const EXCERPT: u64 = 32 << 10;
/// Most runs are over by then, and their use of the machine is never looked up.
const WATCHED_AFTER: Duration = Duration::from_millis(100);

static STOPPED: AtomicBool = AtomicBool::new(false);

/// Ends every run, now and from now on.
pub fn stop() {
    STOPPED.store(true, Ordering::SeqCst);
}

pub fn is_stopped() -> bool {
    STOPPED.load(Ordering::SeqCst)
}

/// A busy machine stretches the clock but not the processor's time, so each has its own limit.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    pub processor: Duration,
    pub clock: Duration,
}

impl TimeLimit {
    pub const fn by_clock(clock: Duration) -> Self {
        TimeLimit { processor: Duration::MAX, clock }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// With the limit that was passed.
    OutOfTime(Duration),
    OutOfMemory,
    FloodedOutput,
    FloodedErrors,
    Stopped,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The start and the end of standard error; both are all of it, if it is short.
    pub first_errors: String,
    pub last_errors: String,
    pub read_input: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A process with all its descendants, which end when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Family)
    }

    fn watch(&mut self, output: &File, errors: &File, limit: TimeLimit) -> io::Result<Ending> {
        let (start, pid, mut system) = (Instant::now(), Pid::from_u32(self.0.id()), System::new());
        loop {
            // The wrapper itself would wait for the descendants too.
            let exit = self.0.inner_mut().try_wait()?;
            let elapsed = start.elapsed();
            if elapsed > WATCHED_AFTER {
                let usage = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
                system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, usage);
            }
            let (memory, busy) = system
                .process(pid)
                .map_or((0, 0), |process| (process.memory(), process.accumulated_cpu_time()));
            return Ok(match exit {
                _ if is_stopped() => Ending::Stopped,
                _ if output.metadata()?.len() > MOST_OUTPUT => Ending::FloodedOutput,
                Some(status) => Ending::Exited(status),
                _ if errors.metadata()?.len() > MOST_ERRORS => Ending::FloodedErrors,
                _ if memory > MOST_MEMORY => Ending::OutOfMemory,
                _ if elapsed > limit.clock => Ending::OutOfTime(limit.clock),
                _ if Duration::from_millis(busy) > limit.processor => {
                    Ending::OutOfTime(limit.processor)
                }
                _ => {
                    let pause = Duration::from_millis(1) + elapsed / 16;
                    std::thread::sleep(pause.min(Duration::from_millis(25)));
                    continue;
                }
            });
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails where all have ended by themselves.
        let _ = self.0.kill();
    }
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// The three streams are files. Unlike a pipe, a file never blocks either side, and a program can
/// open it again as `/dev/stdin` or ask for its size.
pub fn run(mut command: Command, text: &str, limit: TimeLimit) -> io::Result<Run> {
    let (mut input, output, errors) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    input.write_all(text.as_bytes())?;
    input.rewind()?;
    command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    // With this, Node colours the numbers that it prints, even in a file.
    command.env_remove("FORCE_COLOR");
    let ending = Family::start(command)?.watch(&output, &errors, limit)?;
    let kept = if matches!(ending, Ending::Exited(_)) { MOST_OUTPUT } else { EXCERPT };
    Ok(Run {
        ending,
        output: read(&output, 0, kept)?,
        first_errors: read(&errors, 0, EXCERPT)?,
        last_errors: read(&errors, errors.metadata()?.len().saturating_sub(EXCERPT), EXCERPT)?,
        read_input: input.stream_position()? > 0,
    })
}

/// Programs inherit these: a stack as deep as a judge's, and no core file from a crash.
pub fn set_inherited_limits() {
    #[cfg(unix)]
    for (resource, wanted) in [(rlimit::Resource::STACK, 256 << 20), (rlimit::Resource::CORE, 0)] {
        let _ = resource.get().and_then(|(_, hard)| resource.set(hard.min(wanted), hard));
    }
}
