//! A backtracking cursor over tokens.
//!
//! A parser is a function from `&mut Parser` to an `Option`. One that other modules call leaves the cursor and the scope as
//! they were when it fails, by way of [`Parser::attempt`].
//!
//! A phrase is lower-case English in which `(a|b)` is a choice and `[a]` is optional, also inside a word: `draw[s] (a|one)
//! card`. A `|` may stand outside any group. The first alternative that ends at the end of a token wins. `'s` also reads the
//! apostrophe of a plural: `owners's`.

use std::ops::Range;
use std::rc::Rc;

use super::lexer::{Lexed, lex};
use super::scope::Scope;

const MAX_DEPTH: u32 = 120;
const FUEL: u32 = 200_000;

pub(super) type Rule<T> = fn(&mut Parser) -> Option<T>;

pub(super) struct Parser<'a> {
    source: &'a str,
    lexed: &'a Lexed,
    /// The name that `~` stands for.
    pub name: &'a str,
    /// The card's mana cost has {X}.
    pub costs_x: bool,
    /// The card is an Aura or Equipment and no creature.
    pub attaches: bool,
    at: usize,
    furthest: usize,
    stop: usize,
    depth: u32,
    fuel: u32,
    scope: Rc<Scope>,
}

/// A place to go back to.
#[derive(Clone)]
pub(super) struct Mark(usize, Rc<Scope>);

/// Reads all of `source` by `rule`, or gives the bytes from where reading stopped to the end of that sentence. `names` are the
/// ways in which the text may name its own card, the full name first.
pub(super) fn read<T>(
    source: &str,
    names: &[&str],
    rule: impl FnOnce(&mut Parser) -> Option<T>,
) -> Result<T, Range<usize>> {
    let lexed = lex(source, names);
    let name = names.first().copied().unwrap_or_default();
    let mut p = Parser {
        source,
        lexed: &lexed,
        name,
        costs_x: false,
        attaches: false,
        at: 0,
        furthest: 0,
        stop: usize::MAX,
        depth: 0,
        fuel: FUEL,
        scope: Rc::default(),
    };
    // A reading that ran into a limit may have missed the right alternative.
    rule(&mut p).filter(|_| p.at_end() && p.fuel > 0).ok_or_else(|| p.unread())
}

impl<'a> Parser<'a> {
    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    pub fn scope_mut(&mut self) -> &mut Scope {
        Rc::make_mut(&mut self.scope)
    }

    /// Reads with another scope, such as the fresh one of a new ability, and then goes on with the present one.
    pub fn within<T>(&mut self, scope: Scope, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let outer = std::mem::replace(&mut self.scope, Rc::new(scope));
        let result = self.attempt(rule);
        self.scope = outer;
        result
    }

    pub fn mark(&self) -> Mark {
        Mark(self.at, Rc::clone(&self.scope))
    }

    pub fn reset(&mut self, mark: Mark) {
        Mark(self.at, self.scope) = mark;
    }

    /// Runs a rule, and undoes all that it did if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.fuel == 0 || self.depth == MAX_DEPTH {
            self.fuel = 0;
            return None;
        }
        self.fuel -= 1;
        self.depth += 1;
        let mark = self.mark();
        let result = rule(self);
        self.depth -= 1;
        if result.is_none() {
            self.reset(mark);
        }
        result
    }

    /// The result of the first rule that succeeds.
    pub fn first<T>(&mut self, rules: &[Rule<T>]) -> Option<T> {
        for rule in rules {
            if let Some(found) = self.attempt(|p| rule(p)) {
                return Some(found);
            }
        }
        None
    }

    /// A phrase and then a rule, or nothing.
    pub fn after<T>(&mut self, phrase: &str, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        self.expect(phrase)?;
        let result = self.attempt(rule);
        if result.is_none() {
            self.at = start;
        }
        result
    }

    /// Runs a rule that can read no phrase that starts at this position.
    pub fn stopping_at<T>(&mut self, stop: Option<usize>, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let outer = std::mem::replace(&mut self.stop, stop.unwrap_or(usize::MAX));
        let result = self.attempt(rule);
        self.stop = outer;
        result
    }

    /// Runs a rule without moving on.
    pub fn lookahead<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (mark, furthest) = (self.mark(), self.furthest);
        let result = self.attempt(rule);
        self.reset(mark);
        self.furthest = furthest;
        result
    }

    /// "A", "A and B" or "A, B, and C", with `conjunction` as a phrase in place of "and".
    pub fn list<T>(&mut self, conjunction: &str, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&mut item)?];
        let after_first = self.mark();
        loop {
            let comma = self.eat(",");
            let last = (!comma || items.len() > 1) && self.eat(conjunction);
            let Some(next) = (comma || last).then(|| self.attempt(&mut item)).flatten() else { break };
            items.push(next);
            if last {
                return Some(items);
            }
        }
        self.reset(after_first);
        items.truncate(1);
        Some(items)
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn at_end(&self) -> bool {
        self.at == self.lexed.tokens.len()
    }

    /// At the end of the text, of a line or of a quotation.
    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), "" | "\n" | "”")
    }

    /// The token at this position; empty past the end.
    pub fn token(&self, position: usize) -> &'a str {
        match self.lexed.tokens.get(position) {
            Some(token) => &self.lexed.text[token.start..token.end],
            None => "",
        }
    }

    pub fn peek(&self) -> &'a str {
        self.token(self.at)
    }

    /// These tokens as they were written.
    pub fn written(&self, positions: Range<usize>) -> &'a str {
        let tokens = self.lexed.tokens.get(positions).unwrap_or_default();
        let ends = tokens.first().zip(tokens.last());
        ends.and_then(|(first, last)| self.source.get(first.span.start..last.span.end)).unwrap_or_default()
    }

    pub fn advance(&mut self) {
        self.move_to(self.lexed.tokens.len().min(self.at + 1));
    }

    /// Takes the next token if `convert` makes something of it.
    pub fn word<T>(&mut self, convert: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let value = convert(self.peek())?;
        self.advance();
        Some(value)
    }

    pub fn sees(&self, phrase: &str) -> bool {
        self.sees_at(self.at, phrase)
    }

    pub fn sees_at(&self, position: usize, phrase: &str) -> bool {
        self.end_of(position, phrase).is_some()
    }

    pub fn eat(&mut self, phrase: &str) -> bool {
        let Some(end) = self.end_of(self.at, phrase) else { return false };
        let mut at = self.at;
        while at < self.lexed.tokens.len() && self.lexed.tokens[at].start < end {
            at += 1;
        }
        self.move_to(at);
        true
    }

    pub fn expect(&mut self, phrase: &str) -> Option<()> {
        if self.eat(phrase) { Some(()) } else { None }
    }

    /// The value that goes with the first of these phrases that is next.
    pub fn pick<T: Clone>(&mut self, table: &[(&str, T)]) -> Option<T> {
        for (phrase, value) in table {
            if self.eat(phrase) {
                return Some(value.clone());
            }
        }
        None
    }

    /// Where a phrase next stands in this sentence, outside quotations.
    pub fn find_in_sentence(&self, phrase: &str) -> Option<usize> {
        (self.at..self.sentence_end(self.at))
            .scan(0, |depth, at| Some((at, self.quoted(depth, at))))
            .find_map(|(at, quoted)| (!quoted && self.sees_at(at, phrase)).then_some(at))
    }

    /// Whether a phrase stands earlier in this line.
    pub fn line_has_before(&self, phrase: &str) -> bool {
        (0..self.at).rev().take_while(|&at| self.token(at) != "\n").any(|at| self.sees_at(at, phrase))
    }

    pub fn is_in_quotation(&self) -> bool {
        let mut depth = 0;
        (0..self.at).map(|at| self.quoted(&mut depth, at)).last().unwrap_or(false)
    }

    /// The position of the full stop, or other end, of the sentence that goes on at this position.
    pub fn sentence_end(&self, from: usize) -> usize {
        let mut depth = 0;
        let mut at = from;
        while at < self.lexed.tokens.len() {
            if depth == 0 && matches!(self.token(at), "." | "\n" | "”") {
                break;
            }
            self.quoted(&mut depth, at);
            at += 1;
        }
        at
    }

    fn quoted(&self, depth: &mut u32, at: usize) -> bool {
        match self.token(at) {
            "“" => *depth += 1,
            "”" => *depth = depth.saturating_sub(1),
            _ => {}
        }
        *depth > 0
    }

    fn move_to(&mut self, at: usize) {
        self.at = at;
        if at > self.furthest {
            self.furthest = at;
        }
    }

    fn end_of(&self, position: usize, phrase: &str) -> Option<usize> {
        if position == self.stop {
            return None;
        }
        let (text, tokens) = (self.lexed.text.as_bytes(), &self.lexed.tokens);
        let start = if position < tokens.len() { tokens[position].start } else { text.len() };
        alternatives(phrase.as_bytes(), 0, text, start)
    }

    fn unread(&self) -> Range<usize> {
        let tokens = &self.lexed.tokens;
        let Some(last) = tokens.len().checked_sub(1) else { return 0..self.source.len() };
        let mut from = self.furthest.min(last);
        // A sentence whose words were all read, but that means nothing, is reported whole.
        if matches!(self.token(from), "." | "\n" | "”") || self.furthest > last {
            while from > 0 && matches!(self.token(from), "." | "\n" | "”") {
                from -= 1;
            }
            while from > 0 && !matches!(self.token(from - 1), "." | "\n") {
                from -= 1;
            }
        }
        let to = self.sentence_end(from).saturating_sub(1).clamp(from, last);
        tokens[from].span.start..tokens[to].span.end.max(tokens[from].span.start)
    }
}

/// Tries each alternative of the group that starts at `from`, each followed by the rest of the phrase.
fn alternatives(phrase: &[u8], mut from: usize, text: &[u8], at: usize) -> Option<usize> {
    loop {
        if let Some(end) = sequence(phrase, from, text, at) {
            return Some(end);
        }
        from = alternative_end(phrase, from);
        match phrase.get(from) {
            Some(b'|') => from += 1,
            Some(b']') => return sequence(phrase, from + 1, text, at),
            _ => return None,
        }
    }
}

fn alternative_end(phrase: &[u8], mut from: usize) -> usize {
    let mut depth = 0;
    while from < phrase.len() {
        match phrase[from] {
            b'|' | b')' | b']' if depth == 0 => break,
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth -= 1,
            _ => {}
        }
        from += 1;
    }
    from
}

fn sequence(phrase: &[u8], mut from: usize, text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        let wanted = if from < phrase.len() { phrase[from] } else { b' ' };
        let found = if at < text.len() { text[at] } else { 0 };
        match wanted {
            b'(' | b'[' => return alternatives(phrase, from + 1, text, at),
            b')' | b']' => {}
            b'|' => {
                while from < phrase.len() && phrase[from] == b'|' {
                    from = alternative_end(phrase, from + 1);
                }
            }
            b' ' => {
                if found == b' ' {
                    at += 1;
                } else if at > 0 && text[at - 1] != b' ' {
                    return None;
                }
                if from >= phrase.len() {
                    return Some(at);
                }
            }
            _ if wanted == found => at += 1,
            // Punctuation and symbols are tokens of their own, but a phrase needs no space beside them.
            _ if found == b' ' && from > 0 && (!wanted.is_ascii_alphanumeric() || phrase[from - 1] >= 0x80) => {
                at += 1;
                continue;
            }
            _ => return None,
        }
        from += 1;
    }
}

#[cfg(test)]
mod tests;
