//! A cursor over the words of one parameter.

use std::ops::Range;

use gatherkin_engine::{CounterKind, Fact, PrintedCard};

use super::Word;
use super::sentence::plain_text;
use crate::phrases::Reference;
use crate::trouble::{Outcome, Trouble};
use crate::{Keyword, limits};

/// Something a step names that can only be checked against the whole scenario.
#[derive(Debug, Clone)]
pub(crate) enum Mention {
    /// A card that a Given places.
    Placed(String),
    /// A card that enters, from the scenario or from outside it.
    Entering(String),
    Object(String),
    Token(String),
    /// What follows `named`.
    Name(String),
    ChosenName(String),
    Label(String),
    CounterPlaced(CounterKind),
    CounterChecked(CounterKind),
    CustomCard(PrintedCard),
    /// Text that may introduce the names of tokens and counters.
    RulesText(String),
}

/// What the steps read so far have named.
#[derive(Debug)]
pub(crate) struct Notes {
    /// In turn order.
    pub(crate) players: Vec<String>,
    /// The name keys of the players that steps have named. A `Player` is an index into this.
    pub(crate) named: Vec<String>,
    /// Each with its step and its place there.
    pub(crate) mentions: Vec<(usize, Range<usize>, Mention)>,
    pub(crate) ordinals: Vec<Reference>,
    /// What kind of game it is.
    pub(crate) variants: Vec<Fact>,
    /// The step being read.
    pub(crate) step: usize,
    /// The keyword that the innermost sentence is read under.
    pub(crate) keyword: Keyword,
    /// That step's doc string, until a definition takes it.
    pub(crate) doc_string: Option<String>,
}

impl Default for Notes {
    fn default() -> Notes {
        Notes {
            players: vec!["Alice".to_owned(), "Bob".to_owned()],
            named: Vec::new(),
            mentions: Vec::new(),
            ordinals: Vec::new(),
            variants: Vec::new(),
            step: 0,
            keyword: Keyword::Given,
            doc_string: None,
        }
    }
}

pub(crate) struct Reader<'a> {
    written: &'a str,
    words: &'a [Word],
    at: usize,
    depth: usize,
    pub(crate) notes: &'a mut Notes,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(written: &'a str, words: &'a [Word], notes: &'a mut Notes) -> Reader<'a> {
        Reader { written, words, at: 0, depth: 0, notes }
    }

    /// The word this far ahead, or nothing.
    pub(crate) fn peek(&self, ahead: usize) -> &'a str {
        self.words.get(self.at + ahead).map_or("", |word| &word.plain)
    }

    pub(crate) fn is_quoted(&self, ahead: usize) -> bool {
        self.peek(ahead).starts_with('"')
    }

    pub(crate) fn is_done(&self) -> bool {
        self.at == self.words.len()
    }

    pub(crate) fn skip(&mut self, count: usize) {
        self.at = (self.at + count).min(self.words.len());
    }

    pub(crate) fn mark(&self) -> usize {
        self.at
    }

    pub(crate) fn rewind(&mut self, mark: usize) {
        self.at = mark;
    }

    /// Whether these words come next, each in the singular or with an `s`. `a|b` is either.
    pub(crate) fn sees(&self, words: &str) -> bool {
        words.split(' ').enumerate().all(|(ahead, options)| {
            let word = self.peek(ahead);
            options
                .split('|')
                .any(|option| word == option || option.len() > 2 && word.strip_suffix('s') == Some(option))
        })
    }

    pub(crate) fn eat(&mut self, words: &str) -> bool {
        let seen = self.sees(words);
        if seen {
            self.skip(words.split(' ').count());
        }
        seen
    }

    /// The value that goes with the first of these phrases to come next.
    pub(crate) fn one_of<T: Copy>(&mut self, phrases: &[(&str, T)]) -> Option<T> {
        phrases.iter().find(|(words, _)| self.eat(words)).map(|&(_, value)| value)
    }

    pub(crate) fn require(&mut self, words: &str) -> Outcome {
        if self.eat(words) { Ok(()) } else { Err(self.expected(&format!("`{words}`"))) }
    }

    pub(crate) fn quoted(&mut self, what: &str) -> Outcome<String> {
        let text = self.words.get(self.at).and_then(|word| word.quoted.clone()).filter(|text| !text.is_empty());
        let text = text.ok_or_else(|| self.expected(&format!("{what} in quotes")))?;
        self.skip(1);
        Ok(text)
    }

    /// Reads a quoted name and notes it for the survey.
    pub(crate) fn name(&mut self, what: &str, mention: fn(String) -> Mention) -> Outcome<String> {
        let start = self.mark();
        let name = self.quoted(what)?;
        self.note(start, mention(name.clone()));
        Ok(name)
    }

    pub(crate) fn note(&mut self, start: usize, mention: Mention) {
        self.notes.mentions.push((self.notes.step, self.span_from(start), mention));
    }

    /// Moves past `,`, `and` or `, and` if what follows passes the test.
    pub(crate) fn continues(&mut self, test: impl Fn(&Reader) -> bool) -> bool {
        let start = self.mark();
        let separated = self.eat(",") | self.eat("and");
        let continues = separated && test(self);
        if !continues {
            self.rewind(start);
        }
        continues
    }

    /// A list that takes up all the remaining words.
    pub(crate) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.continues(|_| true) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub(crate) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth == limits::NESTING {
            let message = format!("This reference is nested deeper than the limit of {}.", limits::NESTING);
            return Err(Trouble::limit(message).at(&self.here()));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    pub(crate) fn rest(&mut self) -> &'a [Word] {
        let rest = &self.words[self.at..];
        self.at = self.words.len();
        rest
    }

    pub(crate) fn span_from(&self, start: usize) -> Range<usize> {
        match &self.words[start..self.at] {
            [] => self.here(),
            [only] => only.span.clone(),
            [first, .., last] => first.span.start..last.span.end,
        }
    }

    pub(crate) fn written_from(&self, start: usize) -> &'a str {
        &self.written[self.span_from(start)]
    }

    pub(crate) fn plain_from(&self, start: usize) -> String {
        plain_text(&self.words[start..self.at]).0
    }

    /// The place of the next word, or else of the last.
    pub(crate) fn here(&self) -> Range<usize> {
        self.words.get(self.at).or(self.words.last()).map_or(0..self.written.len(), |word| word.span.clone())
    }

    pub(crate) fn written_here(&self) -> &'a str {
        &self.written[self.here()]
    }

    pub(crate) fn expected(&self, what: &str) -> Trouble {
        let place = if self.is_done() { "after" } else { "in place of" };
        Trouble::invalid(format!("Expected {what} {place} `{}`.", self.written_here())).at(&self.here())
    }

    pub(crate) fn finish(&mut self) -> Outcome {
        if self.is_done() {
            return Ok(());
        }
        let start = self.mark();
        self.rest();
        let message = format!("The words `{}` do not belong in this sentence.", self.written_from(start));
        Err(Trouble::invalid(message).at(&self.span_from(start)))
    }
}
