//! Answers are written straight out as text, which takes far less code than a tree of values.

use std::fmt::Write;

/// The fields of an answer, or of an object inside one.
#[derive(Clone, Debug, Default)]
pub struct Answer(String);

/// What can be the value of a field.
pub trait Json {
    /// Appends it as JSON.
    fn write(&self, text: &mut String);
}

impl Answer {
    /// An object of one field.
    pub fn of(name: &str, value: &dyn Json) -> Answer {
        Answer::default().with(name, value)
    }

    /// Adds a field that it does not have yet. One whose value is `None` is left out.
    #[inline(never)]
    #[must_use]
    pub fn with(mut self, name: &str, value: &dyn Json) -> Answer {
        let before = self.0.len();
        let _ = write!(self.0, ",\"{name}\":");
        let named = self.0.len();
        value.write(&mut self.0);
        if self.0.len() == named {
            self.0.truncate(before);
        }
        self
    }
}

impl Json for Answer {
    fn write(&self, text: &mut String) {
        let _ = write!(text, "{{{}}}", self.0.trim_start_matches(','));
    }
}

/// Anything, as the string that it displays.
pub struct Text<T>(pub T);

impl<T: std::fmt::Display> Json for Text<T> {
    fn write(&self, text: &mut String) {
        write_quoted(&self.0, text);
    }
}

#[inline(never)]
fn write_quoted(value: &dyn std::fmt::Display, text: &mut String) {
    let _ = write!(text, "{}", hifijson::str::Display::new(value.to_string().as_str()));
}

impl Json for &str {
    fn write(&self, text: &mut String) {
        write_quoted(self, text);
    }
}

impl Json for String {
    fn write(&self, text: &mut String) {
        write_quoted(self, text);
    }
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn write(&self, text: &mut String) {
                let _ = write!(text, "{self}");
            }
        }
    )*};
}

as_displayed!(bool, u8, i32, u64, usize, crate::Value<'_>);

/// With fifteen digits and no exponent. The library's way to write a float is 10 KB of download.
impl Json for f64 {
    fn write(&self, text: &mut String) {
        const LEAST_DIGITS: f64 = 1e14;
        let (mut scaled, mut places) = (self.abs(), 0);
        while scaled > 0.0 && scaled < LEAST_DIGITS {
            (scaled, places) = (10.0 * scaled, places + 1);
        }
        let mut digits = (scaled + 0.5) as u64;
        while places > 0 && digits.is_multiple_of(10) {
            (digits, places) = (digits / 10, places - 1);
        }
        let sign = if *self < 0.0 { "-" } else { "" };
        let _ = write!(text, "{sign}{digits:0width$}", width = places + 1);
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, text: &mut String) {
        self.iter().for_each(|value| value.write(text));
    }
}

/// A list, from its length and a way to write each item.
pub struct List<'a>(usize, WriteItem<'a>);

type WriteItem<'a> = Box<dyn Fn(usize, &mut String) + 'a>;

impl<'a> List<'a> {
    /// The items, each as `each` makes it.
    pub fn of<T, J: Json>(items: &'a [T], each: impl Fn(&'a T) -> J + 'a) -> List<'a> {
        List(items.len(), Box::new(move |index, text| each(&items[index]).write(text)))
    }
}

impl Json for List<'_> {
    fn write(&self, text: &mut String) {
        text.push('[');
        for index in 0..self.0 {
            text.push_str(if index > 0 { "," } else { "" });
            self.1(index, text);
        }
        text.push(']');
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn write(&self, text: &mut String) {
        let write =
            |index: usize, text: &mut String| [&self.0 as &dyn Json, &self.1][index].write(text);
        List(2, Box::new(write)).write(text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(value: &dyn Json) -> String {
        let mut text = String::new();
        value.write(&mut text);
        text
    }

    #[test]
    fn floats_keep_fifteen_digits_and_only_nothing_is_0() {
        let floats = [0.0, 1.0, -12.34, 0.07, 1.0 / 3.0, 2.5e-20, 640.0];
        let expected = "[0,1,-12.34,0.07,0.333333333333333,0.000000000000000000025,640]";
        assert_eq!(written(&List::of(&floats, |&float| float)), expected);
    }

    #[test]
    fn text_is_escaped_and_a_missing_value_leaves_no_field() {
        let answer = Answer::of("a", &None::<u8>)
            .with("b", &("\"\\\n\u{1}한", 2))
            .with("c", &Answer::default());
        assert_eq!(written(&answer), r#"{"b":["\"\\\n\u0001한",2],"c":{}}"#);
    }
}
