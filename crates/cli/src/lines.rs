use hanpan_protocol::MAX_LINE;
use std::io::{self, BufRead, Read, Write};

/// Answers each line that is not blank, until the input ends or `answer` gives `None`.
/// Of a line that is too long only enough is kept for it to be refused.
pub(crate) fn serve(mut answer: impl FnMut(&str) -> Option<Vec<String>>) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.pop_if(|last| *last == b'\n').is_none() {
            input.skip_until(b'\n')?;
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        let Some(replies) = answer(&String::from_utf8_lossy(&line)) else { return Ok(()) };
        replies.iter().try_for_each(|reply| writeln!(output, "{reply}"))?;
        output.flush()?;
    }
}
