//! The trainer, held to the engine and to arithmetic.

use super::by_kind::ByKind;
use super::descent::ORDER_WEIGHT;
use super::model::Model;
use super::pass::{Numbers, Pass};
use super::rows::Row;
use super::sample::{Sample, samples};
use super::self_play::{self, Played};
use hanpan_ai::omok_lab::{self as ai, FIRST_PATTERN, ROWS, SCORE_UNIT, Table, Weights, part};
use hanpan_rules::omok::{Game, Setup};
use std::iter::once;

const WEIGHTS: &[u8] = include_bytes!("../../../ai/data/omok.weights");

fn lines(games: u64) -> Vec<Played> {
    let (weights, mut table) = (Weights::decode(WEIGHTS).unwrap(), Table::default());
    (0..games).flat_map(|seed| self_play::play(&weights, &mut table, 100, seed)).collect()
}

#[test]
fn games_read_back_as_they_were_written() {
    let (written, mut bytes) = (lines(3), Vec::new());
    for line in &written {
        line.write(&mut bytes);
    }
    assert_eq!(Played::read_all(&bytes).collect::<Vec<_>>(), written);
}

#[test]
fn training_goes_on_from_a_file_with_the_weights_that_it_has() {
    assert!(Model::from_file(WEIGHTS).unwrap().to_file() == WEIGHTS);
}

#[test]
fn the_trainer_scores_a_position_as_the_engine_does() {
    let weights = Weights::decode(WEIGHTS).unwrap();
    let numbers = Model::from_file(WEIGHTS).unwrap().rounded();
    let mut differences = Vec::new();
    for line in lines(12) {
        let mut board = ai::board(&Game::new(Setup::EMPTY, line.rule).unwrap()).unwrap();
        for &cell in &line.opening {
            board.play(cell);
        }
        if board.standing() == ai::Standing::Open {
            let learnt = Pass::new(&numbers, &samples(&line)[0]).log_odds * SCORE_UNIT as f32;
            differences.push((learnt - ai::guess(&weights, &board) as f32).abs());
        }
    }
    let mean = differences.iter().sum::<f32>() / differences.len() as f32;
    assert!(differences.len() > 50 && mean < 8.0, "{differences:?}");
}

#[test]
fn each_part_has_the_gradient_that_a_small_step_measures() {
    let batch: Vec<Sample> = lines(4).iter().flat_map(samples).collect();
    let weights = Model::from_file(WEIGHTS).unwrap().rounded();
    let mut gradients = Numbers { rows: vec![Row::ZERO; ROWS], by_kind: ByKind::zero() };
    for sample in &batch {
        Pass::new(&weights, sample).descend(&mut gradients);
    }
    let Numbers { rows: mut gradients, by_kind } = gradients;
    by_kind.scatter(&mut gradients);

    use part::*;
    let starts = [SHAPES, LINE_BIAS, NEARNESS, SCORE, FIRST, SECOND, TASTE, GLANCE];
    for rows in starts.windows(2).map(|two| two[0]..two[1]).chain(once(FIRST_PATTERN..ROWS)) {
        let squares = gradients[rows.clone()].iter().map(|&row| (row * row).reduce_add());
        let slope = squares.sum::<f32>().sqrt();
        let error_after = |step: f32| {
            let mut moved = weights.rows.clone();
            for row in rows.clone() {
                moved[row] += gradients[row] * (step / slope);
            }
            let moved = Numbers { by_kind: ByKind::gather(&moved), rows: moved };
            let errors = batch.iter().map(|sample| Pass::new(&moved, sample).errors());
            errors.map(|it| it.score + f64::from(ORDER_WEIGHT) * it.order).sum::<f64>()
        };
        let measured = (error_after(0.002) - error_after(-0.002)) as f32 / 0.004;
        assert!((0.8..1.25).contains(&(measured / slope)), "{rows:?}: {measured} and {slope}");
    }
}
