//! Days and months of the player's own calendar.

use serde::{Deserialize, Serialize};
use std::fmt;
use time::{Date, Month};

/// The first day of 1970 was a Thursday.
const FIRST_WEEKDAY: usize = 3;
const FIRST_JULIAN_DAY: i32 = 2_440_588;
pub(crate) const DAY_MS: f64 = 86_400_000.0;

/// In days since 1970. It is displayed as `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub usize);

impl Day {
    pub(crate) fn parse(text: &str) -> Option<Day> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        let day = Day((date.to_julian_day() - FIRST_JULIAN_DAY).try_into().ok()?);
        (day.to_string() == text).then_some(day)
    }

    /// Counted from the Monday before 1970, so that every seventh is a Monday.
    pub(crate) fn since_a_monday(self) -> usize {
        self.0 + FIRST_WEEKDAY
    }

    /// From 0, which is Monday.
    pub(crate) fn weekday(self) -> usize {
        self.since_a_monday() % 7
    }

    pub(crate) fn date(self) -> Date {
        let julian_day = FIRST_JULIAN_DAY.saturating_add(self.0.try_into().unwrap_or(i32::MAX));
        Date::from_julian_day(julian_day).unwrap_or(Date::MAX)
    }

    pub(crate) fn first_of_month(self) -> Day {
        Day(self.0 + 1 - usize::from(self.date().day()))
    }

    /// Every day of its month.
    pub(crate) fn month(self) -> impl Iterator<Item = Day> {
        let (first, date) = (self.first_of_month().0, self.date());
        (first..first + usize::from(date.month().length(date.year()))).map(Day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_date_in_its_usual_form_is_a_day() {
        assert_eq!(Day::parse("2026-12-21"), Some(Day(20_808)));
        for text in ["2027-02-30", "2027-1-5", "1969-12-31", "today", "2027-01-05-1"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_month_has_its_own_days_and_starts_on_its_own_weekday() {
        let days: Vec<Day> = Day::parse("2028-02-17").unwrap().month().collect();
        assert_eq!(
            (days.len(), days[0].to_string(), days[0].weekday()),
            (29, "2028-02-01".into(), 1)
        );
    }
}
