//! Messages that point at words in a file.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::source::Source;

/// Bytes of a long line that are shown on each side of the words pointed at.
const CONTEXT_BYTES: usize = 200;

/// Something wrong in a file, and what to write instead.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub(crate) message: String,
    /// Counts from 1.
    pub(crate) line: usize,
    /// Bytes of that line; `None` points at all of it.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) advice: Option<String>,
}

impl Diagnostic {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic { message: message.into(), line, span: None, advice: None }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Diagnostic {
        Diagnostic { span: Some(span), ..self }
    }

    pub(crate) fn advise(self, advice: impl Into<String>) -> Diagnostic {
        Diagnostic { advice: Some(advice.into()), ..self }
    }

    /// The message over the quoted line, in colour. `heading` is a word such as "error".
    pub(crate) fn render(&self, heading: &str, source: &Source) -> String {
        let line = source.line(self.line);
        let whole = line.len() - line.trim_start().len()..line.trim_end().len();
        let span = self.span.clone().filter(|span| line.get(span.clone()).is_some()).unwrap_or(whole);
        let (shown, span) = excerpt(line, span.start.min(span.end)..span.end);
        let path = source.path.display().to_string();
        let snippet =
            Snippet::source(shown).line_start(self.line).path(path).annotation(AnnotationKind::Primary.span(span));
        let level = match heading {
            "warning" => Level::WARNING,
            "note" => Level::NOTE,
            _ => Level::ERROR,
        };
        let mut group = level.with_name(heading).primary_title(self.message.as_str()).element(snippet);
        if let Some(advice) = &self.advice {
            group = group.element(Level::HELP.message(crate::terminal::printable(advice)));
        }
        Renderer::styled().term_width(240).render(&[group])
    }
}

/// The part of a line around `span`, and where `span` lies in it.
fn excerpt(line: &str, span: Range<usize>) -> (&str, Range<usize>) {
    let boundary = |at: usize| (0..=at.min(line.len())).rev().find(|&at| line.is_char_boundary(at)).unwrap_or(0);
    let start = boundary(span.start.saturating_sub(CONTEXT_BYTES));
    let span_end = boundary(span.end.min(span.start + CONTEXT_BYTES));
    (&line[start..boundary(span_end + CONTEXT_BYTES)], span.start - start..span_end - start)
}
