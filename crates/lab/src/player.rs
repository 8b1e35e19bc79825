//! Another process that speaks the engine protocol.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

pub(crate) struct Player {
    command: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    ticks_at_start: Option<u64>,
    waited_seconds: f64,
}

impl Player {
    /// Starts a shell command, and waits until it answers, so that its start-up is not timed.
    pub(crate) fn start(command: &str) -> Result<Player> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {command}")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = shell.spawn().with_context(|| format!("starting {command}"))?;
        let input = process.stdin.take().context("no input")?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let command = command.to_owned();
        let mut player =
            Player { command, process, input, output, ticks_at_start: None, waited_seconds: 0.0 };
        player.ask(&json!({ "game": "reversi", "op": "move", "text": "", "level": 1 }))?;
        (player.ticks_at_start, player.waited_seconds) = (player.ticks(), 0.0);
        Ok(player)
    }

    pub(crate) fn ask(&mut self, request: &Value) -> Result<Value> {
        let (began, mut line) = (Instant::now(), String::new());
        let sent = self.input.write_all(format!("{request}\n").as_bytes());
        ensure!(
            sent.is_ok() && self.output.read_line(&mut line)? > 0,
            "{} has stopped",
            self.command
        );
        self.waited_seconds += began.elapsed().as_secs_f64();
        let answer: Value =
            serde_json::from_str(&line).with_context(|| format!("{} said {line}", self.command))?;
        if let Some(error) = answer.get("error") {
            bail!("{} answered {request} with {error}", self.command);
        }
        Ok(answer)
    }

    /// Its CPU time so far where the system tells it, as Linux does, and else the time waited for it.
    pub(crate) fn seconds(&self) -> f64 {
        const TICKS_PER_SECOND: f64 = 100.0;
        let ticks = self.ticks().zip(self.ticks_at_start);
        ticks.map_or(self.waited_seconds, |(now, start)| (now - start) as f64 / TICKS_PER_SECOND)
    }

    fn ticks(&self) -> Option<u64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<u64>().ok()).sum()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
