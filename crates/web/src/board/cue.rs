use crate::ui::sound::Sound;

/// Something brief for the player's senses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cue {
    Sound(Sound),
    /// Words for a screen reader.
    Say(String),
    Buzz,
    Celebrate,
    /// Draw the eye to a cell.
    Ping(usize),
    /// Point out the cell at which a move was refused.
    Refuse(usize),
    /// Move the keyboard's focus to the cursor.
    Focus,
}
