//! Turns each `words.json` under `src` into constants. A phrase that lacks a language, or whose
//! languages use different placeholders, fails the build.

use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Forms {
    en: String,
    ko: String,
    ja: String,
}

fn placeholders(form: &str) -> BTreeSet<Option<char>> {
    form.split('{').skip(1).map(|rest| rest.chars().next()).collect()
}

fn constants(folder: &str, json: &str) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (name, Forms { en, ko, ja }) in serde_json::from_str::<BTreeMap<String, Forms>>(json)? {
        if [&en, &ko, &ja].iter().any(|it| it.is_empty() || placeholders(it) != placeholders(&en)) {
            return Err(format!("{name} is empty in a language, or has other placeholders").into());
        }
        code += &format!(
            "pub(crate) const {name}: Phrase = Phrase::new(\"{folder}/{name}\", {en:?});\n"
        );
    }
    Ok(code)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    for file in glob::glob("src/**/words.json")? {
        let file = file?;
        let folder = file.strip_prefix("src")?.parent().unwrap_or(Path::new(""));
        let key = folder.to_string_lossy().replace('\\', "/");
        let code = constants(&key, &fs::read_to_string(&file)?)
            .map_err(|cause| format!("{}: {cause}", file.display()))?;
        let out = Path::new(&env::var("OUT_DIR")?).join(folder);
        fs::create_dir_all(&out)?;
        fs::write(out.join("words.rs"), code)?;
    }
    Ok(())
}
