//! What the trainers share: a model that survives an interruption, and a progress bar.

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::fs;
use std::path::Path;

const MODEL: &str = "model.bin";

pub(crate) fn read_whole(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("reading {}", path.display()))
}

/// An interruption leaves the old file or the new, never half of one.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("writing {}", path.display()))
}

pub(crate) fn save(folder: &Path, rounds: u64, model: &[f32]) -> Result<()> {
    let numbers = model.iter().flat_map(|number| number.to_le_bytes());
    write_whole(
        &folder.join(MODEL),
        &rounds.to_le_bytes().into_iter().chain(numbers).collect::<Vec<_>>(),
    )
}

/// Fills in the model if there is a checkpoint, and returns the rounds that made it.
pub(crate) fn load(folder: &Path, model: &mut [f32]) -> Result<u64> {
    fs::create_dir_all(folder).with_context(|| format!("creating {}", folder.display()))?;
    let path = folder.join(MODEL);
    if !path.exists() {
        return Ok(0);
    }
    let bytes = read_whole(&path)?;
    ensure!(bytes.len() == 8 + 4 * model.len(), "{} is not a checkpoint", path.display());
    let (rounds, numbers) = bytes.split_at(8);
    for (number, &bytes) in model.iter_mut().zip(numbers.as_chunks().0) {
        *number = f32::from_le_bytes(bytes);
    }
    Ok(u64::from_le_bytes(rounds.try_into()?))
}

pub(crate) fn progress_bar(games_done: u64, games: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style).with_position(games_done))
}
