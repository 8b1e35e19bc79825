//! Other people's data, which stays outside the repository in the folder `HANPAN_DATA`.

use std::io::Write;

/// The file's bytes, or `None`, said aloud, when `HANPAN_DATA` is unset.
pub(crate) fn bytes(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("HANPAN_DATA") else {
        // Written directly, because the test harness hides `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped {name}: HANPAN_DATA is not set");
        return None;
    };
    let path = std::path::Path::new(&folder).join(name);
    Some(std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}

/// The file's lines without comments; none when `HANPAN_DATA` is unset.
pub(crate) fn lines(name: &str) -> Vec<String> {
    let Some(bytes) = bytes(name) else { return Vec::new() };
    let text = String::from_utf8(bytes).unwrap();
    let lines: Vec<String> =
        text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}
