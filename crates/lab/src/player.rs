//! An engine in another process, asked in the engine protocol.

use crate::gomocup;
use crate::process::Process;
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use std::time::Instant;

/// Before a command, this says that the engine speaks Gomocup's protocol.
const GOMOCUP: &str = "gomocup:";

pub(crate) struct Player {
    process: Process,
    speaks_gomocup: bool,
    seconds_at_start: Option<f64>,
    waited_seconds: f64,
}

impl Player {
    /// Starts a shell command, and waits until it answers, so that its start-up is not timed.
    pub(crate) fn start(command: &str, game: &str) -> Result<Player> {
        let speaks_gomocup = command.starts_with(GOMOCUP);
        let process = Process::start(command.trim_start_matches(GOMOCUP))?;
        let mut player =
            Player { process, speaks_gomocup, seconds_at_start: None, waited_seconds: 0.0 };
        if speaks_gomocup {
            gomocup::start(&mut player.process)?;
        } else {
            player.ask(&match game {
                "mines" => json!({ "game": game, "op": "odds", "text": "3x1x1\nH1H" }),
                "slide" => json!({ "game": game, "op": "solve", "text": "1 2/0 3" }),
                _ => json!({ "game": game, "op": "move", "text": "", "level": 1 }),
            })?;
        }
        (player.seconds_at_start, player.waited_seconds) = (player.process.seconds(), 0.0);
        Ok(player)
    }

    pub(crate) fn ask(&mut self, request: &Value) -> Result<Value> {
        let began = Instant::now();
        let answer = if self.speaks_gomocup {
            gomocup::ask(&mut self.process, request)?
        } else {
            self.process.send(&request.to_string())?;
            let line = self.process.receive()?;
            serde_json::from_str(&line)
                .with_context(|| format!("{} said {line}", self.process.command))?
        };
        self.waited_seconds += began.elapsed().as_secs_f64();
        if let Some(error) = answer.get("error") {
            bail!("{} answered {request} with {error}", self.process.command);
        }
        Ok(answer)
    }

    /// Its CPU time so far where the system tells it, and else the time waited for it.
    pub(crate) fn seconds(&self) -> f64 {
        let seconds = self.process.seconds().zip(self.seconds_at_start);
        seconds.map_or(self.waited_seconds, |(now, start)| now - start)
    }
}
