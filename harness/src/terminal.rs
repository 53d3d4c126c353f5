//! Writing to the terminal. Colour is dropped for pipes and under `NO_COLOR`.

use std::borrow::Cow;
use std::fmt::Arguments;
use std::io::Write;

use anstyle::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// Like `println!`, but a reader that has gone away, such as `head`, is no reason to panic.
macro_rules! say {
    () => { $crate::terminal::write_line(format_args!("")) };
    ($($format:tt)*) => { $crate::terminal::write_line(format_args!($($format)*)) };
}
pub(crate) use say;

pub(crate) fn write_line(text: Arguments) {
    let _ = anstream::stdout().lock().write_all(format!("{text}\n").as_bytes());
}

/// Makes control characters in a user's text visible, so that they cannot drive the terminal. Line breaks stay.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let drives_terminal = |c: char| c.is_control() && c != '\n' && c != '\t';
    if !text.contains(drives_terminal) {
        return Cow::Borrowed(text);
    }
    let picture = |c: char| char::from_u32(0x2400 + c as u32).filter(|_| c < ' ').unwrap_or('\u{fffd}');
    text.chars().map(|c| if drives_terminal(c) { picture(c) } else { c }).collect()
}

/// "1 file", "2 files".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
