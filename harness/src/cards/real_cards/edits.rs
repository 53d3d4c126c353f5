//! Small changes to rules text, each of which changes what the text means.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Nonsense,
    Number,
    Controller,
    Duration,
    Condition,
}

pub struct Edit {
    pub kind: Kind,
    pub place: Range<usize>,
    pub new: String,
}

impl Edit {
    pub fn applied_to(&self, text: &str) -> String {
        [&text[..self.place.start], &self.new, &text[self.place.end..]].concat()
    }
}

const NUMBERS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// What the first group of each pattern is replaced by.
const SWAPS: [(Kind, &str, &str); 34] = [
    (Kind::Nonsense, r"(\.)", " while the moon hums."),
    (Kind::Nonsense, r"(?m)[^.\x22—\n]()$", " while the moon hums"),
    (Kind::Number, r"\b(twice)\b", "three times"),
    (Kind::Number, r"\b(once)\b", "twice"),
    (Kind::Number, r"\b(first|third) (?:time|card|spell|from)", "second"),
    (Kind::Number, r"\b(second) (?:time|card|spell|from)", "third"),
    (Kind::Number, r"\bor (more|greater)\b", "less"),
    (Kind::Number, r"\bor (less|fewer)\b", "more"),
    (Kind::Controller, r"\b(you (?:don't )?control)\b", "an opponent controls"),
    (Kind::Controller, r"\b(you own)\b", "an opponent owns"),
    (Kind::Controller, r"\b((?:an opponent|that player|defending player) controls)\b", "you control"),
    (Kind::Controller, r"\b((?:your opponents|they) control)\b", "you control"),
    (Kind::Controller, r"\b(your) (?:control|graveyard|hand|library|turn|upkeep|end step|life)\b", "an opponent's"),
    (Kind::Controller, r"\b(your) (?:next )?untap step", "its controller's"),
    (Kind::Controller, r"\b(its controller's) (?:next )?untap step", "your"),
    (Kind::Controller, r"\b(an opponent's|their) (?:control|graveyard|hand|library|turn|upkeep|life)\b", "your"),
    (Kind::Controller, r"\bunder (its owner's|their owners') control", "your"),
    (Kind::Controller, r"\b(?:[Tt]arget|[Ee]ach) (opponent)\b", "player"),
    (Kind::Controller, r"\b(?:[Tt]arget|[Ee]ach) (player)\b", "opponent"),
    (Kind::Controller, r"\b[Ii]ts (controller)\b", "owner"),
    (Kind::Controller, r"\b([Yy]ou cast)\b", "an opponent casts"),
    (Kind::Controller, r"\b(an opponent casts|your opponents cast)\b", "you cast"),
    (Kind::Duration, r"\b[Uu]ntil (end of turn)", "your next turn"),
    (
        Kind::Duration,
        r"\b[Uu]ntil ((?:the end of )?your next turn|end of combat|your next (?:upkeep|end step))",
        "end of turn",
    ),
    (Kind::Duration, r"( until (?:end of (?:turn|combat)|your next turn))", ""),
    (Kind::Duration, r"( until [^.,\n]* leaves the battlefield)", ""),
    (Kind::Duration, r"\b(this turn)\b", "this combat"),
    (Kind::Duration, r"( for as long as [^.,\n]*)\.", " until end of turn"),
    (Kind::Condition, r"[^,]( (?:only )?if [^.,\n]*)\.", ""),
    (Kind::Condition, r"( unless [^.\n]*)\.", ""),
    (Kind::Condition, r",( if [^.,\n]*,)", ""),
    (Kind::Condition, r"\b((?:If|Unless|Then if) [^.,\n]*, )", ""),
    (Kind::Condition, r"\b(As long as [^.,\n]*, )", ""),
    (Kind::Condition, r"( (?:for )?as long as [^.,\n]*)\.", ""),
];

/// Every edit that can be made to the text, one place at a time.
pub fn of(text: &str) -> Vec<Edit> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| SWAPS.iter().map(|(_, pattern, _)| Regex::new(pattern).unwrap()).collect());
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(r"\b(\d+|{})\b", NUMBERS.join("|"))).unwrap());

    let swaps = PATTERNS.iter().zip(SWAPS).flat_map(|(pattern, (kind, _, new))| {
        let places = pattern.captures_iter(text).map(|found| found.get(1).unwrap().range());
        places.map(move |place| Edit { kind, place, new: new.to_owned() })
    });
    let numbers = NUMBER.find_iter(text).map(|found| {
        let new = match NUMBERS.iter().position(|word| *word == found.as_str()) {
            Some(number) => NUMBERS[(number + 1) % NUMBERS.len()].to_owned(),
            None => (found.as_str().parse::<u64>().unwrap() + 1).to_string(),
        };
        Edit { kind: Kind::Number, place: found.range(), new }
    });
    swaps.chain(numbers).collect()
}
