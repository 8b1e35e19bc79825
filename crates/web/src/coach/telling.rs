//! What the coach shows at one moment: sentences for the strip, and marks for the board.

use super::said::{self, Said};
use super::{Coaching, Mark, words};
use crate::duel;
use crate::table::Table;
use crate::text::Phrase;
use hanpan_rules::{Color, Direction};
use std::fmt::Display;

/// More would crowd a puzzle's tiles, and the hint goes on as the player follows it.
const MOST_NUMBERED_TILES: usize = 4;
const MOST_CELLS_SPOKEN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
}

pub(crate) struct Sentence {
    pub tone: Tone,
    /// The first words, which stand out.
    pub lead: String,
    pub text: String,
}

pub(crate) struct Telling<'a> {
    table: &'a Table,
    coaching: &'a Coaching,
    pub sentences: Vec<Sentence>,
    pub marks: Vec<(usize, Mark)>,
    /// Two opposite corners of the part of the board that is lit.
    pub area: Vec<usize>,
    /// How many moves of a line are shown, and how many it has, if it can be stepped through.
    pub steps: Option<(usize, usize)>,
}

impl<'a> Telling<'a> {
    pub(crate) fn new(table: &'a Table, coaching: &'a Coaching) -> Telling<'a> {
        let (sentences, marks, area) = Default::default();
        Telling { table, coaching, sentences, marks, area, steps: None }
    }

    pub(crate) fn say(&mut self, tone: Tone, lead: &dyn Display, text: &dyn Display) {
        self.sentences.push(Sentence { tone, lead: lead.to_string(), text: text.to_string() });
    }

    fn places(&self, list: &str) -> Vec<Option<usize>> {
        said::cells(list, &*self.table.session.game, self.table.layout.grid().size)
    }

    pub(crate) fn cell(&self, said: &Said, path: &str) -> Option<usize> {
        self.places(&said.get(path)).pop()?
    }

    pub(crate) fn mark(&mut self, list: &str, mark: Mark) {
        for cell in self.places(list).into_iter().flatten() {
            self.marks.push((cell, mark));
        }
    }

    /// A hint's first step. What a solo game's reason rests on gives no move away.
    pub(crate) fn light(&mut self, said: &Said) {
        self.area.extend(self.places(&said.get("area")).into_iter().flatten());
        if said.mover.is_none() {
            self.mark(&said.part("reason", "cells"), Mark::Clue);
        }
    }

    /// The sentence of the `reason` or of the `fault`, after words that tell a proof from an estimate.
    pub(crate) fn sentence(&self, said: &Said, of: &str) -> (Phrase, String) {
        let (kind, values) = (said.part(of, "kind"), said.part(of, "values"));
        let mut values = values.split(',');
        let mut next = || values.next().unwrap_or("");
        let opponent = duel::name(!said.mover.unwrap_or(Color::Black));
        let phrase = self.coaching.reasons.iter().find(|(name, _)| *name == kind);
        let text = phrase.map_or(words::LINE, |found| found.1).with(&[
            &opponent,
            &next(),
            &next(),
            &next(),
        ]);
        (if said.part(of, "proven") == "true" { words::PROVEN } else { words::ESTIMATE }, text)
    }

    /// Marks the cells of the `reason` or of the `fault`.
    pub(crate) fn mark_cells(&mut self, said: &Said, of: &str) {
        const ROLES: &[(&str, Mark)] = &[
            ("given", Mark::Given),
            ("shared", Mark::Shared),
            ("goals", Mark::Goal),
            ("cells", Mark::Clue),
            ("dangers", Mark::Danger),
        ];
        for &(name, mark) in ROLES {
            self.mark(&said.part(of, name), mark);
        }
    }

    /// Numbers the first so many moves of a line of play, and gives how many it has.
    pub(crate) fn mark_line(&mut self, said: &Said, of: &str, shown: usize) -> usize {
        let line = said.part(of, "line");
        let Some(mut color) = said.mover else {
            self.mark_slides(&line, self.cell(said, "cell"));
            return 0;
        };
        let (places, mut number) = (self.places(&line), 0);
        for place in places.iter().filter(|_| places.len() > 1) {
            number += usize::from(place.is_some());
            self.marks.extend(
                place.filter(|_| number <= shown).map(|cell| (cell, Mark::Stone(color, number))),
            );
            color = !color;
        }
        number
    }

    /// Numbers the cells to tap, one after another, until one comes again.
    fn mark_slides(&mut self, letters: &str, first: Option<usize>) -> Option<()> {
        let (mut cell, start) = (first?, self.marks.len());
        for (number, letter) in (2..=MOST_NUMBERED_TILES).zip(letters.split(',').skip(1)) {
            let way = Direction::ALL.into_iter().find(|way| letter.starts_with(way.letter()))?;
            cell = self.table.layout.grid().size.offset(cell, way.opposite().step())?;
            if Some(cell) == first || self.marks[start..].iter().any(|mark| mark.0 == cell) {
                break;
            }
            self.marks.push((cell, Mark::Next(number)));
        }
        Some(())
    }

    /// The words for the advised move, and its mark.
    pub(crate) fn advised(&self, said: &Said) -> Option<(String, (usize, Mark))> {
        let cell = self.cell(said, "cell")?;
        let &(_, verb, mark) = self.coaching.verbs.iter().find(|(field, ..)| said.has(field))?;
        Some((verb.with(&[&self.table.place(cell)]), (cell, mark)))
    }

    pub(crate) fn mark_scores(&mut self, said: &Said) {
        let (scores, start) = (said.get("scores"), self.marks.len());
        let (is_solo, mut best) = (said.mover.is_none(), isize::MIN);
        let worth = |score: isize| if is_solo { -score } else { score };
        for (cell, score) in
            self.places(&said.get("cells")).into_iter().flatten().zip(scores.split(','))
        {
            let size = score.trim_start_matches('-').parse::<usize>().unwrap_or(0) as isize;
            let score = if score.starts_with('-') { -size } else { size };
            best = best.max(worth(score));
            self.marks.push((
                cell,
                Mark::Score { score, is_lead: self.coaching.scores_are_leads, is_best: false },
            ));
        }
        for (_, mark) in &mut self.marks[start..] {
            if let Mark::Score { score, is_best, .. } = mark {
                *is_best = worth(*score) == best;
            }
        }
    }

    /// All of it in words, for a screen reader.
    pub(crate) fn spoken(&self) -> String {
        let (mut spoken, place) = (String::new(), |cell| self.table.place(cell));
        for Sentence { lead, text, .. } in &self.sentences {
            spoken += &format!("{lead} {text} ");
        }
        if let [from, to] = self.area[..] {
            spoken += &format!("{}. ", crate::words::FROM_TO.with(&[&place(from), &place(to)]));
        }
        let mut before = (String::new(), 0);
        for (cell, mark) in &self.marks {
            let name = mark.name();
            before = if before.0 == name { (name, before.1 + 1) } else { (name, 0) };
            match before.1 {
                0 => spoken += &format!("{}: {}. ", before.0, place(*cell)),
                1..MOST_CELLS_SPOKEN => spoken += &format!("{}. ", place(*cell)),
                _ => {}
            }
        }
        spoken
    }
}
