//! `grade`'s end of a running job: its standard output as a capped reader, with standard error
//! drained on the way so that neither pipe can fill up and block the program.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;

use super::signals::readable;
use super::{Order, Reply, host, supervisor};
use crate::judge::program::Excerpt;
use crate::run::system::cleanup::pending;
use crate::run::system::ends::Ends;

/// A program that flushes every line would have to wake its reader for every line, which can
/// double its time. So after a read of less than this, the pipe is left to fill for a moment.
const TRICKLE: usize = 4 << 10;
const MOMENT: Duration = Duration::from_millis(1);

pub struct Streams {
    supervisor: Child,
    /// The order goes out on this and the reply comes back. Any further byte stops the program.
    control: Arc<UnixStream>,
    stdout: Option<PipeReader>,
    stderr: Option<PipeReader>,
    stderr_ends: Ends,
    /// Bytes that the program may still print.
    allowance: u64,
    flooded: bool,
    trickling: bool,
    /// Whether the pipe holds a moment's output.
    roomy: bool,
    ended: bool,
}

impl Streams {
    pub fn start(order: &Order) -> io::Result<Self> {
        let mut line = serde_json::to_vec(order)?;
        line.push(b'\n');
        let (control, far_end) = UnixStream::pair()?;
        let (stdout, stdout_writer) = io::pipe()?;
        let (stderr, stderr_writer) = io::pipe()?;
        let roomy = host::widen(&stdout);
        let supervisor = Command::new(host::own_executable()?)
            .arg0("grade")
            .arg(supervisor::FLAG)
            .stdin(OwnedFd::from(far_end))
            .stdout(stdout_writer)
            .stderr(stderr_writer)
            // Out of reach of the terminal's Ctrl-C, so that it lives to clean up.
            .process_group(0)
            .spawn()?;
        let streams = Self {
            supervisor,
            control: Arc::new(control),
            stdout: Some(stdout),
            stderr: Some(stderr),
            stderr_ends: Ends::default(),
            allowance: order.job.limits.output,
            flooded: false,
            trickling: false,
            roomy,
            ended: false,
        };
        pending().supervisors.push(streams.control.clone());
        streams.control.as_ref().write_all(&line)?;
        Ok(streams)
    }

    /// Waits for the job to end. Gives the reply, whether it printed too much, and standard error.
    pub fn finish(mut self) -> io::Result<(Reply, bool, Excerpt)> {
        let mut unwanted = [0; 64 << 10];
        while self.read(&mut unwanted)? > 0 {}
        let stderr = std::mem::take(&mut self.stderr_ends).finish();
        let mut line = Vec::new();
        io::BufRead::read_until(&mut io::BufReader::new(self.control.as_ref()), b'\n', &mut line)?;
        let silent = |_| io::Error::other(format!("no reply. {}", stderr.head.trim()));
        let reply = serde_json::from_slice(&line).map_err(silent)?;
        Ok((reply, self.flooded, stderr))
    }

    fn stop(&self) {
        // A failure means that the supervisor has gone already.
        _ = self.control.as_ref().write_all(b"!");
    }

    fn drain_stderr(&mut self) -> io::Result<()> {
        let mut buffer = [0; 16 << 10];
        match self.stderr.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
            0 => self.stderr = None,
            count => self.stderr_ends.push(&buffer[..count]),
        }
        Ok(())
    }

    /// Reads what is waiting on standard output, and gives as much as the limit allows.
    fn take_stdout(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stdout.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))?;
        let allowed = count.min(self.allowance.try_into().unwrap_or(usize::MAX));
        self.allowance -= allowed as u64;
        self.trickling = self.roomy && count < TRICKLE.min(buffer.len());
        if allowed < count {
            self.flooded = true;
            self.stop();
        }
        if count == 0 || self.flooded {
            self.stdout = None;
        }
        Ok(allowed)
    }
}

impl Read for Streams {
    /// Gives 0 only once the job has ended.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let descriptor = |pipe: &Option<PipeReader>| pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        let control: RawFd = self.control.as_raw_fd();
        while !buffer.is_empty() {
            if std::mem::take(&mut self.trickling) {
                readable([descriptor(&self.stderr), control], Some(MOMENT))?;
            }
            // Once the reply is there, only what the pipes hold already counts: where the system
            // cannot end a stray child, that child may keep them open for ever.
            let timeout = self.ended.then_some(Duration::ZERO);
            let [stdout, stderr, replied] =
                readable([descriptor(&self.stdout), descriptor(&self.stderr), control], timeout)?;
            if self.ended && replied && !stdout && !stderr {
                break;
            }
            self.ended |= replied;
            if stderr {
                self.drain_stderr()?;
            }
            if stdout && let count @ 1.. = self.take_stdout(buffer)? {
                return Ok(count);
            }
        }
        Ok(0)
    }
}

impl Drop for Streams {
    fn drop(&mut self) {
        if !self.ended {
            self.stop();
        }
        _ = self.supervisor.wait();
        pending().supervisors.retain(|other| !Arc::ptr_eq(other, &self.control));
    }
}
