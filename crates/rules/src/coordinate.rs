//! Names such as `f5`, which reversi and omok share.

/// Text that names no place on the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not on the board")]
pub struct OffBoard(pub String);

/// The letter and the number of a name such as `f5`, both counted from 0.
pub(crate) fn parse(name: &str, side: u8) -> Result<(u8, u8), OffBoard> {
    let split = || {
        let letter = name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
        let digits = name.get(1..).filter(|digits| !digits.starts_with('+'))?;
        let number = digits.parse::<u8>().ok()?.checked_sub(1)?;
        (letter < side && number < side).then_some((letter, number))
    };
    split().ok_or_else(|| OffBoard(name.to_owned()))
}
