//! Descriptions of tokens (CR 111).

use super::descriptors::{Descriptor, copy_exceptions, descriptor, exceptions};
use super::keyword_lines::granted_abilities;
use crate::keywords::predefined_token;
use crate::model::*;
use crate::oracle::cursor::{Parser, Rule};
use crate::oracle::phrases;
use crate::vocabulary::*;

const KINDS: [Rule<TokenKind>; 3] = [copy, predefined, described];

/// What follows "create". Mentions nothing.
pub(in crate::oracle) fn token_phrase(p: &mut Parser) -> Option<(TokenKind, Amount, Vec<Entry>)> {
    p.attempt(|p| {
        let start = p.position();
        let name = p.attempt(legend_name);
        let counted_later = p.eat("a number of");
        let mut count = if counted_later { Amount::N(1) } else { phrases::quantity(p)? };
        p.eat("additional");
        let mut entries = arrival(p).unwrap_or_default();
        let mut kind = p.first(&KINDS)?;
        if let Some(name) = name {
            face_of(&mut kind)?.name = name;
        }
        if counted_later {
            count = p.after("equal to", phrases::amount)?;
        }
        entries.extend(p.after("[,] [and] (that's|that are)|", arrival).unwrap_or_default());
        if entries.last() == Some(&Entry::Attacking)
            && let Some(whom) = p.attempt(attacked)
        {
            entries.push(whom);
        }
        if let TokenKind::CopyOf(_, changes) = &mut kind {
            // CR 707.9e
            let (more, entering) = exceptions(p).unwrap_or_default();
            changes.extend(more);
            for rewrite in entering {
                let Rewrite::Enters(entry) = rewrite else { return None };
                entries.push(entry);
            }
        }
        entries.extend(p.after("attached to", host).map(Entry::AttachedTo));
        let attacker = |p: &mut Parser| host(p).filter(|it| matches!(it, Ref::Target(_) | Ref::Event(_)));
        entries.extend(p.after("that's blocking", attacker).map(Entry::Blocking));
        if let Some(abilities) = p.after(". (it has|they have|the token has|those tokens have|they each have)", |p| {
            granted_abilities(p).filter(|_| p.sees("."))
        }) {
            face_of(&mut kind)?.abilities.extend(abilities);
        }
        if let Some(face) = face_of(&mut kind) {
            let mut quoted = (start..p.position()).skip_while(|&at| p.token(at) != "“");
            face.names_its_creator = quoted.any(|at| p.sees_at(at, "~|the exiled"));
        }
        let kind = sized(kind)?;
        Some((kind, count, entries))
    })
}

fn host(p: &mut Parser) -> Option<Ref> {
    phrases::reference(p).map(|host| host.reference)
}

fn face_of(kind: &mut TokenKind) -> Option<&mut Face> {
    match kind {
        TokenKind::Described(face) | TokenKind::Sized(face, ..) => Some(face),
        _ => None,
    }
}

/// CR 111.9: "Name, a legendary …"
fn legend_name(p: &mut Parser) -> Option<Name> {
    let (start, end) = (p.position(), p.find_in_sentence(", a legendary")?);
    let name = p.written(start..end);
    let capitalised = |words: &str| words.starts_with(char::is_uppercase);
    (capitalised(name) && name.rsplit(' ').next().is_some_and(capitalised) && end - start < 8).then_some(())?;
    (start..=end).for_each(|_| p.advance());
    Some(Name::new(name))
}

fn arrival(p: &mut Parser) -> Option<Vec<Entry>> {
    p.pick(&[
        ("tapped and attacking", vec![Entry::Tapped, Entry::Attacking]),
        ("tapped", vec![Entry::Tapped]),
        ("attacking", vec![Entry::Attacking]),
    ])
}

/// "1/1 white Soldier creature token with flying", "Treasure tokens", "token that's a copy of …".
pub(in crate::oracle) fn token_kind(p: &mut Parser) -> Option<TokenKind> {
    p.attempt(|p| p.first(&KINDS).and_then(sized))
}

fn copy(p: &mut Parser) -> Option<TokenKind> {
    let original = p.after("token[s] (that's a copy|that are copies|copy) of", phrases::reference)?;
    Some(TokenKind::CopyOf(original.reference, copy_exceptions(p).unwrap_or_default()))
}

/// CR 111.10
fn predefined(p: &mut Parser) -> Option<TokenKind> {
    let start = p.position();
    let end = (start + 1..start + 4).find(|&at| matches!(p.token(at), "token" | "tokens"))?;
    let name = predefined_name(p, end)?;
    p.advance();
    Some(TokenKind::Predefined(name))
}

/// The words up to this position, if they name a predefined token.
pub(super) fn predefined_name(p: &mut Parser, end: usize) -> Option<Name> {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    let name = (p.position()..end).map(|at| capitalised(p.token(at))).collect::<Vec<_>>().join(" ");
    predefined_token(&name)?;
    (p.position()..end).for_each(|_| p.advance());
    Some(Name::new(&name))
}

fn described(p: &mut Parser) -> Option<TokenKind> {
    let Descriptor { mut size, colors, types, subtypes } = descriptor(p)?;
    p.expect("token[s]")?;
    let subtype_order = if subtypes.len() > 1 { subtypes } else { Vec::new() };
    let mut face = Face { types, subtype_order, colors: colors.unwrap_or_default(), ..Face::default() };
    loop {
        if let Some(abilities) = p.after("with", granted_abilities) {
            face.abilities.extend(abilities);
        } else if let Some(each) =
            size.is_none().then(|| p.after("with [base] power and toughness each equal to", phrases::amount)).flatten()
        {
            size = Some((each.clone(), each));
        } else if let Some(power) = size.is_none().then(|| p.after("with power equal to", phrases::amount)).flatten() {
            size = Some((power, p.after("and toughness equal to", phrases::amount)?));
        } else if let Some(name) = p.after("named", phrases::card_name) {
            face.name = name;
        } else if p.eat("(that's|that are) all colors") {
            face.colors = Colors(Color::ALL.into_iter().collect());
        } else {
            break;
        }
    }
    types.is_permanent().then_some(())?;
    Some(match size {
        Some((Amount::N(power), Amount::N(toughness))) => {
            TokenKind::Described(Box::new(Face { pt: Some((power, toughness)), ..face }))
        }
        Some((power, toughness)) => TokenKind::Sized(Box::new(face), power, toughness),
        None => TokenKind::Described(Box::new(face)),
    })
}

/// A creature token whose size is not stated must have an ability that defines it (CR 604.3a).
fn sized(mut kind: TokenKind) -> Option<TokenKind> {
    if let TokenKind::Described(face) = &mut kind
        && face.pt.is_none()
        && face.types.has(CardType::Creature)
    {
        let defining = face.abilities.iter_mut().find_map(|ability| match ability {
            Ability::Static(own)
                if own.affects == Ref::This
                    && matches!(own.changes[..], [Change::SetPower(_), Change::SetToughness(_)]) =>
            {
                Some(own)
            }
            _ => None,
        });
        defining?.scope = Scope::Defining;
        face.pt = Some((0, 0));
    }
    Some(kind)
}

/// CR 508.4: what a token enters attacking, where the text says.
pub(in crate::oracle) fn attacked(p: &mut Parser) -> Option<Entry> {
    p.sees("that (player|opponent)").then_some(())?;
    let player = phrases::player(p)?.reference;
    if p.eat("or a planeswalker they control") {
        return Some(Entry::AttackingSideOf(player));
    }
    let is_attacked = player == Ref::Event(Role::Other) && p.line_has_before("attack[s] (a player|an opponent)");
    is_attacked.then_some(Entry::AttackingAs(Ref::Event(Role::Subject)))
}
