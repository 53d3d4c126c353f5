//! The cucumber `World`. A step definition reads its parameters and leaves an instruction here, which is then carried
//! out once for every game that the scenario's open questions lead to.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::ops::Range;
use std::str::FromStr;
use std::{fmt, mem};

use super::lookup::{Match, look_up};
use super::sentence::plain_text;
use super::{Notes, Reader, Sentence, Word};
use crate::play::Instruction;
use crate::trouble::{Outcome, Trouble};
use crate::{Keyword, Step, limits, manual};

/// The pattern of a parameter that may be any words.
pub(crate) const ANYTHING: &str = "[ -~]+?";

/// A type of parameter.
pub(crate) trait Phrase: Sized + 'static {
    const NAME: &'static str;
    /// Only close enough to tell sentences apart; `read` finds the mistakes.
    const PATTERN: &'static str;
    fn read(reader: &mut Reader) -> Outcome<Self>;
}

/// Declares a parameter type: its name in step expressions, its pattern and the function that reads it.
macro_rules! phrase {
    ($kind:ty, $name:literal, $pattern:expr, $read:expr) => {
        impl $crate::reading::Phrase for $kind {
            const NAME: &'static str = $name;
            const PATTERN: &'static str = $pattern;
            fn read(reader: &mut $crate::reading::Reader) -> $crate::trouble::Outcome<Self> {
                let read: fn(&mut $crate::reading::Reader) -> $crate::trouble::Outcome<Self> = $read;
                read(reader)
            }
        }
    };
}
pub(crate) use phrase;

/// A parameter that is yet to be read. Cucumber panics if a conversion fails, so the `World` does the reading.
pub(crate) struct Arg<T>(String, PhantomData<T>);

impl<T> FromStr for Arg<T> {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Arg<T>, Infallible> {
        Ok(Arg(text.to_owned(), PhantomData))
    }
}

impl<T: Phrase> cucumber::Parameter for Arg<T> {
    const REGEX: &'static str = T::PATTERN;
    const NAME: &'static str = T::NAME;
}

/// A parameter, or a tuple of them.
pub(crate) trait Args {
    type Values: 'static;
    /// Reads them all, and leaves each one's mistake in the world.
    fn read(self, world: &mut World) -> Option<Self::Values>;
}

impl<T: Phrase> Args for Arg<T> {
    type Values = T;

    fn read(self, world: &mut World) -> Option<T> {
        let words = world.captures.iter().find(|(text, _)| *text == self.0).map_or(&[][..], |(_, words)| words);
        let mut reader = Reader::new(&world.sentence.written, words, &mut world.notes);
        let value = T::read(&mut reader).and_then(|value| reader.finish().map(|()| value));
        value.map_err(|trouble| world.mistakes.push(trouble)).ok()
    }
}

impl Args for () {
    type Values = ();

    fn read(self, _: &mut World) -> Option<()> {
        Some(())
    }
}

macro_rules! tuple_args {
    ($($kind:ident $index:tt),*) => {
        impl<$($kind: Args),*> Args for ($($kind,)*) {
            type Values = ($($kind::Values,)*);

            fn read(self, world: &mut World) -> Option<Self::Values> {
                let values = ($(self.$index.read(world),)*);
                Some(($(values.$index?,)*))
            }
        }
    };
}
tuple_args!(A 0, B 1);
tuple_args!(A 0, B 1, C 2);
tuple_args!(A 0, B 1, C 2, D 3);

#[derive(Default, cucumber::World)]
pub(crate) struct World {
    pub(crate) notes: Notes,
    sentence: Sentence,
    captures: Vec<(String, Vec<Word>)>,
    depth: usize,
    instruction: Option<Instruction>,
    mistakes: Vec<Trouble>,
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("World").field("notes", &self.notes).finish_non_exhaustive()
    }
}

impl World {
    pub(crate) fn instruct(&mut self, instruction: Instruction) {
        self.instruction = Some(instruction);
    }

    pub(crate) fn reject(&mut self, mistake: Trouble) {
        self.mistakes.push(mistake);
    }

    /// Reads a step. It has an instruction if it has no mistakes.
    pub(super) async fn read_step(&mut self, index: usize, step: &Step) -> Result<Instruction, Vec<Trouble>> {
        self.notes.step = index;
        let instruction = match Sentence::split(&step.text) {
            Ok(_) if step.doc_string.as_ref().is_some_and(|text| text.len() > limits::TEXT) => {
                let message = format!("This doc string is longer than the limit of {} bytes.", limits::TEXT);
                return Err(vec![Trouble::limit(message)]);
            }
            Ok(sentence) => {
                self.notes.doc_string = step.doc_string.clone();
                let words = sentence.words.clone();
                self.sentence = sentence;
                self.read_sentence(step.keyword, &words).await
            }
            Err(trouble) => return Err(vec![trouble]),
        };
        if self.notes.doc_string.take().is_some() && self.mistakes.is_empty() {
            self.reject(Trouble::invalid("This sentence takes no doc string."));
        }
        let mut mistakes = mem::take(&mut self.mistakes);
        if !mistakes.is_empty()
            && let Some(advice) = manual::instead_of(step.keyword, &self.sentence, &self.notes.players)
        {
            mistakes = vec![self.not_a_sentence(step.keyword, &self.sentence.words).advise(advice)];
        }
        instruction.filter(|_| mistakes.is_empty()).ok_or(mistakes)
    }

    /// Runs the definition of a sentence, which may be part of a longer one.
    pub(crate) async fn read_sentence(&mut self, keyword: Keyword, words: &[Word]) -> Option<Instruction> {
        if self.depth == limits::NESTING {
            self.reject(Trouble::limit(format!("This sentence is nested deeper than the limit of {}.", self.depth)));
            return None;
        }
        let (text, starts) = plain_text(words);
        let Some(Match { definition, places, context }) = look_up(keyword, &text) else {
            self.reject(self.unknown(keyword, words, &text));
            return None;
        };
        let capture = |(start, end): (usize, usize)| {
            let range = starts.partition_point(|&at| at < start)..starts.partition_point(|&at| at < end);
            (text[start..end].to_owned(), words[range].to_vec())
        };
        self.captures = places.into_iter().map(capture).collect();
        self.notes.keyword = keyword;
        self.depth += 1;
        definition(self, context).await;
        self.depth -= 1;
        self.instruction.take()
    }

    fn unknown(&self, keyword: Keyword, words: &[Word], text: &str) -> Trouble {
        let fits = |other: &Keyword| look_up(*other, text).is_some();
        let advice = match [Keyword::Then, Keyword::When, Keyword::Given].into_iter().find(fits) {
            Some(other) if self.depth == 0 => format!("It reads like a {other} sentence: start it with `{other}`."),
            _ => manual::nearest(keyword, words),
        };
        self.not_a_sentence(keyword, words).advise(advice)
    }

    fn not_a_sentence(&self, keyword: Keyword, words: &[Word]) -> Trouble {
        let span: Range<usize> = words.first().zip(words.last()).map_or(0..0, |(a, z)| a.span.start..z.span.end);
        let message = match (self.depth, keyword) {
            (1.., Keyword::When) => "This is not an action or an answer.".to_owned(),
            _ => format!("This is not a {keyword} sentence."),
        };
        Trouble::invalid(message).at(&span)
    }

    /// Reads a phrase that stands outside any step.
    pub(crate) fn read_alone<T: Phrase>(notes: &mut Notes, text: &str) -> Outcome<T> {
        let sentence = Sentence::split(text)?;
        let mut reader = Reader::new(text, &sentence.words, notes);
        T::read(&mut reader).and_then(|value| reader.finish().map(|()| value))
    }
}
