use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Refusal, Spec, SpecError, Status};
use proptest::prelude::*;

fn board(rows: &str, mode: Mode) -> Board {
    let cells = rows.replace('/', "");
    let height = rows.split('/').count();
    let size = Size::new(cells.len() / height, height);
    Board::dealt(Field::new(size, &|cell| cells.as_bytes()[cell] == b'*').unwrap(), mode)
}

fn seen(board: &Board) -> String {
    let symbol = |cover: &Cover| match *cover {
        Cover::Covered => '#',
        Cover::Flag => 'F',
        Cover::Question => '?',
        Cover::Exploded => '!',
        Cover::Open(number) => char::from(b'0' + number),
    };
    let rows = board.covers().chunks(board.spec().size().width);
    rows.map(|row| row.iter().map(symbol).collect()).collect::<Vec<String>>().join("/")
}

#[test]
fn a_classic_flood_stops_at_numbers_and_spares_flags() {
    let mut board = board("...*./...*./...*.", Mode::Classic);
    board.mark(10, false).unwrap();
    assert_eq!(board.open(0), Ok(8));
    assert_eq!(seen(&board), "002##/003##/F02##");
    assert_eq!(board.open(10), Err(Refusal::Flagged));
    assert_eq!(board.open(0), Err(Refusal::AlreadyOpen));
}

#[test]
fn a_cave_flood_passes_numbers_but_not_corners() {
    let mut board = board("..*./.*../*...", Mode::Cave);
    board.open(0).unwrap();
    assert_eq!(seen(&board), "12##/2###/####");
}

#[test]
fn taking_a_flag_off_lets_the_cave_flood_go_on() {
    for question_marks in [false, true] {
        let mut board = board("....*.", Mode::Cave);
        board.mark(2, question_marks).unwrap();
        board.open(0).unwrap();
        assert_eq!(seen(&board), "00F###");
        assert_eq!(board.mark(2, question_marks), Ok(2));
        assert_eq!(seen(&board), "0001##");
    }
}

#[test]
fn flags_on_exactly_the_mines_win_only_in_cave() {
    for (mode, status) in [(Mode::Cave, Status::Won), (Mode::Classic, Status::Playing)] {
        let mut board = board(".*..", mode);
        board.open(0).unwrap();
        board.mark(3, false).unwrap();
        board.mark(1, false).unwrap();
        assert_eq!((board.status(), board.mines_left()), (Status::Playing, -1));
        board.mark(3, false).unwrap();
        assert_eq!(board.status(), status);
    }
}

#[test]
fn marks_cycle_and_a_question_mark_can_be_opened() {
    let mut board = board(".*.", Mode::Classic);
    let cycle = [true, true, true, false, false, true, true].map(|question_marks| {
        board.mark(0, question_marks).unwrap();
        seen(&board).remove(0)
    });
    assert_eq!(String::from_iter(cycle), "F?#F#F?");
    assert_eq!(board.open(0), Ok(1));
}

#[test]
fn a_chord_needs_as_many_flags_as_the_number() {
    let mut board = board("*../.../...", Mode::Classic);
    board.open(4).unwrap();
    assert_eq!(board.chord(4), Err(Refusal::NoChord));
    board.mark(0, false).unwrap();
    assert_eq!(board.chord(4), Ok(7));
    assert_eq!(board.status(), Status::Won);
}

#[test]
fn a_chord_on_a_wrong_flag_loses() {
    let mut board = board("*./..", Mode::Classic);
    board.open(3).unwrap();
    board.mark(1, false).unwrap();
    board.chord(3).unwrap();
    assert_eq!((seen(&board).as_str(), board.status()), ("!F/11", Status::Lost));
    assert_eq!(board.mark(1, false), Err(Refusal::GameOver));
}

#[test]
fn a_board_needs_fair_sides_and_a_safe_cell() {
    assert!(Spec::new(Size::new(1, 1), 0).is_ok() && Spec::new(Size::new(50, 50), 2499).is_ok());
    assert!(matches!(Spec::new(Size::new(3, 3), 9), Err(SpecError::NoSafeCell { .. })));
    for size in [Size::new(0, 5), Size::new(5, 51), Size::new(usize::MAX, 2)] {
        assert!(matches!(Spec::new(size, 1), Err(SpecError::Size(_))));
    }
}

#[test]
fn a_board_takes_one_deal_that_fits() {
    let [small, large, _] = Mode::Classic.presets();
    let deal = |spec| Field::random(spec, Mode::Classic, 0, 1);
    let mut board = Board::new(small, Mode::Classic);
    assert_eq!(board.open(0), Err(Refusal::NotDealt));
    assert_eq!(board.deal(deal(large)), Err(Refusal::WrongDeal));
    assert_eq!(board.deal(deal(small)), Ok(()));
    assert_eq!(board.deal(deal(small)), Err(Refusal::WrongDeal));
}

#[test]
fn bbbv_counts_openings_and_the_numbers_that_none_reaches() {
    assert_eq!(board("..*./..../...*", Mode::Classic).field().unwrap().bbbv(), 3);
}

#[hanpan_needs_data::needs_data]
#[test]
fn bbbv_matches_the_known_counts() {
    for line in crate::known_answers::lines("mines/3bv.txt") {
        let [width, height, _, bbbv, _, cells] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let size = Size::new(width.parse().unwrap(), height.parse().unwrap());
        let field = Field::new(size, &|cell| cells.as_bytes()[cell] == b'*').unwrap();
        assert_eq!(field.bbbv().to_string(), bbbv);
    }
}

fn deals() -> impl Strategy<Value = (Spec, usize, u64)> {
    (1..12usize, 1..12usize).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height);
        let spec = (0..size.cells()).prop_map(move |mines| Spec::new(size, mines).unwrap());
        (spec, 0..size.cells(), any::<u64>())
    })
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn the_first_click_is_a_zero_wherever_one_fits((spec, first, seed) in deals()) {
        let (field, size) = (Field::random(spec, Mode::Classic, first, seed), spec.size());
        prop_assert_eq!((0..size.cells()).filter(|&c| field.is_mine(c)).count(), spec.mines());
        prop_assert!(!field.is_mine(first));
        let fits = size.cells() - spec.mines() > size.around(first).count();
        prop_assert_eq!(field.number(first) == 0, fits);
    }

    #[test]
    fn a_cave_is_walled_by_mines((spec, first, seed) in deals()) {
        let field = Field::random(spec, Mode::Cave, first, seed);
        let mut board = Board::dealt(field.clone(), Mode::Cave);
        board.open(first).unwrap();
        prop_assert_ne!(board.status(), Status::Lost);
        let open = |cell: usize| matches!(board.covers()[cell], Cover::Open(_));
        for cell in (0..spec.size().cells()).filter(|&cell| open(cell)) {
            prop_assert!(spec.size().beside(cell).all(|near| open(near) != field.is_mine(near)));
        }
    }

    #[test]
    fn opening_every_safe_cell_wins((spec, first, seed) in deals(), cave in any::<bool>()) {
        let mode = Mode::BOTH[usize::from(cave)];
        let field = Field::random(spec, mode, first, seed);
        let mut board = Board::dealt(field.clone(), mode);
        let safe = (0..spec.size().cells()).filter(|&cell| !field.is_mine(cell));
        let opened: usize = safe.filter_map(|cell| board.open(cell).ok()).sum();
        prop_assert_eq!(opened, spec.size().cells() - spec.mines());
        prop_assert_eq!((board.status(), board.mines_left()), (Status::Won, 0));
    }
}
