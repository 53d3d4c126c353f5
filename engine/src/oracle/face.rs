//! A card's faces: what is printed on each, and how they make a card.

use std::ops::Range;

use super::abilities::{permanent_text, spell_text};
use super::cursor::read;
use crate::model::{Ability, CardDefinition, Change, Face, Scope};
use crate::vocabulary::{CardType, Color, Colors, ManaCost, Name, Subtype, Supertype, TypeLine, TypePart};
use crate::{CardPart, Layout, PrintedCard, PrintedFace, Unreadable};

/// A part of a face, its text, and the bytes of it that can't be read.
struct Fault<'a>(CardPart, &'a str, Range<usize>);

impl Fault<'_> {
    fn whole(part: CardPart, text: &str) -> Fault<'_> {
        Fault(part, text, 0..text.len())
    }

    fn on(self, card: &PrintedCard, face: usize) -> Unreadable {
        let Fault(part, text, span) = self;
        Unreadable {
            card: card.name.clone(),
            words: text.get(span.clone()).unwrap_or(text).to_owned(),
            face,
            part,
            span,
        }
    }
}

pub(super) fn card(printed: &PrintedCard) -> Result<CardDefinition, Unreadable> {
    let count = match printed.layout {
        Layout::Normal | Layout::Saga | Layout::Class | Layout::Leveler => Some(1),
        Layout::Transform | Layout::ModalDfc | Layout::Split | Layout::Adventure | Layout::Flip => Some(2),
        Layout::Meld => match &printed.faces[..] {
            // A combined back is no card by itself.
            [only] if only.cost.is_empty() && !only.type_line.contains("Land") => None,
            faces => Some(if faces.first().is_some_and(|front| front.text.contains("meld them")) { 2 } else { 1 }),
        },
        Layout::Other => None,
    };
    if count != Some(printed.faces.len()) {
        let words = match count {
            Some(_) => format!("{} layout with {} faces", printed.layout, printed.faces.len()),
            None => "this layout".to_owned(),
        };
        return Err(Fault::whole(CardPart::Layout, &words).on(printed, 0));
    }
    let faces = printed.faces.iter().enumerate().map(|(at, one)| face(one).map_err(|fault| fault.on(printed, at)));
    let faces = faces.collect::<Result<Vec<Face>, Unreadable>>()?;
    // A Room is two halves with one type line (CR 709.5).
    if printed.layout != Layout::Split && faces.iter().any(|face| face.types.has(Subtype::Room)) {
        return Err(Fault::whole(CardPart::Layout, "a Room without two halves").on(printed, 0));
    }
    let color_identity =
        Colors(faces.iter().zip(&printed.faces).flat_map(|(face, printed)| identity(face, &printed.text)).collect());
    Ok(CardDefinition { name: Name::new(&printed.name), layout: printed.layout, faces, color_identity })
}

fn face(printed: &PrintedFace) -> Result<Face, Fault<'_>> {
    let cost = (!printed.cost.trim().is_empty()).then(|| printed.cost.parse::<ManaCost>());
    let mut face = Face {
        name: Name::new(&printed.name),
        cost: cost.transpose().map_err(|unknown| word_in(CardPart::Cost, &printed.cost, &unknown.word))?,
        types: printed
            .type_line
            .parse::<TypeLine>()
            .map_err(|unknown| word_in(CardPart::TypeLine, &printed.type_line, &unknown.word))?,
        colors: printed
            .color_indicator
            .parse()
            .map_err(|_| Fault::whole(CardPart::ColorIndicator, &printed.color_indicator))?,
        pt: number(&printed.pt, |pt| {
            pt.split_once('/').and_then(|(power, toughness)| starred(power).zip(starred(toughness)))
        })?,
        loyalty: number(&printed.loyalty, |loyalty| loyalty.parse().ok())?,
        defense: number(&printed.defense, |defense| defense.parse().ok())?,
        ..Face::default()
    };
    // The rules of these are not in their text, and the engine lacks them.
    if let Some(kind) = [Subtype::Attraction, Subtype::Contraption].into_iter().find(|&kind| face.types.has(kind)) {
        return Err(word_in(CardPart::TypeLine, &printed.type_line, kind.into()));
    }
    let names = own_names(&printed.name, &face.types);
    let text = if face.types.has(CardType::Instant) || face.types.has(CardType::Sorcery) {
        super::rewording::spell(&printed.text, |text| read(text, &names, spell_text))
            .map(|abilities| face.abilities = abilities)
    } else {
        read(&printed.text, &names, |p| permanent_text(p, &mut face))
    };
    text.map_err(|span| Fault(CardPart::Text, &printed.text, span))?;
    super::rewording::add_backups(&mut face.abilities);
    face.reads_graveyard_order = printed.text.contains("the top")
        && printed.text.contains("graveyard")
        && crate::card::mentions(&face.abilities, "TopOfGraveyard");
    // The engine has haunt only as permanents have it (CR 702.55a).
    if !face.types.is_permanent() && printed.text.lines().any(|line| line.split(' ').next() == Some("Haunt")) {
        return Err(word_in(CardPart::Text, &printed.text, "Haunt"));
    }
    // CR 208.2: a star must be given its value.
    let sets_size = |change: &Change| matches!(change, Change::SetPower(_) | Change::SetToughness(_));
    let defines = |ability: &Ability| matches!(ability, Ability::Static(own) if own.changes.iter().any(sets_size));
    if printed.pt.contains('*')
        && !face.abilities.iter().any(defines)
        && !crate::card::mentions(&face.abilities, "EntersAs")
    {
        return Err(Fault::whole(CardPart::Numbers, &printed.pt));
    }
    Ok(face)
}

fn word_in<'a>(part: CardPart, text: &'a str, word: &str) -> Fault<'a> {
    text.find(word).map_or(Fault::whole(part, text), |start| Fault(part, text, start..start + word.len()))
}

fn number<T>(printed: &str, value: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault<'_>> {
    match printed.trim() {
        "" => Ok(None),
        text => value(text).map(Some).ok_or(Fault::whole(CardPart::Numbers, printed)),
    }
}

/// "3", "*", "1+*"
fn starred(text: &str) -> Option<i32> {
    match text.trim() {
        "*" => Some(0),
        text => {
            text.strip_suffix("+*").or(text.strip_suffix("-*")).or(text.strip_prefix("*+")).unwrap_or(text).parse().ok()
        }
    }
}

/// CR 201.5c: a legendary card may call itself by the start of its name.
fn own_names<'a>(name: &'a str, types: &TypeLine) -> Vec<&'a str> {
    let mut names = vec![name];
    names.extend(name.split_once(", ").map(|(short, _)| short));
    if types.has(Supertype::Legendary) {
        let titled = [" the ", " of "].into_iter().filter_map(|word| name.split_once(word)).map(|(short, _)| short);
        let is_type = |word: &str| matches!(word.parse(), Ok(TypePart::Sub(kind)) if !kind.card_types().contains(CardType::Planeswalker));
        let first_word =
            name.split([' ', ',']).next().filter(|word| word.len() > 2 && !matches!(*word, "The" | "Each" | "All"));
        names.extend(titled.chain(first_word).filter(|short| !is_type(short) && !short.contains(',')));
    }
    names[1..].sort_by_key(|short| std::cmp::Reverse(short.len()));
    names
}

/// CR 903.4: mana symbols outside reminder text, the color indicator, characteristic-defining abilities, and basic land types.
fn identity(face: &Face, text: &str) -> Vec<Color> {
    let outside_reminders = text
        .split('(')
        .enumerate()
        .map(|(at, piece)| if at == 0 { piece } else { piece.split_once(')').map_or(piece, |(_, rest)| rest) });
    let symbols = outside_reminders
        .flat_map(|piece| piece.split_inclusive('}'))
        .filter_map(|piece| piece[piece.rfind('{')?..].parse::<ManaCost>().ok());
    let defined = face.abilities.iter().flat_map(|ability| match ability {
        Ability::Static(own) if own.scope == Scope::Defining => own.changes.as_slice(),
        _ => &[],
    });
    let defined =
        defined.filter_map(|change| if let Change::SetColors(colors) = change { Some(*colors) } else { None });
    let lands = Subtype::BASIC_LANDS
        .into_iter()
        .zip(Color::ALL)
        .filter(|(kind, _)| face.types.has(*kind))
        .map(|(_, color)| color);
    let costs = face.cost.clone().into_iter().chain(symbols).map(|cost| cost.colors());
    costs.chain(defined).chain([face.colors]).flat_map(|colors| colors.0).chain(lands).collect()
}
