//! Single words and symbols of the game's vocabulary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enumset::EnumSet;

use crate::oracle::cursor::Parser;
use crate::vocabulary::{Color, CounterKind, KeywordName, ManaCost, Name, Subtype, TypePart};

/// "3", "three". Not "a".
pub(in crate::oracle) fn number(p: &mut Parser) -> Option<i32> {
    p.word(number_of)
}

pub(super) fn number_of(word: &str) -> Option<i32> {
    const WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                         sixteen seventeen eighteen nineteen twenty";
    static NUMBERS: LazyLock<BTreeMap<&str, i32>> =
        LazyLock::new(|| WORDS.split(' ').zip(0..).chain([("thirty", 30), ("forty", 40), ("fifty", 50)]).collect());
    match word.as_bytes().first()? {
        b'0'..=b'9' => word.parse().ok().filter(|_| word.len() <= 7),
        b'e' | b'f' | b'n' | b'o' | b's' | b't' | b'z' => NUMBERS.get(word).copied(),
        _ => None,
    }
}

pub(in crate::oracle) fn ordinal(p: &mut Parser) -> Option<u32> {
    const WORDS: [&str; 12] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
        "twelfth",
    ];
    p.word(|word| WORDS.iter().zip(1..).find(|(known, _)| **known == word).map(|(_, nth)| nth))
}

pub(in crate::oracle) fn color(p: &mut Parser) -> Option<Color> {
    p.word(color_of)
}

pub(super) fn color_of(word: &str) -> Option<Color> {
    Some(match word {
        "white" => Color::White,
        "blue" => Color::Blue,
        "black" => Color::Black,
        "red" => Color::Red,
        "green" => Color::Green,
        _ => return None,
    })
}

/// One supertype, card type or subtype, singular or plural.
pub(in crate::oracle) fn type_part(p: &mut Parser) -> Option<TypePart> {
    p.pick(&[("time lord[s]", Subtype::TimeLord.into()), ("urza's", Subtype::Urzas.into())])
        .or_else(|| p.word(TypePart::from_lowercase))
}

/// The name of a keyword, of one or more words.
pub(in crate::oracle) fn keyword_name(p: &mut Parser) -> Option<KeywordName> {
    static BY_FIRST_WORD: LazyLock<BTreeMap<String, Vec<(String, KeywordName)>>> = LazyLock::new(|| {
        let mut names: BTreeMap<String, Vec<(String, KeywordName)>> = BTreeMap::new();
        for name in EnumSet::<KeywordName>::all() {
            let spaced = name.word().to_lowercase();
            for written in [spaced.replace(' ', "-"), spaced] {
                let first = written.split(' ').next().unwrap_or_default().to_owned();
                names.entry(first).or_default().push((written, name));
            }
        }
        names
    });
    let &(_, name) = BY_FIRST_WORD.get(p.peek())?.iter().find(|(written, _)| p.eat(written))?;
    p.eat("!");
    Some(name)
}

/// "+1/+1 counter", "first strike counters".
pub(in crate::oracle) fn counter_kind(p: &mut Parser) -> Option<CounterKind> {
    const NO_KIND: &str =
        "a|an|the|that|those|all|each|no|more|fewer|many|additional|another|other|its|of|x|any|same|and|or";
    let length = if p.sees("(first|double) strike") { 2 } else { 1 };
    let start = p.position();
    if !p.sees_at(start + length, "counter[s]") || p.sees(NO_KIND) || number_of(p.peek()).is_some() {
        return None;
    }
    let kind = p.written(start..start + length).parse().ok()?;
    (0..=length).for_each(|_| p.advance());
    Some(kind)
}

/// One or more mana symbols.
pub(in crate::oracle) fn mana_cost(p: &mut Parser) -> Option<ManaCost> {
    let symbol = |word: &str| word.starts_with('{').then(|| word.parse::<ManaCost>().ok()).flatten();
    let mut cost = p.word(symbol)?;
    while let Some(more) = p.word(symbol) {
        cost.add(&more);
    }
    Some(cost)
}

/// A name, after "named": `~`, or capitalised words with the small words between them.
pub(in crate::oracle) fn card_name(p: &mut Parser) -> Option<Name> {
    let start = p.position();
    let capital = |at: usize| p.written(at..at + 1).starts_with(char::is_uppercase);
    let mut end = start;
    loop {
        let mut next = end;
        while end > start && next < end + 3 && p.sees_at(next, "of|the|to|'s|,|from|in") {
            next += 1;
        }
        if !capital(next) || (next > start && p.token(next) == "~" && p.token(next - 1) == ",") {
            break;
        }
        end = next + 1;
    }
    if end <= start + 1 && p.eat("~") {
        return Some(Name::new(p.name));
    }
    // After a comma, a capital may as well begin the next cost or the next name of a list.
    let written = p.written(start..end);
    if written.is_empty()
        || written.len() > 150
        || written.matches(',').count() > 1
        || p.sees_at(end, ", (and|or)|:") && written.contains(',')
    {
        return None;
    }
    (start..end).for_each(|_| p.advance());
    Some(Name::new(&written.replace('’', "'")))
}
