//! The supervisor process. Its standard input is a socket to `grade`; its standard output and
//! error are the program's.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use libc::pid_t;

use super::signals::{self, INTERRUPTS};
use super::{Order, Reply, checked, host, lower_limit};
use crate::judge::program::{Exit, Signal};
use crate::run::system::cleanup::remove_tree;
use crate::run::system::{Job, Usage};

pub const FLAG: &str = "--internal-supervisor";

/// How often a program is measured. Finding a whole family of processes costs more.
const TICK: Duration = Duration::from_millis(10);
const FAMILY_TICK: Duration = Duration::from_millis(25);

/// The least size that a file in the scratch folder may reach.
const FILE_SIZE: u64 = 64 << 20;

/// Acts as a supervisor if this process was started as one. `main` calls this first.
pub fn supervise_if_asked() -> Option<ExitCode> {
    (std::env::args_os().nth(1)? == FLAG)
        .then(|| if serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

fn serve() -> io::Result<()> {
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    // Anything but a socket means that someone typed the flag.
    socket.local_addr()?;
    let mut control = BufReader::new(&socket);
    let mut line = Vec::new();
    control.read_until(b'\n', &mut line)?;
    let order: Order = serde_json::from_slice(&line)?;
    let reply = supervise(&order, &socket).unwrap_or_else(|error| Reply::Failed(error.to_string()));

    socket.set_nonblocking(true)?;
    let abandoned = matches!(control.read(&mut [0]), Ok(0));
    let mut line = serde_json::to_vec(&reply)?;
    line.push(b'\n');
    if abandoned || (&socket).write_all(&line).is_err() {
        remove_tree(Path::new(&order.scratch))?;
    }
    Ok(())
}

fn supervise(order: &Order, control: &UnixStream) -> io::Result<Reply> {
    let job = &order.job;
    close_inherited_on_exec()?;
    let signals = signals::catch(INTERRUPTS.into_iter().chain([libc::SIGCHLD]))?;
    let mut confine = order.plan.prepare(job)?;
    let mut command = Command::new(&job.program);
    command
        .args(&job.arguments)
        .env_clear()
        .envs(job.environment.iter().cloned())
        .current_dir(&job.current_folder)
        .stdin(job.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from));
    let limited = job.clone();
    // SAFETY: this process has one thread, so its child may do anything before `exec`.
    unsafe { command.pre_exec(move || limit(&limited).and_then(|()| confine())) };
    let leader = match command.spawn() {
        Ok(child) => child.id().cast_signed(),
        Err(error) => return Ok(Reply::NotStarted { errno: error.raw_os_error().unwrap_or(0) }),
    };
    let watched = watch(job, leader, control, &signals);
    let status = end_family(leader);
    let Watched { peak, outwaited } = watched?;
    let (time, memory) = used_by_children();
    Ok(Reply::Ended(Usage { exit: exit(status), time, memory: Some(memory.max(peak)), outwaited }))
}

/// Descriptors that `grade`'s own parent left open would be a way round every rule on paths.
fn close_inherited_on_exec() -> io::Result<()> {
    for entry in fs::read_dir(if cfg!(target_os = "linux") { "/proc/self/fd" } else { "/dev/fd" })?
    {
        if let Some(descriptor @ 3..) = entry?.file_name().to_str().and_then(|n| n.parse().ok()) {
            // SAFETY: setting this flag has no effect until `exec`.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    Ok(())
}

/// Runs in the child: its own session, and the limits that stand behind the supervisor's watch.
fn limit(job: &Job) -> io::Result<()> {
    // SAFETY: neither call takes a pointer.
    checked(unsafe {
        libc::umask(0o022);
        libc::setsid()
    })?;
    lower_limit!(libc::RLIMIT_CPU, job.limits.time.as_secs().saturating_add(2))?;
    lower_limit!(libc::RLIMIT_FSIZE, job.limits.output.max(FILE_SIZE))?;
    // Not 0: only a limit of one byte also keeps Linux from piping a dump to a crash reporter.
    lower_limit!(libc::RLIMIT_CORE, 1_u64)?;
    // macOS may refuse this, and then keeps a stack that serves as well.
    _ = lower_limit!(libc::RLIMIT_STACK, job.stack);
    Ok(())
}

#[derive(Default)]
struct Watched {
    peak: u64,
    outwaited: bool,
}

/// Returns when the program has ended or must be ended.
fn watch(
    job: &Job,
    leader: pid_t,
    control: &UnixStream,
    mut signals: &UnixStream,
) -> io::Result<Watched> {
    let tick = if job.starts_processes { FAMILY_TICK } else { TICK };
    let started = Instant::now();
    let mut measured = started;
    let mut watched = Watched::default();
    while !has_ended(leader) {
        let [told_to_stop, signalled] =
            signals::readable([control.as_raw_fd(), signals.as_raw_fd()], Some(tick))?;
        if told_to_stop {
            break;
        }
        if signalled {
            let mut caught = [0; 64];
            let count = signals.read(&mut caught)?;
            if caught[..count].iter().any(|&signal| i32::from(signal) != libc::SIGCHLD) {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        if measured.elapsed() < tick {
            continue;
        }
        measured = Instant::now();
        let sample = host::sample(leader, job.starts_processes);
        watched.peak = watched.peak.max(sample.memory);
        if sample.time > job.limits.time || sample.memory > job.limits.memory {
            break;
        }
        // Time spent in the queue of a busy machine is not the program's fault.
        let overdue = started.elapsed().saturating_sub(job.patience());
        if !overdue.is_zero() && overdue > host::time_kept_waiting(leader) {
            watched.outwaited = true;
            break;
        }
    }
    Ok(watched)
}

/// Looks without reaping, so that the group's number cannot be reused before it is killed.
fn has_ended(leader: pid_t) -> bool {
    let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the call only fills in `info`, for which zeroes are valid.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        libc::waitid(libc::P_PID, leader as libc::id_t, &mut info, flags) == -1
            || info.si_signo != 0
    }
}

/// Kills and reaps the program and everything it started, and gives the program's own status.
fn end_family(leader: pid_t) -> ExitStatus {
    let mut status = 0;
    // SAFETY: the pointers are valid or null, and only this process's descendants are signalled.
    unsafe {
        libc::killpg(leader, libc::SIGKILL);
        libc::waitpid(leader, &mut status, 0);
        loop {
            match libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) {
                -1 => break,
                0 => {
                    // Without the filter on system calls, a child can leave the group.
                    for stray in host::descendants() {
                        libc::kill(stray, libc::SIGKILL);
                    }
                    std::thread::sleep(Duration::from_micros(200));
                }
                _ => {}
            }
        }
    }
    ExitStatus::from_raw(status)
}

/// The processor time of all reaped children, and the peak memory of the largest.
fn used_by_children() -> (Duration, u64) {
    // SAFETY: the call only fills in `usage`, for which zeroes are valid.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let span = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    (span(usage.ru_utime) + span(usage.ru_stime), usage.ru_maxrss as u64 * host::RSS_UNIT)
}

fn exit(status: ExitStatus) -> Exit {
    Exit::Signal(match status.signal() {
        None => return Exit::Status(status.code().unwrap_or(0)),
        Some(libc::SIGSEGV | libc::SIGBUS) => Signal::BadAddress,
        Some(libc::SIGFPE) => Signal::Arithmetic,
        Some(libc::SIGABRT) => Signal::Abort,
        Some(libc::SIGXFSZ) => Signal::FileTooLarge,
        Some(other) => Signal::Other(other),
    })
}
