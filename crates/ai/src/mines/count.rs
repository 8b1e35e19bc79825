//! Numbers of layouts, which on a large board pass what a float can hold.

/// 2 to the 256th.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times `BASE` to the `power`. Unless they are 0, `digits` are from about 1 to `BASE`.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    digits: f64,
    power: i32,
}

impl Count {
    pub(super) const ONE: Count = Count { digits: 1.0, power: 0 };

    pub(super) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The factor must be 0, or at least 1.
    #[inline(always)]
    pub(super) fn scaled(self, factor: f64) -> Count {
        self.times(Count { digits: factor, power: 0 })
    }

    #[inline(always)]
    pub(super) fn times(self, other: Count) -> Count {
        let (digits, power) = (self.digits * other.digits, self.power + other.power);
        if digits < BASE {
            Count { digits, power }
        } else {
            Count { digits: digits / BASE, power: power + 1 }
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: Count) {
        if self.power == other.power {
            self.digits += other.digits;
        } else {
            self.add_unlike(other);
        }
    }

    #[inline(never)]
    fn add_unlike(&mut self, mut other: Count) {
        if self.is_zero() || other.power > self.power && !other.is_zero() {
            std::mem::swap(self, &mut other);
        }
        self.digits += other.over(Count { digits: 1.0, power: self.power });
    }

    /// The quotient, which is 0 only if this is.
    #[inline(never)]
    pub(super) fn over(self, other: Count) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let step = if self.power > other.power { BASE } else { 1.0 / BASE };
        let steps = 0..self.power.abs_diff(other.power);
        steps.fold(self.digits / other.digits, |quotient, _| quotient * step).max(f64::MIN_POSITIVE)
    }
}
