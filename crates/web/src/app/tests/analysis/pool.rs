//! A review by several workers.

use super::*;
use crate::platform::error::BrowserError;

const OMOK: &str = "#/omok?moves=h8h9i8g7j8a1g8f8k8";
const OTHER_OMOK: &str = "#/omok?moves=h8a15i8o1j8o15g8a1k8";
const REVERSI: &str = "#/reversi?moves=e6f4e3f6g5d6e7f5c5";

fn reviewing(mut page: Headless, spare_cores: usize) -> Headless {
    page.app.device.spare_cores = spare_cores;
    page.press("review");
    page
}

fn solved_puzzle() -> Headless {
    let mut page = open(ALMOST_SOLVED);
    for cell in [3, 6, 7, 8] {
        page.input(Input::Choose(cell));
    }
    page.think();
    page
}

impl Headless {
    fn with_the_pool(&self) -> usize {
        self.pool_requests.as_ref().map_or(0, |requests| requests.len())
    }

    fn next_of_pool(&mut self) -> Option<(u32, String)> {
        self.pool_requests.as_mut()?.pop_front()
    }

    /// The pool and the engine answer in turn. Says how many moves the pool judged.
    fn think_with_the_pool(&mut self) -> usize {
        let mut count = 0;
        while let Some((id, line)) = self.next_of_pool() {
            self.send(Msg::PoolAnswered(id, Ok(answer(&line))));
            self.answer_one();
            count += 1;
        }
        self.think();
        count
    }

    /// The grades of a whole review, and what the coach says and marks at each move.
    fn whole_review(&mut self) -> Vec<String> {
        let review = self.app.table_mut().unwrap().0.mode.review_mut().unwrap();
        assert!(review.is_complete());
        let (grades, plies) = (review.to_keep(), review.progress());
        let told = (0..plies).map(|ply| {
            self.seek(ply);
            let explanation = self.table().explanation().unwrap();
            let texts: Vec<_> = explanation.sentences.iter().map(|it| &it.text).collect();
            format!("{texts:?} {:?}", explanation.marking.marks)
        });
        told.chain([grades]).collect()
    }
}

fn by_one_worker(game: Headless) -> Vec<String> {
    let mut page = reviewing(game, 0);
    assert_eq!(page.think_with_the_pool(), 0);
    page.whole_review()
}

#[test]
fn a_pool_of_any_size_gives_the_verdicts_of_one_worker_and_is_released() {
    for game in [|| open(OMOK), || open(REVERSI), solved_puzzle] {
        let expected = by_one_worker(game());
        for (spare_cores, workers) in [(1, 1), (15, 3)] {
            let mut page = reviewing(game(), spare_cores);
            assert_eq!(page.with_the_pool(), workers);
            assert!(page.think_with_the_pool() > 0);
            assert_eq!(page.pool_requests, None);
            assert_eq!(page.whole_review(), expected);
        }
    }
}

#[test]
fn the_engine_does_not_judge_again_what_the_pool_has() {
    let mut page = reviewing(solved_puzzle(), 1);
    while let Some((id, line)) = page.next_of_pool() {
        page.send(Msg::PoolAnswered(id, Ok(answer(&line))));
    }
    assert_eq!(page.think(), 1);
}

#[test]
fn a_review_ends_without_a_worker_that_fails_or_never_answers() {
    let mut page = reviewing(open(OMOK), 3);
    let refusal = r#"{"error":{"kind":"no_weights","message":"none"}}"#.to_owned();
    for failure in [Err(BrowserError("killed".to_owned())), Ok(refusal)] {
        let (id, _) = page.next_of_pool().unwrap();
        page.send(Msg::PoolAnswered(id, failure));
    }
    assert_eq!(page.with_the_pool(), 1);
    page.think();
    assert_eq!(page.whole_review(), by_one_worker(open(OMOK)));
}

#[test]
fn the_pool_is_released_by_cancelling_hiding_and_leaving() {
    let interruptions: [fn(&mut Headless); 3] = [
        |page| page.act(Action::review(ReviewCommand::Stop)),
        |page| page.send(Msg::Visibility { is_hidden: true }),
        |page| page.travel(-1),
    ];
    for interrupt in interruptions {
        let mut page = reviewing(open(OMOK), 1);
        assert_eq!(page.with_the_pool(), 1);
        interrupt(&mut page);
        assert_eq!(page.pool_requests, None);
    }
}

#[test]
fn a_verdict_on_one_game_never_lands_in_the_review_of_another() {
    let mut page = open(OTHER_OMOK);
    let other = page.game().id.clone();
    page.go(OMOK);
    let mut page = reviewing(page, 3);
    page.go(&format!("#/history?game={other}&review=1"));
    page.think_with_the_pool();
    assert_eq!(page.whole_review(), by_one_worker(open(OTHER_OMOK)));
}

#[test]
fn a_review_paints_the_board_only_for_a_verdict_that_it_shows() {
    let paints_until_done = |mut page: Headless| {
        let before = page.paints;
        while page.app.table_mut().unwrap().0.mode.review_mut().unwrap().is_running() {
            page.answer_one();
        }
        page.paints - before
    };
    // In omok the engine's lines for that move paint it once more.
    let games: [(fn() -> Headless, usize); 2] = [(|| open(OMOK), 2), (solved_puzzle, 1)];
    for (game, while_explaining) in games {
        assert_eq!(paints_until_done(reviewing(game(), 0)), 0);
        let mut page = reviewing(game(), 0);
        page.act(Action::review(ReviewCommand::Explain(2)));
        assert_eq!(paints_until_done(page), while_explaining);
    }
}
