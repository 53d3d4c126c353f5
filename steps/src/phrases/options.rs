//! What a player states in casting, activating, attacking and blocking.

use gatherkin_engine::{CostVerb, Instructions, Mana, ManaCost, Price, Using};

use super::*;
use crate::ProblemKind;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::{Outcome, Trouble};

#[derive(Default)]
pub(crate) struct Options {
    pub(crate) targets: Vec<Aim>,
    pub(crate) x: Option<u32>,
    pub(crate) modes: Vec<usize>,
    pub(crate) division: Vec<(u32, Target)>,
    pub(crate) using: Vec<(Means, u32)>,
    pub(crate) face_down: bool,
    pub(crate) paying_with: Vec<(CostVerb, Reference)>,
    pub(crate) tapping_for_mana: Vec<(Reference, Mana)>,
    pub(crate) paying: Option<Price>,
}

/// One item after `targeting`.
pub(crate) enum Aim {
    At(Target),
    Nothing,
    NextGroup,
}

pub(crate) enum Means {
    Own(Using),
    GrantedBy(Reference),
}

/// Whether a sentence has `and resolves`.
pub(crate) struct Resolves(pub(crate) bool);
phrase!(Resolves, "resolves", "(?: and resolves?)?", |reader| Ok(Resolves(reader.eat("and resolve"))));

pub(crate) struct Spell(pub(crate) Reference, pub(crate) Options);
phrase!(Spell, "spell", ANYTHING, |reader| Ok(Spell(single(reader)?, options(reader)?)));

pub(crate) struct Activation(pub(crate) AbilityName, pub(crate) Reference, pub(crate) Options);
phrase!(Activation, "ability", ANYTHING, |reader| Ok(Activation(
    AbilityName::read(reader)?,
    single(reader)?,
    options(reader)?
)));

/// Rules text, in quotes or in the doc string.
pub(crate) struct Effect(pub(crate) Instructions, pub(crate) Options);
phrase!(Effect, "effect", "[ -~]*", |reader| {
    let start = reader.mark();
    let text = match reader.is_quoted(0) {
        true => reader.quoted("rules text")?,
        false => reader.notes.doc_string.take().ok_or_else(|| {
            Trouble::invalid("The effect's text is missing.")
                .advise("Give it in quotes, or in a doc string under the step.")
        })?,
    };
    let span = reader.span_from(start);
    reader.note(start, Mention::RulesText(text.clone()));
    let options = options(reader)?;
    let instructions = Instructions::compile(text.trim()).map_err(|unread| {
        Trouble::new(ProblemKind::Unsupported, format!("The engine cannot read \"{}\" in this effect.", unread.words))
            .at(&span)
    })?;
    Ok(Effect(instructions, options))
});

pub(crate) struct Cost(pub(crate) Price, pub(crate) Options);
phrase!(Cost, "cost", ANYTHING, |reader| Ok(Cost(price(reader)?, options(reader)?)));

pub(crate) struct Attacks {
    pub(crate) groups: Vec<(Target, Vec<Reference>)>,
    pub(crate) exerting: Vec<Reference>,
}
phrase!(Attacks, "attacks", ANYTHING, |reader| {
    let groups = groups(reader, single_target)?;
    reader.eat(",");
    let exerting = if reader.eat("exerting") { references(reader)? } else { Vec::new() };
    Ok(Attacks { groups, exerting })
});

/// Each attacker with its blockers.
pub(crate) struct Blocks(pub(crate) Vec<(Reference, Vec<Reference>)>);
phrase!(Blocks, "blocks", ANYTHING, |reader| groups(reader, single).map(Blocks));

fn groups<T>(reader: &mut Reader, head: fn(&mut Reader) -> Outcome<T>) -> Outcome<Vec<(T, Vec<Reference>)>> {
    let mut groups = Vec::new();
    loop {
        let head = head(reader)?;
        reader.require("with")?;
        groups.push((head, references(reader)?));
        if !reader.eat(";") {
            return Ok(groups);
        }
    }
}

const COST_VERBS: [(&str, CostVerb); 6] = [
    ("sacrificing", CostVerb::Sacrifice),
    ("discarding", CostVerb::Discard),
    ("exiling", CostVerb::Exile),
    ("tapping", CostVerb::Tap),
    ("returning", CostVerb::Return),
    ("revealing", CostVerb::Reveal),
];

fn sees_option(reader: &Reader) -> bool {
    reader.sees("targeting|with|choosing|dividing|kicked|using|face|paying")
        || COST_VERBS.iter().any(|(verb, _)| reader.sees(verb))
}

fn options(reader: &mut Reader) -> Outcome<Options> {
    let mut options = Options::default();
    while !reader.is_done() {
        reader.continues(|_| true);
        let span = reader.here();
        let repeated = if reader.eat("targeting") {
            !std::mem::replace(&mut options.targets, aims(reader)?).is_empty()
        } else if reader.eat("with x =") || reader.eat("x =") {
            options.x.replace(amount(reader)?).is_some()
        } else if reader.eat("choosing") {
            !std::mem::replace(&mut options.modes, modes(reader)?).is_empty()
        } else if reader.eat("dividing") {
            !std::mem::replace(&mut options.division, shares(reader)?).is_empty()
        } else if reader.eat("paying") {
            options.paying.replace(price(reader)?).is_some()
        } else if reader.eat("face down") || reader.eat("face-down") {
            std::mem::replace(&mut options.face_down, true)
        } else {
            cost_option(reader, &mut options)?;
            false
        };
        if repeated {
            return Err(Trouble::invalid("This option is given twice.").at(&span));
        }
    }
    Ok(options)
}

fn cost_option(reader: &mut Reader, options: &mut Options) -> Outcome {
    if reader.eat("kicked") {
        let kicker = "kicker".parse().map_err(|unknown| Trouble::limit(format!("{unknown}.")))?;
        options.using.push((Means::Own(Using::Keyword(kicker)), times(reader)?.unwrap_or(1)));
    } else if reader.eat("using") {
        loop {
            options.using.push((means(reader)?, times(reader)?.unwrap_or(1)));
            if !reader.continues(|next| !sees_option(next)) {
                break;
            }
        }
    } else if let Some(verb) = reader.one_of(&COST_VERBS) {
        let objects = references(reader)?;
        if verb == CostVerb::Tap && reader.eat("for") {
            let mana: Mana = symbols(reader)?;
            reader.require("while paying")?;
            options.tapping_for_mana.extend(objects.into_iter().map(|object| (object, mana)));
        } else {
            options.paying_with.extend(objects.into_iter().map(|object| (verb, object)));
        }
    } else {
        return Err(reader.expected("an option").advise(
            "The options are `targeting`, `with X=3`, `choosing mode 1`, `dividing`, `kicked`, `using`, `face down`, \
             `sacrificing`, `discarding`, `exiling`, `tapping`, `returning`, `revealing` and `paying`.",
        ));
    }
    Ok(())
}

fn means(reader: &mut Reader) -> Outcome<Means> {
    Ok(if reader.eat("its alternative cost") {
        Means::Own(Using::AlternativeCost)
    } else if reader.eat("its additional cost") {
        Means::Own(Using::AdditionalCost)
    } else if sees_reference(reader) {
        Means::GrantedBy(single(reader)?)
    } else {
        let ends =
            |next: &Reader| sees_option(next) || next.sees("once|twice") || matches!(next.peek(1), "time" | "times");
        Means::Own(Using::Keyword(keyword(reader, ends)?))
    })
}

pub(super) fn aims(reader: &mut Reader) -> Outcome<Vec<Aim>> {
    let mut aims = Vec::new();
    loop {
        aims.push(if reader.eat("nothing") { Aim::Nothing } else { Aim::At(target(reader)?) });
        if reader.eat(";") {
            aims.push(Aim::NextGroup);
        } else if !reader.continues(|next| !sees_option(next) && !next.sees("x =")) {
            return Ok(aims);
        }
    }
}

/// `mode 2`, `modes 1 and 3`; counted from 0.
pub(super) fn modes(reader: &mut Reader) -> Outcome<Vec<usize>> {
    reader.require("mode")?;
    let mut modes = Vec::new();
    loop {
        let zero = Trouble::invalid("Modes count from 1.").at(&reader.here());
        modes.push((amount(reader)? as usize).checked_sub(1).ok_or(zero)?);
        if !reader.continues(|next| is_number(next.peek(0))) {
            return Ok(modes);
        }
    }
}

/// `2 damage to O and 1 to P`
pub(super) fn shares(reader: &mut Reader) -> Outcome<Vec<(u32, Target)>> {
    let mut shares = Vec::new();
    loop {
        let share = amount(reader)?;
        reader.eat("damage|counter");
        reader.require("to")?;
        shares.push((share, single_target(reader)?));
        if !reader.continues(|next| is_number(next.peek(0))) {
            return Ok(shares);
        }
    }
}

fn price(reader: &mut Reader) -> Outcome<Price> {
    let sees_life = |next: &Reader| next.peek(1) == "life" && is_number(next.peek(0));
    let mana = if sees_life(reader) { ManaCost::default() } else { symbols(reader)? };
    let mut life = 0;
    if sees_life(reader) || reader.continues(sees_life) {
        life = amount(reader)?;
        reader.skip(1);
    }
    Ok(Price::new(mana, life))
}
