//! Saves and backups.

use hanpan_web::fuzzing;

/// A field a line, as `name=value`, which mutates better than JSON does.
pub(crate) fn save(text: &str) {
    fuzzing::save(&|name| {
        text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).map(str::to_owned)
    });
}

/// Whole, and then each puzzle and the settings as if they were found in storage.
pub(crate) fn backup(text: &str) {
    fuzzing::file(text);
    let Ok(file) = serde_json::from_str::<serde_json::Value>(text) else { return };
    let entries = |name| file.get(name).and_then(|part| part.as_object()).into_iter().flatten();
    entries("puzzles").filter_map(|(_, puzzle)| puzzle.as_str()).for_each(fuzzing::puzzle);
    let settings =
        entries("settings").filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)));
    fuzzing::settings(&settings.collect::<Vec<_>>());
}
