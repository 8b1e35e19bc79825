//! The crate as a user of the first release wrote against it.
#![expect(deprecated)]

use hanpan_rules::record::{Fault, RecordError};

#[test]
fn an_errors_cause_is_a_name_and_values() {
    let late = RecordError::Move { number: 3, name: "a1".to_owned(), fault: Fault::GameOver };
    assert_eq!(late.cause(), ("move_after_end", vec!["3".to_owned(), "a1".to_owned()]));
    assert_eq!(RecordError::NotASide("q".to_owned()).cause().0, "not_a_side");
}
