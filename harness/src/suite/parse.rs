//! Reading a feature file, line by line. Whatever is not understood is a mistake; nothing is skipped.

use std::mem::take;
use std::sync::Arc;

use gatherkin_steps::{Keyword, Step};

use super::blocks::{Block, Contents, Examples, Row};
use super::line::{Fence, Header, Kind, Line, StepWord, first_word, is_space, single_spaced, trim};
use super::lookalike::{self, Guess};
use super::{FeatureFile, Rule, Tag, WrittenStep, limits};
use crate::diagnostic::Diagnostic;
use crate::source::Source;
use crate::terminal::counted;

const AS_REMARK: &str = "if it is a remark, start the line with > or #";

impl FeatureFile {
    pub(crate) fn parse(source: Source) -> FeatureFile {
        let mut contents = match refuse_unread(&source) {
            Some(mistake) => Contents::refused(mistake),
            None => Parser::new(&source).parse(),
        };
        contents.mistakes.sort_by_key(|mistake| mistake.line);
        let Contents { name, line, tags, rules, scenarios, mistakes, .. } = contents;
        let (scenarios, salvaged) = if mistakes.is_empty() { (scenarios, Vec::new()) } else { (Vec::new(), scenarios) };
        FeatureFile { source, name, line: line.max(1), tags, rules, scenarios, salvaged, mistakes, asked_lines: None }
    }
}

fn refuse_unread(source: &Source) -> Option<Diagnostic> {
    if source.text.starts_with("{\\rtf") || source.text.contains('\0') {
        let advice = "save it as plain text (UTF-8), not as a word processor's document";
        return Some(Diagnostic::new(1, "this is not a plain text file").at(0..0).advise(advice));
    }
    (source.line_count() > limits::LINES)
        .then(|| Diagnostic::new(1, format!("the file has more than the limit of {} lines", limits::LINES)))
}

/// What the lines being read belong to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    BeforeFeature,
    /// Under `Feature:` or `Rule:`.
    Description,
    Background,
    Scenario,
    Examples,
    /// Under a header that is missing or out of place, which has been reported.
    Lost,
}

struct Parser<'a> {
    source: &'a Source,
    /// The number of the line read last.
    number: usize,
    place: Place,
    contents: Contents,
    /// Tags that wait for their header.
    tags: Vec<Tag>,
    block: Block,
    /// The line before this one, if it was taken for a description.
    remark: Option<Line<'a>>,
    /// The number of cells in the table being read.
    table_width: Option<usize>,
    background_allowed: bool,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source) -> Parser<'a> {
        Parser {
            source,
            number: 0,
            place: Place::BeforeFeature,
            contents: Contents::default(),
            tags: Vec::new(),
            block: Block::default(),
            remark: None,
            table_width: None,
            background_allowed: true,
        }
    }

    fn next_line(&mut self) -> Option<Line<'a>> {
        (self.number < self.source.line_count()).then(|| {
            self.number += 1;
            Line::new(self.number, self.source.line(self.number))
        })
    }

    fn report(&mut self, mistake: Diagnostic) {
        self.contents.mistakes.push(mistake);
    }

    /// Reports a line that is left out of its block.
    fn garble(&mut self, mistake: Diagnostic) {
        self.block.is_garbled = true;
        self.report(mistake);
    }

    fn parse(mut self) -> Contents {
        while let Some(line) = self.next_line() {
            if self.contents.mistakes.len() >= limits::MISTAKES {
                self.report(line.mistake(format!("reading stopped here, after {} mistakes", limits::MISTAKES)));
                return self.contents;
            }
            if !self.read(line) || self.contents.is_overgrown() {
                return self.contents;
            }
        }
        self.refuse_tags();
        self.close_block(self.number + 1);
        self.contents.close_rule(self.number + 1);
        if self.contents.mistakes.is_empty() && self.contents.scenarios.is_empty() {
            let what = if self.place == Place::BeforeFeature { "`Feature:` line" } else { "scenario" };
            let mistake = Diagnostic::new(self.contents.line.max(1), format!("this file has no {what}"));
            self.report(
                mistake.advise("a file is a `Feature:` line, then for each case a `Scenario:` line and its steps"),
            );
        }
        self.contents
    }

    /// Returns whether reading can go on.
    fn read(&mut self, line: Line<'a>) -> bool {
        let kind = line.kind();
        match kind {
            Kind::Blank => return true,
            Kind::Comment(comment) => return self.place != Place::BeforeFeature || self.language(line, comment),
            Kind::Step(..) => {}
            _ if line.text.len() > limits::TEXT_BYTES => {
                self.report(too_long(line.number, "line"));
                return true;
            }
            _ => {}
        }
        let remark = self.remark.take();
        if kind != Kind::Row {
            self.table_width = None;
        }
        match kind {
            Kind::Blank | Kind::Comment(_) => {}
            Kind::Tags => self.tag_line(line),
            Kind::Header(header, title) => self.header(line, header, title),
            Kind::Step(word, text) if self.place == Place::Description && is_prose(word, text) => self.remark(line),
            Kind::Step(word, text) => self.step(line, word, text, remark),
            Kind::Fence(fence, rest) => self.doc_string(line, fence, rest),
            Kind::Row => self.row(line),
            Kind::Other => self.other(line, remark),
        }
        true
    }

    fn language(&mut self, line: Line, comment: &str) -> bool {
        let code = comment.strip_prefix("language").and_then(|rest| trim(rest).strip_prefix(':')).map(trim);
        let Some(code) = code.filter(|code| !["en", "en-US", "en-GB"].contains(code)) else { return true };
        let mistake = line.mistake("only English keywords are supported, as the sentences are English");
        self.report(
            mistake.at(line.span_of(code)).advise("remove this line, and write Feature, Scenario, Given, When, Then"),
        );
        false
    }

    fn tag_line(&mut self, line: Line) {
        match line.tags() {
            Ok(tags) if self.tags.len() + tags.len() > limits::TAGS_ON_A_BLOCK => {
                self.report(line.mistake(format!("more than the limit of {} tags in a row", limits::TAGS_ON_A_BLOCK)));
            }
            Ok(tags) => self.tags.extend(tags),
            Err(mistake) => self.report(mistake),
        }
    }

    fn refuse_tags(&mut self) {
        if let Some(tag) = take(&mut self.tags).first() {
            let mistake =
                Diagnostic::new(tag.line, "this tag is not above anything that takes tags").at(tag.span.clone());
            self.report(mistake.advise("put it on the line above `Feature:`, `Rule:`, `Scenario:` or `Examples:`"));
        }
    }

    fn close_block(&mut self, end: usize) {
        let block = take(&mut self.block);
        match self.place {
            Place::Background => self.contents.add_background(block),
            Place::Scenario | Place::Examples => self.contents.add_scenarios(block, end),
            Place::BeforeFeature | Place::Description | Place::Lost => {}
        }
    }

    fn header(&mut self, line: Line, header: Header, title: &str) {
        if header == Header::Background {
            self.refuse_tags();
        }
        if self.place == Place::BeforeFeature && header != Header::Feature && self.contents.mistakes.is_empty() {
            let advice = "start the file with a title such as `Feature: Spark Double`";
            self.report(line.mistake("there is no `Feature:` line before this").advise(advice));
        }
        let start = self.tags.first().map_or(line.number, |tag| tag.line);
        let tags: Vec<_> = self.tags.iter().map(|tag| tag.name.clone()).collect();
        self.contents.tags.append(&mut self.tags);
        if header == Header::Examples && matches!(self.place, Place::Scenario | Place::Examples) {
            self.block.examples.push(Examples { line: line.number, tags, rows: Vec::new() });
            self.place = Place::Examples;
            return;
        }
        self.close_block(start);
        let name = single_spaced(title);
        self.place = match header {
            Header::Feature if self.contents.line > 0 => self.misplaced(
                line,
                "a file has only one `Feature:`",
                "move this one to a new file, or make it a `Rule:`",
            ),
            Header::Feature => {
                self.contents.open_feature(name, line.number, tags);
                Place::Description
            }
            Header::Rule => {
                self.background_allowed = true;
                let lines = start..start;
                self.contents.open_rule(Rule { name, line: line.number, lines, description: String::new(), tags });
                Place::Description
            }
            Header::Background if take(&mut self.background_allowed) => Place::Background,
            Header::Background => self.misplaced(
                line,
                "this `Background:` comes too late",
                "a Feature or Rule has one Background at most, before its first scenario",
            ),
            Header::Scenario | Header::Outline => {
                self.background_allowed = false;
                let is_outline = header == Header::Outline;
                self.block = Block { name, start, line: line.number, tags, is_outline, ..Block::default() };
                Place::Scenario
            }
            Header::Examples => self.misplaced(
                line,
                "these examples belong to no scenario",
                "put them after the steps of a `Scenario Outline:`",
            ),
        };
    }

    fn misplaced(&mut self, line: Line, message: &str, advice: &str) -> Place {
        self.report(line.mistake(message).advise(advice));
        Place::Lost
    }

    fn step(&mut self, line: Line, word: StepWord, text: &str, remark: Option<Line>) {
        self.refuse_tags();
        if let Some(remark) = remark.filter(|_| self.place == Place::Description)
            && let Some(guess) = lookalike::header_without_colon(remark.text)
        {
            self.mistyped_header(remark, guess);
        }
        match self.place {
            Place::Background | Place::Scenario => {}
            Place::Lost => return,
            Place::Examples => {
                self.report(line.mistake("this step comes after the examples").advise("move it above `Examples:`"));
                return;
            }
            Place::BeforeFeature | Place::Description => {
                let advice = format!("put a `Scenario:` or `Background:` line above it; {AS_REMARK}");
                self.place = self.misplaced(line, "this step belongs to no scenario", &advice);
                return;
            }
        }
        let column = line.span_of(text).start;
        let text = if text.len() > limits::TEXT_BYTES {
            self.block.note(too_long(line.number, "step"));
            String::new()
        } else {
            single_spaced(text)
        };
        let before = self.block.steps.last().or_else(|| self.contents.background().last().map(Arc::as_ref));
        let keyword = word.keyword.or(before.map(|written| written.step.keyword)).unwrap_or(Keyword::Given);
        let step = Step { keyword, text, doc_string: None };
        self.block.steps.push(WrittenStep { step, word: word.written, line: line.number, column });
    }

    fn doc_string(&mut self, opening: Line, fence: Fence, media_type: &str) {
        self.refuse_tags();
        if !media_type.chars().all(|c| c.is_alphanumeric() || "/+-_.<>".contains(c)) {
            let mistake =
                opening.mistake("text in triple quotes starts on the next line").at(opening.span_of(media_type));
            self.report(mistake.advise(r#"give the opening and the closing """ a line each"#));
            if media_type.ends_with(r#"""""#) {
                return;
            }
        }
        let Some(text) = self.doc_string_text(opening, fence) else {
            let advice = r#"end the text with """ on a line of its own"#;
            return self.garble(opening.mistake("these triple quotes are never closed").advise(advice));
        };
        match (self.place, self.block.steps.last_mut()) {
            (Place::Lost, _) => {}
            (Place::Background | Place::Scenario, Some(written)) if written.step.doc_string.is_none() => {
                if text.len() > limits::TEXT_BYTES {
                    self.block.note(too_long(opening.number, "text in triple quotes"));
                } else {
                    written.step.doc_string = Some(text);
                }
            }
            _ => self.report(
                opening
                    .mistake("this text in triple quotes belongs to no step")
                    .advise("a step takes one such text, right below it: `Given a custom card:`"),
            ),
        }
    }

    /// The lines up to the closing fence, less the opening fence's indentation.
    fn doc_string_text(&mut self, opening: Line, fence: Fence) -> Option<String> {
        let indentation = opening.raw.chars().take_while(|&c| is_space(c)).count();
        let mut text = String::new();
        loop {
            let line = self.next_line()?;
            if let Some((_, rest)) = Fence::opening(line.text).filter(|(closing, _)| *closing == fence) {
                let rest = trim(rest);
                if !rest.is_empty() && !rest.starts_with('#') {
                    self.report(line.mistake("nothing may follow the closing quotes").at(line.span_of(rest)));
                }
                text.pop();
                return Some(fence.unescape(&text));
            }
            let margin = line.raw.chars().take(indentation).take_while(|&c| is_space(c)).count();
            let kept = line.raw.chars().skip(margin).take((limits::TEXT_BYTES + 2).saturating_sub(text.len()));
            text.extend(kept.map(|c| if is_space(c) { ' ' } else { c }));
            text.push('\n');
        }
    }

    fn row(&mut self, line: Line<'a>) {
        self.refuse_tags();
        match self.place {
            Place::Description => return self.remark(line),
            Place::Lost => return,
            _ => {}
        }
        let cells = match line.cells() {
            Ok(cells) => cells,
            Err(mistake) => return self.garble(mistake),
        };
        let width = self.table_width;
        if let Some(width) = width.filter(|&width| width != cells.len()) {
            let message = format!("this row has {}, but the first row has {width}", counted(cells.len(), "cell"));
            return self.garble(line.mistake(message).advise(r"for a | inside a cell, write \|"));
        }
        self.table_width = Some(cells.len());
        match self.block.examples.last_mut() {
            Some(examples) => examples.rows.push(Row { line: line.number, cells }),
            None if width.is_some() => {}
            None => {
                let advice = "to repeat a scenario for each row, put `Examples:` above the table; \
                              to name several cards, list them in the step";
                let mistake = line.mistake("no sentence takes a table").advise(advice);
                if self.place == Place::BeforeFeature { self.report(mistake) } else { self.block.note(mistake) }
            }
        }
    }

    fn remark(&mut self, line: Line<'a>) {
        self.refuse_tags();
        self.remark = Some(line);
        if let Some(rule) = self.contents.rules.last_mut().filter(|_| self.place == Place::Description) {
            if !rule.description.is_empty() {
                rule.description.push('\n');
            }
            rule.description.push_str(line.text);
        }
    }

    fn mistyped_header(&mut self, line: Line, guess: Guess<(&str, Header)>) {
        let (word, header) = guess.meant;
        let message = match guess.written {
            written if written == word => format!("`{word}` needs a colon right after it"),
            written => format!("`{written}` is not a keyword"),
        };
        self.report(line.mistake(message).at(line.span_of(guess.written)).advise(format!("write `{word}:`")));
        self.header(line, header, guess.rest);
    }

    fn mistyped_step(&mut self, line: Line, guess: Guess<StepWord>) {
        let word = guess.meant.word();
        let message = match guess.written {
            written if written == word => format!("`{word}` needs a space right after it"),
            written => format!("`{written}` is not a keyword"),
        };
        self.report(
            line.mistake(message).at(line.span_of(guess.written)).advise(format!("write `{word}` and a space")),
        );
        self.step(line, guess.meant, guess.rest, None);
    }

    /// A line without a keyword is a description where Gherkin allows one, unless it looks like a typo.
    fn other(&mut self, line: Line<'a>, remark: Option<Line>) {
        let takes_steps = matches!(self.place, Place::Background | Place::Scenario);
        let may_describe = self.tags.is_empty()
            && match self.place {
                Place::BeforeFeature => false,
                Place::Description | Place::Lost => true,
                Place::Background | Place::Scenario => self.block.steps.is_empty(),
                Place::Examples => self.block.examples.last().is_some_and(|examples| examples.rows.is_empty()),
            };
        let header = lookalike::misspelt_header(line.text)
            .filter(|guess| !(may_describe && lookalike::is_ordinary(guess.written)))
            .or_else(|| lookalike::header_without_colon(line.text).filter(|_| !may_describe));
        if let Some(guess) = header {
            return self.mistyped_header(line, guess);
        }
        let step = lookalike::step(line.text).filter(|guess| {
            let unusual = !lookalike::is_ordinary(guess.written);
            // Wrapped prose often starts a line with "and", "when" or "then".
            let stands_out = remark.is_none() || guess.meant.keyword == Some(Keyword::Given);
            lookalike::is_sentence(guess.rest) && (unusual || !lookalike::is_sentence(line.text))
                || unusual && (!may_describe || takes_steps && stands_out)
        });
        if let Some(guess) = step {
            return self.mistyped_step(line, guess);
        }
        let reads_as_step = || {
            let (first, rest) = first_word(line.text);
            first != ">" && [line.text, rest, first_word(rest).1].into_iter().any(lookalike::is_sentence)
        };
        if may_describe && !(takes_steps && reads_as_step()) {
            return self.remark(line);
        }
        self.garble(match self.place {
            Place::BeforeFeature => line
                .mistake("a file starts with `Feature:` and a title")
                .advise("if this line is a remark, start it with #"),
            _ if may_describe => line
                .mistake("this reads like a step, but has no keyword")
                .advise(format!("start it with Given, When, Then or And; {AS_REMARK}")),
            _ => line
                .mistake("this line has no keyword")
                .advise("a step stays on one line and starts with Given, When, Then or And; a remark starts with #"),
        });
    }
}

/// Rulings quoted under a Feature or Rule often start with "When".
fn is_prose(word: StepWord, text: &str) -> bool {
    let has_clauses = text.contains(", ") || text.ends_with('.');
    let may_be_prose = has_clauses || !matches!(word.keyword, Some(Keyword::Given | Keyword::Then));
    text.len() <= limits::TEXT_BYTES && may_be_prose && !lookalike::is_sentence(text)
}

fn too_long(line: usize, what: &str) -> Diagnostic {
    Diagnostic::new(line, format!("this {what} is longer than the limit of {} bytes", limits::TEXT_BYTES))
}
