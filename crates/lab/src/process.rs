//! Another program, spoken to line by line.

use anyhow::{Context, Result, anyhow};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub(crate) struct Process {
    pub command: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    /// Starts a shell command.
    pub(crate) fn start(command: &str) -> Result<Process> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {command}")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.spawn().with_context(|| format!("starting {command}"))?;
        let input = child.stdin.take().context("no input")?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Process { command: command.to_owned(), child, input, lines })
    }

    pub(crate) fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\n").as_bytes()).map_err(|_| self.stopped())
    }

    pub(crate) fn receive(&self) -> Result<String> {
        self.lines.recv().map_err(|_| self.stopped())
    }

    pub(crate) fn receive_within(&self, patience: Duration) -> Result<Option<String>> {
        match self.lines.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => Err(self.stopped()),
            line => Ok(line.ok()),
        }
    }

    /// Its CPU time so far, where the system tells it, as Linux does.
    pub(crate) fn seconds(&self) -> Option<f64> {
        const TICKS_PER_SECOND: f64 = 100.0;
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND)).sum()
    }

    fn stopped(&self) -> anyhow::Error {
        anyhow!("{} has stopped", self.command)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
