//! The ways to name an object.

use std::ops::Range;

use gatherkin_engine::ObjectKind;

use super::{Player, count, is_number, player, sees_player};
use crate::Keyword;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::{Outcome, Trouble};

#[derive(Debug, Clone)]
pub(crate) struct Reference {
    pub(crate) written: String,
    pub(crate) span: Range<usize>,
    pub(crate) quantity: Quantity,
    pub(crate) whose: Option<Player>,
    pub(crate) ordinal: Option<Ordinal>,
    pub(crate) noun: Noun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quantity {
    One,
    Each,
    Exactly(u32),
    AtLeast(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ordinal {
    /// Counted from 0.
    Nth(usize),
    Last,
}

#[derive(Debug, Clone)]
pub(crate) enum Noun {
    /// A label, a card's name or else a token's.
    Name(String),
    Token(String),
    TopOfStack,
    Copy {
        of: String,
        targeting: Option<Box<Target>>,
    },
    Ability {
        kind: ObjectKind,
        of: Box<Reference>,
        targeting: Option<Box<Target>>,
    },
}

/// An object or a player.
#[derive(Debug, Clone)]
pub(crate) enum Target {
    Player(Player),
    Object(Reference),
}

pub(crate) const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

phrase!(
    Reference,
    "object",
    r#"(?:[a-z0-9-]+ )?(?:(?:the|of|first|second|third|[a-z]+th|[0-9]+[a-z]+|last|copy|copies|triggered|activated|ability|abilities|[!#-~]+'s) )*(?:"[^" ]*"(?: tokens?)?|top of the stack)(?: that targets? [ -~]+?)?"#,
    reference
);

/// `O…`
pub(crate) struct Objects(pub(crate) Vec<Reference>);
phrase!(Objects, "objects", r#"[ -~]*?(?:"|the stack)[ -~]*?"#, |reader| references(reader).map(Objects));

/// `O…`, where players may stand too.
pub(crate) struct Targets(pub(crate) Vec<Target>);
phrase!(Targets, "targets", ANYTHING, |reader| reader.list(target).map(Targets));

/// `for O`, at the end of an answer.
pub(crate) struct Asker(pub(crate) Option<Reference>);
phrase!(Asker, "asker", "(?:,? for [ -~]+)?", |reader| {
    reader.eat(",");
    Ok(Asker(if reader.eat("for") { Some(single(reader)?) } else { None }))
});

pub(crate) struct Label(pub(crate) String);
phrase!(Label, "label", ANYTHING, |reader| reader.name("a label", Mention::Label).map(Label));

/// Cards that enter the battlefield. A plain name may bring its card from outside the game.
pub(crate) struct Entrants(pub(crate) Vec<Reference>);
phrase!(Entrants, "entrants", ANYTHING, |reader| {
    let entrants = reader.list(|reader| {
        let entrant = reference(reader)?;
        if let (Noun::Name(name), None, None) = (&entrant.noun, entrant.whose, entrant.ordinal)
            && let Some((_, _, mention)) = reader.notes.mentions.last_mut()
        {
            *mention = Mention::Entering(name.clone());
        }
        Ok(entrant)
    });
    entrants.map(Entrants)
});

/// `P's`, if it comes next.
pub(crate) fn owner(reader: &mut Reader) -> Outcome<Option<Player>> {
    if reader.peek(1) != "'s" {
        return Ok(None);
    }
    let owner = player(reader)?;
    reader.skip(1);
    Ok(Some(owner))
}

pub(crate) fn sees_reference(reader: &Reader) -> bool {
    let from = usize::from(is_number(reader.peek(0)));
    let is_owner = reader.peek(from + 1) == "'s" && reader.peek(from) != "urza";
    reader.is_quoted(from) || is_owner || matches!(reader.peek(from), "the" | "each" | "copy" | "copies")
}

pub(crate) fn sees_target(reader: &Reader) -> bool {
    sees_reference(reader) || sees_player(reader)
}

pub(crate) fn target(reader: &mut Reader) -> Outcome<Target> {
    if sees_reference(reader) { reference(reader).map(Target::Object) } else { player(reader).map(Target::Player) }
}

/// A list that ends where the references do.
pub(crate) fn references(reader: &mut Reader) -> Outcome<Vec<Reference>> {
    let mut list = vec![reference(reader)?];
    while reader.continues(sees_reference) {
        list.push(reference(reader)?);
    }
    Ok(list)
}

/// A reference to one object.
pub(crate) fn single(reader: &mut Reader) -> Outcome<Reference> {
    let reference = reference(reader)?;
    reference.require_one()?;
    Ok(reference)
}

pub(crate) fn single_target(reader: &mut Reader) -> Outcome<Target> {
    if sees_reference(reader) { single(reader).map(Target::Object) } else { player(reader).map(Target::Player) }
}

pub(crate) fn reference(reader: &mut Reader) -> Outcome<Reference> {
    let start = reader.mark();
    let quantity = quantity(reader)?;
    reader.eat("the");
    let whose = owner(reader)?;
    let nth = ordinal(reader.peek(0)).inspect(|_| reader.skip(1)).map(Ordinal::Nth);
    let ordinal = nth.or_else(|| reader.eat("last").then_some(Ordinal::Last));
    let noun = noun(reader)?;
    let (written, span) = (reader.written_from(start).to_owned(), reader.span_from(start));
    let reference = Reference { written, span, quantity, whose, ordinal, noun };
    if ordinal.is_some() {
        reader.notes.ordinals.push(reference.clone());
    }
    Ok(reference)
}

/// `21st`
pub(crate) fn ordinal_in_digits(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{number}{suffix}")
}

/// Counted from 0.
fn ordinal(word: &str) -> Option<usize> {
    let number =
        word.trim_end_matches(char::is_alphabetic).parse().ok().filter(|&number| ordinal_in_digits(number) == word);
    number.map_or_else(|| ORDINALS.iter().position(|known| *known == word), |number: usize| number.checked_sub(1))
}

fn quantity(reader: &mut Reader) -> Outcome<Quantity> {
    let span = reader.here();
    let quantity = if reader.eat("each") {
        reader.eat("of");
        Quantity::Each
    } else if is_number(reader.peek(0)) && reader.peek(1) != "'s" {
        Quantity::Exactly(count(reader)?)
    } else {
        Quantity::One
    };
    match (reader.notes.keyword, quantity) {
        (Keyword::When, Quantity::Each) | (Keyword::When | Keyword::Given, Quantity::Exactly(0)) => {
            Err(Trouble::invalid("This step must say which objects it means.")
                .at(&span)
                .advise("List them, or give their number."))
        }
        _ => Ok(quantity),
    }
}

fn noun(reader: &mut Reader) -> Outcome<Noun> {
    let abilities = [
        ("triggered ability|abilities of", ObjectKind::TriggeredAbility),
        ("activated ability|abilities of", ObjectKind::ActivatedAbility),
    ];
    if reader.eat("top of the stack") {
        Ok(Noun::TopOfStack)
    } else if reader.eat("copy|copies of") {
        Ok(Noun::Copy { of: reader.name("a spell's name", Mention::Object)?, targeting: targeting(reader)? })
    } else if let Some(kind) = reader.one_of(&abilities) {
        // In `the triggered ability of the copy of "X" that targets O`, the target goes with the copy.
        let of = Box::new(reader.nested(single)?);
        Ok(Noun::Ability { kind, of, targeting: targeting(reader)? })
    } else if matches!(reader.peek(1), "token" | "tokens") {
        let name = reader.name("a token's name", Mention::Token)?;
        reader.skip(1);
        Ok(Noun::Token(name))
    } else {
        reader.name("a name", Mention::Object).map(Noun::Name)
    }
}

fn targeting(reader: &mut Reader) -> Outcome<Option<Box<Target>>> {
    reader.eat("that target").then(|| reader.nested(single_target).map(Box::new)).transpose()
}

impl Reference {
    pub(crate) fn require_one(&self) -> Outcome {
        match self.quantity {
            Quantity::One | Quantity::Exactly(1) => Ok(()),
            _ => Err(Trouble::invalid(format!("{} must be one object here.", self.written)).at(&self.span)),
        }
    }

    /// How many objects a When picks for it.
    pub(crate) fn wanted(&self) -> usize {
        match self.quantity {
            Quantity::Exactly(count) | Quantity::AtLeast(count) => count as usize,
            Quantity::One | Quantity::Each => 1,
        }
    }

    /// Equal for references that are worded alike.
    pub(crate) fn key(&self) -> String {
        gatherkin_engine::name_key(&self.written)
    }
}
