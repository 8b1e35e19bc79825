//! Days, as the player's own clock counts them.

use super::js;
use crate::coach::daily::Day;
use js_sys::Date;

const DAY_MS: f64 = 86_400_000.0;

fn local_now() -> f64 {
    let now = Date::new(&Date::now().into());
    Date::now()
        - js::invoke(&now, "getTimezoneOffset", &[]).and_then(|it| it.as_f64()).unwrap_or(0.0)
            * 60_000.0
}

/// `None` outside the years that have four digits and follow 1970.
fn day_at(ms: f64) -> Option<Day> {
    let written = js::invoke(&Date::new(&ms.into()), "toISOString", &[])?.as_string()?;
    let date = written.split('T').next().filter(|date| date.len() == 10 && ms >= 0.0)?;
    Some(Day { number: (ms / DAY_MS) as usize, date: date.to_owned() })
}

pub(crate) fn today() -> Day {
    day_at(local_now()).unwrap_or_default()
}

/// From `today`, or from a date such as `2026-12-25`.
pub(crate) fn named(name: &str) -> Option<Day> {
    if name == "today" {
        Some(today())
    } else {
        day_at(Date::parse(name)).filter(|day| day.date == name)
    }
}

pub(crate) fn ms_to_midnight() -> f64 {
    let now = local_now();
    ((now / DAY_MS).floor() + 1.0) * DAY_MS - now
}
