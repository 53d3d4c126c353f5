//! Players, numbers, mana, counters, keywords, zones and steps.

use std::str::FromStr;

use gatherkin_engine::{
    CounterKind, Daytime, Designation, Happening, KeywordWord, Mana, ManaType, Step, TypeWord, UnknownWord, Zone,
    name_key,
};

use crate::reading::{ANYTHING, Mention, Reader, Word, phrase};
use crate::trouble::{Outcome, Trouble, did_you_mean};
use crate::{Keyword, limits};

const ONE_WORD: &str = "[!#-~]+?";

/// An index into the players that the scenario names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Player(pub(crate) usize);
phrase!(Player, "player", ONE_WORD, player);

pub(crate) fn player_key(name: &str) -> String {
    name_key(name).replace(|c: char| !c.is_ascii_graphic(), "_").replace("colour", "color")
}

pub(crate) fn sees_player(reader: &Reader) -> bool {
    reader.notes.players.iter().any(|name| player_key(name) == reader.peek(0))
}

pub(crate) fn player(reader: &mut Reader) -> Outcome<Player> {
    if reader.is_done() || reader.is_quoted(0) {
        return Err(reader.expected("a player"));
    }
    if !sees_player(reader) {
        let written = reader.written_here();
        let name = written.split(['\'', '’']).next().unwrap_or(written);
        let players = &reader.notes.players;
        let advice = did_you_mean(name, players.iter().cloned()).unwrap_or_else(|| {
            let players = players.join(", ");
            format!("The players are {players}. Others need `Given the players are …` first; cards need quotes.")
        });
        return Err(Trouble::invalid(format!("There is no player called {name}.")).at(&reader.here()).advise(advice));
    }
    let key = reader.peek(0);
    reader.skip(1);
    let named = &mut reader.notes.named;
    Ok(Player(named.iter().position(|known| known == key).unwrap_or_else(|| {
        named.push(key.to_owned());
        named.len() - 1
    })))
}

/// The players of the game, which take the place of Alice and Bob as they are read.
pub(crate) struct Players;
phrase!(Players, "players", ANYTHING, |reader| {
    let names = reader.list(|reader| {
        if reader.is_done() || !reader.peek(0).starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return Err(reader.expected("a one-word name"));
        }
        let name = reader.written_here().to_owned();
        reader.skip(1);
        Ok(name)
    })?;
    let keys: Vec<_> = names.iter().map(|name| player_key(name)).collect();
    if names.len() < 2 || keys.iter().enumerate().any(|(index, key)| keys[..index].contains(key)) {
        return Err(Trouble::invalid("A game needs two or more players, each with a different name."));
    }
    let dropped = |name: &&String| reader.notes.named.contains(&player_key(name)) && !keys.contains(&player_key(name));
    if let Some(name) = reader.notes.players.iter().find(dropped) {
        return Err(Trouble::invalid(format!("An earlier step names {name}, who is not among these players.")));
    }
    reader.notes.players = names;
    Ok(Players)
});

pub(crate) struct Number(pub(crate) i32);
phrase!(Number, "number", ONE_WORD, |reader| number(reader).map(Number));

/// A number that is not negative.
pub(crate) struct Amount(pub(crate) u32);
phrase!(Amount, "amount", ONE_WORD, |reader| amount(reader).map(Amount));

pub(crate) struct Seed(pub(crate) u64);
phrase!(Seed, "seed", ONE_WORD, |reader| {
    let seed = reader.peek(0).parse().map_err(|_| reader.expected("a seed, in digits,"))?;
    reader.skip(1);
    Ok(Seed(seed))
});

fn number_word(word: &str) -> Option<i32> {
    const WORDS: &str = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                         sixteen seventeen eighteen nineteen twenty";
    match word {
        "a" | "an" => Some(1),
        "zero" => Some(0),
        _ => WORDS.split(' ').zip(0..).find(|(known, _)| *known == word).map(|(_, number)| number),
    }
}

pub(crate) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) || number_word(word).is_some()
}

pub(crate) fn number(reader: &mut Reader) -> Outcome<i32> {
    let word = reader.peek(0);
    if !is_number(word) {
        return Err(reader.expected("a number"));
    }
    let too_large = || Trouble::limit(format!("This number is beyond the limit of {}.", i32::MAX)).at(&reader.here());
    let number = number_word(word).or_else(|| word.parse().ok()).ok_or_else(too_large)?;
    reader.skip(1);
    Ok(number)
}

pub(crate) fn amount(reader: &mut Reader) -> Outcome<u32> {
    let span = reader.here();
    number(reader)?.try_into().map_err(|_| Trouble::invalid("This number cannot be negative.").at(&span))
}

/// A number of objects to place or pick.
pub(crate) fn count(reader: &mut Reader) -> Outcome<u32> {
    let span = reader.here();
    match amount(reader)? {
        count if count > limits::COUNT && reader.notes.keyword != Keyword::Then => {
            Err(Trouble::limit(format!("This count is above the limit of {} objects.", limits::COUNT)).at(&span))
        }
        count => Ok(count),
    }
}

/// `once`, `twice` or `N times`, if it comes next.
pub(crate) fn times(reader: &mut Reader) -> Outcome<Option<u32>> {
    if is_number(reader.peek(0)) && matches!(reader.peek(1), "time" | "times") {
        let times = amount(reader)?;
        reader.skip(1);
        return Ok(Some(times));
    }
    Ok(reader.one_of(&[("once", 1), ("twice", 2)]))
}

pub(crate) struct Times(pub(crate) u32);
phrase!(Times, "times", ANYTHING, |reader| times(reader)?.map(Times).ok_or_else(|| reader.expected("`N times`")));

/// `3/3`
pub(crate) fn power_toughness(reader: &mut Reader) -> Option<(i32, i32)> {
    let (power, toughness) = reader.peek(0).split_once('/')?;
    let size = power.parse().ok().zip(toughness.parse().ok())?;
    reader.skip(1);
    Some(size)
}

pub(crate) fn sees_symbols(reader: &Reader) -> bool {
    reader.peek(0).starts_with('{')
}

/// Mana, or a mana cost.
pub(crate) fn symbols<T: FromStr<Err = UnknownWord>>(reader: &mut Reader) -> Outcome<T> {
    let start = reader.mark();
    if !sees_symbols(reader) {
        return Err(reader.expected("mana symbols, such as {2}{G},"));
    }
    while sees_symbols(reader) {
        reader.skip(1);
    }
    reader
        .plain_from(start)
        .parse()
        .map_err(|unknown| Trouble::invalid(format!("{unknown}.")).at(&reader.span_from(start)))
}

phrase!(Mana, "mana", r"\{[ -~]*", symbols);

pub(crate) struct Pool(pub(crate) Mana);
phrase!(Pool, "pool", ANYTHING, |reader| if reader.eat("empty") {
    Ok(Pool(Mana::default()))
} else {
    symbols(reader).map(Pool)
});

/// Sorted.
pub(crate) struct ManaTypes(pub(crate) Vec<ManaType>);
phrase!(ManaTypes, "types", ANYTHING, |reader| {
    let listed: Vec<Mana> = if reader.eat("no mana") { Vec::new() } else { reader.list(symbols)? };
    Ok(ManaTypes(ManaType::ALL.into_iter().filter(|&kind| listed.iter().any(|mana| mana.amount(kind) > 0)).collect()))
});

phrase!(CounterKind, "kind", "[!#-~]+(?: strike)?", counter_kind);

pub(crate) fn counter_kind(reader: &mut Reader) -> Outcome<CounterKind> {
    let start = reader.mark();
    reader.skip(if reader.peek(1) == "strike" { 2 } else { 1 });
    let kind = reader.plain_from(start).parse().map_err(|_| {
        Trouble::invalid(format!("`{}` is not a kind of counter.", reader.written_from(start)))
            .at(&reader.span_from(start))
    })?;
    let placed = reader.notes.keyword == Keyword::Given;
    reader.note(start, if placed { Mention::CounterPlaced(kind) } else { Mention::CounterChecked(kind) });
    Ok(kind)
}

/// Reads a keyword ability, which runs up to a separator or to where `ends` says.
pub(crate) fn keyword(reader: &mut Reader, ends: impl Fn(&Reader) -> bool) -> Outcome<KeywordWord> {
    let start = reader.mark();
    while !reader.is_done() && !reader.sees(",|;|and") && !ends(reader) {
        reader.skip(1);
    }
    if reader.mark() == start {
        return Err(reader.expected("a keyword ability"));
    }
    let words = reader.plain_from(start);
    words.parse().map_err(|_| {
        let trouble = Trouble::invalid(format!("`{}` is not a keyword ability.", reader.written_from(start)));
        let advice = did_you_mean(&words, KeywordWord::names().map(str::to_lowercase));
        advice.into_iter().fold(trouble.at(&reader.span_from(start)), Trouble::advise)
    })
}

/// Reads a type of one word or two, if one comes next once `prefix` is taken off.
pub(crate) fn type_word(reader: &mut Reader, prefix: &str) -> Option<TypeWord> {
    let (first, second) = (reader.peek(0).strip_prefix(prefix)?, reader.peek(1));
    let joined = format!("{first}{}{second}", if second == "'s" { "" } else { " " });
    let (word, length) = joined.parse().map(|word| (word, 2)).or_else(|_| first.parse().map(|word| (word, 1))).ok()?;
    reader.skip(length);
    Some(word)
}

pub(crate) fn unknown_type(reader: &Reader) -> Trouble {
    if reader.is_done() {
        return reader.expected("a type");
    }
    let trouble = Trouble::invalid(format!("`{}` is not a type or a color.", reader.written_here())).at(&reader.here());
    let others =
        ["white", "blue", "black", "red", "green", "token", "permanent", "card", "spell", "tapped", "untapped"];
    let known = TypeWord::all().map(|word| word.to_string()).chain(others.map(str::to_owned));
    did_you_mean(reader.peek(0), known).into_iter().fold(trouble, Trouble::advise)
}

phrase!(Zone, "zone", "(?:the |their |her |his )?(?:hand|graveyard|library|exile|command zone)", |reader| {
    reader.eat("the|their|her|his");
    zone(reader)
});

pub(crate) fn zone(reader: &mut Reader) -> Outcome<Zone> {
    let zones = [
        ("hand", Zone::Hand),
        ("graveyard", Zone::Graveyard),
        ("library", Zone::Library),
        ("exile", Zone::Exile),
        ("command zone", Zone::Command),
    ];
    reader.one_of(&zones).ok_or_else(|| reader.expected("a zone"))
}

phrase!(Step, "step", "[a-z -]*(?:upkeep|step|phase|combat)", turn_step);

fn turn_step(reader: &mut Reader) -> Outcome<Step> {
    let steps = [
        ("upkeep", Step::Upkeep),
        ("draw", Step::Draw),
        ("main phase", Step::FirstMain),
        ("first|precombat main phase", Step::FirstMain),
        ("beginning of combat", Step::BeginningOfCombat),
        ("declare attacker", Step::DeclareAttackers),
        ("declare blocker", Step::DeclareBlockers),
        ("first-strike damage", Step::FirstStrikeDamage),
        ("first strike damage", Step::FirstStrikeDamage),
        ("combat damage", Step::CombatDamage),
        ("end of combat", Step::EndOfCombat),
        ("second|postcombat main phase", Step::SecondMain),
        ("end", Step::End),
    ];
    let step = reader.one_of(&steps).ok_or_else(|| {
        reader.expected("a step in which players get priority").advise(
            "Write upkeep, draw step, main phase, beginning of combat step, declare attackers step, declare blockers \
             step, first-strike damage step, combat damage step, end of combat step, second main phase or end step.",
        )
    })?;
    reader.eat("step");
    Ok(step)
}

/// A step to move to, in one player's turn or in anyone's.
pub(crate) struct Destination(pub(crate) Option<Player>, pub(crate) Step);
phrase!(Destination, "destination", ANYTHING, |reader| {
    let whose = super::owner(reader)?;
    reader.eat("the");
    reader.eat("next");
    Ok(Destination(whose, turn_step(reader)?))
});

/// Whether a sentence says that something is so, or that it is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Polarity {
    So,
    Not,
}
phrase!(Polarity, "not", "(?: not)?", |reader| Ok(if reader.eat("not") { Polarity::Not } else { Polarity::So }));

impl Polarity {
    pub(crate) fn agrees(self, holds: bool) -> bool {
        holds == (self == Polarity::So)
    }

    pub(crate) fn word(self) -> &'static str {
        if self == Polarity::So { "" } else { "not " }
    }

    /// The word for saying that the sentence is false.
    pub(crate) fn opposite(self) -> &'static str {
        if self == Polarity::So { "not " } else { "" }
    }
}

phrase!(Designation, "designation", "the initiative|the city's blessing", |reader| {
    let initiative = reader.rest().iter().any(|word| word.plain == "initiative");
    Ok(if initiative { Designation::Initiative } else { Designation::CitysBlessing })
});

phrase!(Daytime, "daytime", "day|night", |reader| {
    reader.one_of(&[("day", Daytime::Day), ("night", Daytime::Night)]).ok_or_else(|| reader.expected("day or night"))
});

pub(crate) const HAPPENINGS: [(&str, Happening); 8] = [
    ("cast", Happening::Cast),
    ("created", Happening::Created),
    ("exiled", Happening::Exiled),
    ("destroyed", Happening::Destroyed),
    ("sacrificed", Happening::Sacrificed),
    ("countered", Happening::Countered),
    ("discarded", Happening::Discarded),
    ("revealed", Happening::Revealed),
];

phrase!(Happening, "happening", ANYTHING, |reader| {
    let expected = "cast, created, exiled, destroyed, sacrificed, countered, discarded or revealed";
    reader.one_of(&HAPPENINGS).ok_or_else(|| reader.expected(expected))
});

/// Words that are read as a sentence of their own.
pub(crate) struct Clause(pub(crate) Vec<Word>);
phrase!(Clause, "clause", ANYTHING, |reader| Ok(Clause(reader.rest().to_vec())));

/// Whether something is done in the middle of the last action, at a choice that it asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meanwhile {
    AtRest,
    Choosing,
}
phrase!(Meanwhile, "meanwhile", "(?: while choosing)?", |reader| Ok(if reader.eat("while choosing") {
    Meanwhile::Choosing
} else {
    Meanwhile::AtRest
}));

/// The first word of a sentence that is read again as the start of another.
pub(crate) struct Subject(pub(crate) Vec<Word>);
phrase!(Subject, "subject", ONE_WORD, |reader| Ok(Subject(reader.rest().to_vec())));

/// Why a player cannot do something.
#[derive(Default)]
pub(crate) struct Reason {
    pub(crate) rule: Option<String>,
    pub(crate) lack_of_mana: bool,
}
phrase!(Reason, "reason", "(?:,? because of [ -~]+|,? for lack of mana[ -~]*)?", |reader| {
    let mut reason = Reason::default();
    while !reader.is_done() {
        reader.eat(",|and");
        if reader.eat("for lack of mana") {
            reason.lack_of_mana = true;
            continue;
        }
        if reason.rule.is_some() {
            break;
        }
        reader.require("because of rule")?;
        let section = reader.peek(0).split('.').next().unwrap_or_default();
        if section.len() != 3 || !is_number(section) {
            return Err(reader.expected("a rule number, such as 302.6,"));
        }
        reason.rule = Some(reader.peek(0).to_owned());
        reader.skip(1);
    }
    Ok(reason)
});
