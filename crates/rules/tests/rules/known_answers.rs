//! Other people's data, which stays outside the repository in the folder `HANPAN_DATA`.

/// The file's bytes, for a test that is marked `needs_data`.
pub(crate) fn bytes(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("HANPAN_DATA").expect("HANPAN_DATA is not set");
    let path = std::path::Path::new(&folder).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The file's lines without comments.
pub(crate) fn lines(name: &str) -> Vec<String> {
    let text = String::from_utf8(bytes(name)).unwrap();
    let lines: Vec<String> =
        text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}
