//! A game on the screen. Input comes in, and cues and news go out through its stage.

use super::analysis::mode::Analysis;
use super::behaviour::Reply;
use super::command::Command;
use super::edit::Edit;
use super::explanation::Explanation;
use super::mode::Mode;
use super::play::mode::Play;
use super::replay::Replay;
use super::speech::Narrator;
use super::stage::{Context, Stage};
use crate::board::cue::Cue;
use crate::board::gesture::Gestures;
use crate::board::input::Input;
use crate::board::layout::{Layout, Room};
use crate::board::marks;
use crate::board::pen::Pen;
use crate::board::readable::{Description, Hold, Readable};
use crate::board::scene::{Face, Pointing, Scene};
use crate::games::matches::{Match, MatchExt};
use crate::games::question::Question;
use crate::games::view::Insight;
use crate::ui::settings::Settings;
use crate::ui::words;
use hanpan_play::Act;

pub(crate) struct Table {
    pub mode: Mode,
    pub stage: Stage,
    /// Tells this table from any other.
    pub serial: u64,
    /// What the coach last told a screen reader.
    spoken: String,
}

impl Table {
    pub(crate) fn new(mut mode: Mode, room: Room, seed: u64, settings: &Settings) -> Table {
        let behaviour = mode.behaviour();
        let mut stage = Stage::new(behaviour.shown(), behaviour.grid(settings), room, seed);
        if let Mode::Lesson(lesson) = &mut mode {
            lesson.begin_step(&mut stage);
        }
        Table { mode, stage, serial: seed, spoken: String::new() }
    }

    pub(crate) fn shown(&self) -> &Match {
        self.mode.behaviour().shown()
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Mode::Play(play) = &self.mode { Some(play) } else { None }
    }

    /// The stored match that it is about, if there is one.
    pub(crate) fn subject(&self) -> Option<&Match> {
        match &self.mode {
            Mode::Play(Play { game, .. }) | Mode::Edit(Edit { waiting: game, .. }) => Some(game),
            Mode::Analyse(Analysis { original, .. }) | Mode::Replay(Replay { original, .. }) => {
                Some(original)
            }
            Mode::Lesson(_) | Mode::Problem(_) | Mode::Exercise(_) => None,
        }
    }

    pub(crate) fn narrator(&self) -> Narrator<'_> {
        self.stage.narrator(self.shown())
    }

    pub(crate) fn explanation(&self) -> Option<Explanation> {
        self.mode.behaviour().explain(&self.stage)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.play().is_some_and(|play| play.game.is_paused())
    }

    /// Whether moves are stepped through, and not made.
    pub(super) fn is_watched(&self) -> bool {
        matches!(&self.mode, Mode::Replay(replay) if replay.exploring.is_none())
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.shown().kind().teaching.is_some()
            // The coach knows only ordinary play, where a strong stone does not go to the opponent.
            && self.shown().position().opening_turn().is_none()
            && match &self.mode {
                Mode::Play(play) => play.can_hint(),
                Mode::Replay(replay) => replay.can_hint(),
                Mode::Problem(problem) => problem.can_hint(),
                Mode::Exercise(exercise) => exercise.can_hint(),
                Mode::Analyse(analysis) => analysis.can_explain(),
                Mode::Edit(_) | Mode::Lesson(_) => false,
            }
    }

    pub(crate) fn refit(&mut self, room: Room, settings: &Settings) {
        self.stage.layout = self.stage.layout.refit(self.mode.behaviour().grid(settings), room);
        self.stage.is_stale = true;
    }

    /// Brings the match's clock up to now, so that the next event gets the right time.
    pub(crate) fn mind_clock(&mut self, now: f64) {
        if let Mode::Play(play) = &mut self.mode {
            play.mind_clock(&mut self.stage, now);
        }
    }

    /// Time in another tab or on another page does not count.
    pub(crate) fn set_away(&mut self, is_away: bool, now: f64) {
        self.stage.is_away = is_away;
        self.stage.gestures = Gestures::default();
        self.stage.pointing = Pointing::default();
        self.mind_clock(now);
    }

    pub(crate) fn input(&mut self, input: Input, context: Context) {
        self.mind_clock(context.now);
        let ply = self.shown().played().len();
        for input in self.advised_inputs(input).unwrap_or_else(|| vec![input]) {
            self.mode.behaviour_mut().input(input, &mut self.stage, context);
        }
        if matches!(input, Input::Arrow(_))
            && self.shown().played().len() > ply
            && let Some(cell) = self.shown().position().last_cell()
        {
            self.stage.move_cursor(cell);
        }
    }

    /// A tap where a hint's hand points does what the hint says, whichever tool is in hand.
    fn advised_inputs(&self, input: Input) -> Option<Vec<Input>> {
        let cell = if let Input::Release(stroke) = input { stroke.end() } else { input.tapped() };
        let advice = self.mode.aid()?.pointing()?;
        (advice.cell == cell && !advice.inputs.is_empty()).then(|| advice.inputs.clone())
    }

    /// A command of another mode's comes from a control that has just gone, and does nothing.
    pub(crate) fn command(&mut self, command: Command, context: Context) {
        let (now, can_hint) = (context.now, self.can_hint());
        self.mind_clock(now);
        let Table { mode, stage, .. } = self;
        match command {
            Command::Undo if mode.behaviour().can_undo() => mode.behaviour_mut().undo(stage, now),
            Command::Redo if mode.behaviour().can_redo() => mode.behaviour_mut().redo(stage, now),
            Command::Undo | Command::Redo => {}
            Command::Pause | Command::Resume => mode.behaviour_mut().toggle_pause(stage, now),
            Command::Confirm => self.input(Input::Confirm, context),
            Command::Answer(name) => self.input(Input::Answer(name), context),
            Command::Tool(tool) => {
                if std::mem::replace(&mut stage.hand.tool, tool) != tool
                    && let Mode::Play(play) = mode
                {
                    play.game.note(Act::Tool(tool));
                }
            }
            Command::Zoom => {
                stage.layout.toggle_zoom();
                if let Some(cell) = mode.behaviour().shown().position().last_cell() {
                    stage.layout.centre_on(cell);
                }
                stage.is_stale = true;
            }
            Command::Hint | Command::HideHint => {
                if let Some(aid) = mode.aid_mut().filter(|_| can_hint) {
                    aid.next_hint(stage);
                }
                match mode {
                    Mode::Exercise(exercise) => exercise.offer_advice(stage, now),
                    Mode::Analyse(analysis) if can_hint => analysis.toggle_coach(stage, now),
                    _ => {}
                }
            }
            Command::GoOn => {
                if let Mode::Exercise(exercise) = mode {
                    exercise.go_on(stage);
                }
            }
            Command::HintBack(moves) | Command::HintOn(moves) => {
                if let Some(aid) = mode.aid_mut() {
                    aid.show_line(moves);
                    stage.is_stale = true;
                }
            }
            Command::Play(command) => {
                if let Mode::Play(play) = mode {
                    play.command(command, stage, now);
                }
            }
            Command::Review(command) => match mode {
                Mode::Replay(replay) => replay.command(command, stage),
                Mode::Analyse(analysis) => analysis.review_command(command, stage, now),
                _ => {}
            },
            Command::Analyse(command) => {
                if let Mode::Analyse(analysis) = mode {
                    analysis.command(command, stage, now);
                }
            }
            Command::Edit(command) => {
                if let Mode::Edit(edit) = mode {
                    edit.command(command, stage, now);
                }
            }
        }
    }

    /// What it would ask the engine now.
    pub(crate) fn question(&self, settings: &Settings) -> Option<Question<Reply>> {
        let insight = || {
            let is_open = self.stage.insight.is_none() && self.mode.behaviour().allows_insight();
            let adviser = self
                .shown()
                .position()
                .adviser()
                .filter(|it| is_open && it.wants_insight(settings))?;
            Some(adviser.ask_insight().map(Reply::Insight))
        };
        self.mode.behaviour().question().or_else(insight)
    }

    pub(crate) fn take_reply(&mut self, reply: Reply, context: Context) {
        let now = context.now;
        self.mind_clock(now);
        // For these, the mode knows whether the board has changed.
        self.stage.is_stale |= !matches!(
            (&reply, &self.mode),
            (Reply::Move(_) | Reply::Evaluation(_), _)
                | (Reply::Verdict(_), Mode::Replay(_) | Mode::Analyse(_))
        );
        if let Reply::Insight(answer) = &reply {
            self.stage.insight = Some(answer.clone().unwrap_or(Insight::Unknown));
            if let Some(ending) = self.narrator().ending() {
                self.stage.say(format!("{} {}", ending.headline, ending.detail));
            }
        }
        self.mode.behaviour_mut().take_reply(reply, &mut self.stage, now);
        while let Mode::Exercise(exercise) = &mut self.mode
            && let Some(input) = exercise.next_waiting_input()
        {
            self.input(input, context);
        }
    }

    /// When [`Table::wake`] next has something to do.
    pub(crate) fn next_wake(&self, now: f64) -> Option<f64> {
        let flash = self.stage.flash.as_ref().map(|flash| flash.until);
        let all = [flash, self.stage.gestures.deadline(), self.mode.behaviour().next_wake(now)];
        all.into_iter().flatten().reduce(f64::min)
    }

    pub(crate) fn wake(&mut self, now: f64) {
        self.mind_clock(now);
        self.stage.flash.take_if(|flash| flash.until <= now);
        self.mode.behaviour_mut().wake(&mut self.stage, now);
    }

    /// After any change: drops an insight that is no longer wanted, and has a screen reader told
    /// if the coach shows something new.
    pub(crate) fn settle(&mut self, settings: &Settings) {
        let is_wanted =
            self.shown().position().adviser().is_some_and(|it| it.wants_insight(settings));
        self.stage.is_stale |= self.stage.insight.take_if(|_| !is_wanted).is_some();
        let spoken = self.explanation().map(|it| it.spoken(self.narrator())).unwrap_or_default();
        if spoken != self.spoken && !spoken.is_empty() {
            let follows_a_move = !self.is_watched();
            match self.stage.cues.iter_mut().rfind(|cue| matches!(cue, Cue::Say(_))) {
                Some(Cue::Say(before)) if follows_a_move => *before += &format!(" {spoken}"),
                _ => self.stage.say(spoken.clone()),
            }
        }
        self.spoken = spoken;
    }

    /// Paints a frame, and says whether another is needed.
    pub(crate) fn paint(&self, pen: &dyn Pen, context: Context, is_animated: bool) -> bool {
        let (stage, game) = (&self.stage, self.shown());
        let scene = Scene {
            pointing: if self.is_watched() { Pointing::default() } else { stage.pointing },
            change: stage.change.as_ref().filter(|_| is_animated),
            now: context.now,
            ..Scene::still(&stage.layout, context.settings)
        };
        game.position().paint(&scene, stage.view(game), pen);
        let explained = || self.explanation().map(|explanation| explanation.marking);
        if let Some(marking) = self.mode.behaviour().marking().or_else(explained) {
            marks::paint(&marking, &stage.layout, pen);
            pen.memory().take();
        }
        scene.unfinished.get()
    }
}

impl Readable for Table {
    fn label(&self) -> String {
        words::BOARD.with(&[&self.shown().kind().name])
    }

    fn layout(&self) -> &Layout {
        &self.stage.layout
    }

    fn status(&self) -> &'static str {
        if self.play().is_some_and(Play::is_dealing) {
            "dealing"
        } else {
            self.shown().status().name()
        }
    }

    fn turn(&self) -> Option<&'static str> {
        let (turn, opening) = (self.shown().turn()?, self.shown().position().opening_turn());
        Some(opening.map_or(turn, |it| it.piece).name())
    }

    fn faces(&self) -> Vec<Face> {
        self.stage.faces(self.shown())
    }

    fn describe(&self, face: Face) -> Description {
        self.shown().position().describe(face)
    }

    fn place(&self, cell: usize) -> String {
        self.narrator().place(cell)
    }

    fn cursor(&self) -> usize {
        self.stage.cursor
    }

    fn hold(&self) -> Option<Hold> {
        let is_holding = self.stage.gestures.deadline().is_some() && self.shown().is_playing();
        match (self.stage.pointing.stroke.filter(|_| is_holding), &self.mode) {
            (Some(stroke), _) => Some(Hold::UnderWay(stroke.from)),
            (None, Mode::Lesson(lesson)) => lesson.cell_to_hold().map(Hold::Taught),
            (None, Mode::Exercise(exercise)) => exercise.cell_to_hold().map(Hold::Taught),
            (None, _) => None,
        }
    }

    fn is_covered(&self) -> bool {
        self.is_paused()
    }
}
