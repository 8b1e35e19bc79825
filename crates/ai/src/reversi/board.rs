//! A position as the search sees it. It is tested against `hanpan_rules`.

use super::mobility;
use hanpan_rules::reversi::Setup;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The discs of the side to move, and of the other. Bit 0 is `a1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The mover's discs.
    pub own: u64,
    /// The opponent's discs.
    pub other: u64,
}

/// For each square, its four rays towards higher bits, then its four towards lower.
static RAYS: [[u64; 8]; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, way) = (index / 8, index % 8);
        let (dx, dy) = steps[way];
        let (mut x, mut y) = (square as i32 % 8 + dx, square as i32 / 8 + dy);
        while x >= 0 && x < 8 && y >= 0 && y < 8 {
            rays[square][way] |= 1 << (y * 8 + x);
            (x, y) = (x + dx, y + dy);
        }
        index += 1;
    }
    rays
};

pub(super) const fn lines_through(square: usize, way: usize) -> u64 {
    RAYS[square][way] | RAYS[square][way + 4]
}

impl From<&Setup> for Board {
    fn from(setup: &Setup) -> Board {
        Board { own: setup.discs(setup.turn).0, other: setup.discs(!setup.turn).0 }
    }
}

impl Board {
    /// The empty squares.
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// How many squares are empty.
    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The mover's legal moves.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        mobility::moves(self.own, self.other)
    }

    /// The discs that a move on an empty square turns.
    #[inline(always)]
    pub fn flips(self, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let mut flips = 0;
        for &ray in &rays[..4] {
            // The nearest square of the ray that is not the opponent's is its lowest such bit.
            let stops = ray & !self.other;
            let flank = stops & stops.wrapping_neg() & self.own;
            flips |= ray & flank.saturating_sub(1);
        }
        for &ray in &rays[4..] {
            // With no stop this finds bit 0, which then is the opponent's or off the ray.
            let flank = (1 << 63 >> ((ray & !self.other) | 1).leading_zeros()) & self.own & ray;
            flips |= ray & flank.wrapping_neg() << 1;
        }
        flips
    }

    /// The position after a move that turns `flips`.
    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Board {
        Board { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    /// The position after a pass.
    #[inline(always)]
    pub fn passed(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The mover's lead at the end of the game. Empty squares go to the winner.
    pub fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square)
    })
}
