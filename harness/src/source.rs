//! Text files as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// A decoded file whose lines end in `\n`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    /// As the user would write it.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    line_starts: Vec<u32>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unread {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Source, Unread> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(Unread::TooLarge);
        }
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::new();
        if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
            return Err(Unread::TooLarge);
        }
        Ok(Source::from_bytes(path, &bytes))
    }

    /// Takes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, and any line ends.
    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Source {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
        let mut text = encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
        if text.contains('\r') {
            // `\r\r\n` is what converting a file to CRLF twice leaves behind.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        for separator in ["\u{2028}", "\u{2029}"] {
            if text.contains(separator) {
                text = text.replace(separator, "\n");
            }
        }
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| at < text.len());
        let line_starts = std::iter::once(0).chain(after_breaks).map(|at| at as u32).collect();
        Source { path: path.to_owned(), text, line_starts }
    }

    pub(crate) fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// Lines count from 1. One past the end is empty.
    pub(crate) fn line(&self, number: usize) -> &str {
        &self.text[self.line_range(number)]
    }

    /// Bytes of [`Source::text`] that a line takes, without its line break.
    pub(crate) fn line_range(&self, number: usize) -> Range<usize> {
        let Some(&start) = self.line_starts.get(number.wrapping_sub(1)) else {
            return self.text.len()..self.text.len();
        };
        let last_end = self.text.strip_suffix('\n').unwrap_or(&self.text).len();
        start as usize..self.line_starts.get(number).map_or(last_end, |&next| next as usize - 1)
    }
}

/// Without a byte order mark, UTF-16 shows in the zero half of each Latin letter.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly_zero = |half: usize| pairs().filter(|pair| pair[half] == 0).count() * 2 > pairs().count();
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
