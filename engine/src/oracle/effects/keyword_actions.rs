//! Keyword actions (CR 701), most of them composed from simpler instructions.

use super::actions::objects;
use super::clauses::duration;
use crate::Status;
use crate::model::{Ability, Static};
use crate::model::{AlternativeCost, Filter, LibraryPlace, Permission, Ref, RuleChange, Target, TokenKind, Var};
use crate::model::{Amount, Change, Comparison, Condition, Count, Deed, Destination, Duration, Effect, Entry, Face};
use crate::model::{Cost, Pattern, Role, Triggered, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::{CardType, Color, Colors, CounterKind, Name, Subtype, TypeLine, TypePart, Zone};
use crate::vocabulary::{KeywordName, ManaCost};

fn kept_var(p: &mut Parser) -> Option<Var> {
    p.new_var().map(|var| p.use_var(var))
}

fn top(amount: Amount) -> Ref {
    Ref::Top(Box::new(Ref::Actor), Box::new(amount))
}

fn plus_ones(on: Ref, amount: Amount) -> Effect {
    Effect::PutCounters(on, CounterKind::PLUS_ONE, amount)
}

fn own(filter: Filter) -> Ref {
    Ref::all(Filter::In(Zone::Battlefield).and(filter).and(Filter::ControlledBy(Ref::Actor)))
}

fn perform(deed: Deed, subject: Ref, effect: Effect) -> Effect {
    Effect::Perform(deed, subject, Box::new(effect))
}

fn size(p: &mut Parser) -> Option<Amount> {
    if p.sees("a|an") { None } else { phrases::quantity(p) }
}

/// What a player does.
pub(super) fn of_player(p: &mut Parser) -> Option<Effect> {
    let verb = p.word(|word| Some(super::actions::verb(word)))?;
    Some(match verb {
        "scry" => Effect::Scry(size(p)?),
        "surveil" => Effect::Surveil(size(p)?),
        "proliferate" => Effect::Proliferate,
        "investigate" => {
            let clue = Effect::Create(TokenKind::Predefined(Name::fixed("Clue")), Amount::N(1), Vec::new());
            let once = perform(Deed::Investigate, Ref::This, clue);
            p.after("[once]", phrases::for_each).map_or(once.clone(), |times| Effect::Repeat(times, Box::new(once)))
        }
        "populate" => {
            let token = Ref::chosen(own(Filter::Token.and(Filter::of(CardType::Creature))), Count::ONE);
            let var = kept_var(p)?;
            let copy = Effect::Create(TokenKind::CopyOf(Ref::Var(var), Vec::new()), Amount::N(1), Vec::new());
            Effect::Sequence(vec![Effect::Select(token).bind(var), copy])
        }
        "goad" => Effect::Apply(fixed(p)?, vec![Change::Rule(RuleChange::Goaded)], Duration::YourNextTurn),
        "suspect" => {
            let no_blocks =
                Static { changes: vec![Change::Rule(RuleChange::CantBlock(Filter::Any))], ..Static::default() };
            let gains =
                vec![Change::Gain(KeywordName::Menace.into()), Change::Gain(Ability::Static(Box::new(no_blocks)))];
            let (creatures, newly) = (objects(p)?.reference, kept_var(p)?);
            Effect::Sequence(vec![
                Effect::Becomes(creatures, Status::Suspected).bind(newly),
                Effect::Apply(Ref::Var(newly), gains, Duration::Forever),
            ])
        }
        "detain" => {
            let bans = [
                RuleChange::CantAttack(Filter::Any),
                RuleChange::CantBlock(Filter::Any),
                RuleChange::CantActivate(None),
            ];
            Effect::Apply(fixed(p)?, bans.map(Change::Rule).into(), Duration::YourNextTurn)
        }
        "bolster" => {
            let creatures = own(Filter::of(CardType::Creature));
            let least = Amount::Least(creatures.clone(), Box::new(Amount::Toughness(Ref::Each)));
            let weakest =
                Ref::Matching(Box::new(creatures), Box::new(Filter::Toughness(Comparison::Equal, Box::new(least))));
            plus_ones(Ref::chosen(weakest, Count::ONE), size(p)?)
        }
        "support" => {
            let others = if p.scope().is_spell { Filter::Any } else { Filter::THIS.negated() };
            let target = Target {
                count: Count::UpTo(size(p)?),
                ..Target::one(Filter::permanent(CardType::Creature).and(others))
            };
            plus_ones(p.add_target(target)?, Amount::N(1))
        }
        "adapt" => {
            let none = Amount::Counters(Ref::This, Some(CounterKind::PLUS_ONE)).at_least(1).negated();
            plus_ones(Ref::This, size(p)?).only_if(none)
        }
        "monstrosity" => {
            let grow =
                Effect::Sequence(vec![plus_ones(Ref::This, size(p)?), Effect::Becomes(Ref::This, Status::Monstrous)]);
            let able = Filter::Present.and(Filter::Status(Status::Monstrous).negated());
            perform(Deed::Monstrosity, Ref::This, grow).only_if(Condition::Matches(Ref::This, able))
        }
        "amass" => amass(p)?,
        "earthbend" => earthbend(p)?,
        "airbend" => airbend(p)?,
        "learn" => learn(p)?,
        "discover" => discover(p)?,
        "clash" if p.eat("with an opponent") => clash(p)?,
        "incubate" => {
            let counters = vec![Entry::Counters(CounterKind::PLUS_ONE, size(p)?)];
            crate::keywords::predefined_token("Incubator")?;
            Effect::Create(TokenKind::Predefined(Name::fixed("Incubator")), Amount::N(1), counters)
        }
        "manifest" if p.eat("dread") => manifest_dread(p)?,
        "manifest" => manifest(p)?,
        "blight" => {
            let (amount, var) = (size(p)?, kept_var(p)?);
            p.note_outcome(var, "blighted");
            let creature = Effect::Select(Ref::chosen(own(Filter::of(CardType::Creature)), Count::ONE)).bind(var);
            Effect::Sequence(vec![creature, Effect::PutCounters(Ref::Var(var), CounterKind::MINUS_ONE, amount)])
        }
        "recruit" => recruit(p)?,
        "fateseal" => fateseal(p)?,
        _ => return None,
    })
}

/// Objects that stay the same while a rule change lasts, even if the text says "each" (CR 611.2c would widen it).
fn fixed(p: &mut Parser) -> Option<Ref> {
    Some(match objects(p)?.reference {
        all @ Ref::All(_) => Ref::Union(vec![all]),
        other => other,
    })
}

fn amass(p: &mut Parser) -> Option<Effect> {
    let kind = phrases::type_part(p).filter(|part| matches!(part, TypePart::Sub(_))).unwrap_or(Subtype::Zombie.into());
    let amount = size(p)?;
    let armies = own(Filter::of(Subtype::Army).and(Filter::of(CardType::Creature)));
    let types = TypeLine::of([CardType::Creature.into(), kind, Subtype::Army.into()]);
    let face = Face { types, colors: Colors(Color::Black.into()), pt: Some((0, 0)), ..Face::default() };
    let var = kept_var(p)?;
    let army = Ref::Var(var);
    p.note_outcome(var, "amassed");
    let retype = Effect::Apply(army.clone(), vec![Change::AddTypes(TypeLine::of([kind]))], Duration::Forever);
    Some(Effect::Sequence(vec![
        Effect::Create(TokenKind::Described(Box::new(face)), Amount::N(1), Vec::new())
            .only_if(Condition::Exists(armies.clone()).negated()),
        Effect::Select(Ref::chosen(armies, Count::ONE)).bind(var),
        plus_ones(army.clone(), amount),
        retype.only_if(Condition::Matches(army, Filter::Type(kind).negated())),
    ]))
}

fn discover(p: &mut Parser) -> Option<Effect> {
    let amount = size(p)?;
    let (limit, exiled, found) = (kept_var(p)?, kept_var(p)?, kept_var(p)?);
    p.note_outcome(found, "discovered");
    let fits =
        Filter::of(CardType::Land).negated().and(Filter::ManaValue(Comparison::AtMost, Box::new(Amount::Var(limit))));
    let among = |var, filter| Ref::Matching(Box::new(Ref::Var(var)), Box::new(filter));
    let free = Permission { spells_only: true, instead: Some(AlternativeCost::default()), ..Permission::default() };
    Some(Effect::Sequence(vec![
        Effect::Measure(amount).bind(limit),
        Effect::Move(Ref::TopUntil(Box::new(fits.clone())), Destination::Exile(Vec::new())).bind(exiled),
        Effect::Select(among(exiled, fits)).bind(found),
        Effect::MayCast(Ref::Var(found), Count::ONE, Box::new(free)),
        Effect::Move(among(found, Filter::Present), Destination::Hand),
        Effect::Move(among(exiled, Filter::Present), Destination::Library(LibraryPlace::BottomAtRandom)),
    ]))
}

fn earthbend(p: &mut Parser) -> Option<Effect> {
    let amount = size(p)?;
    let land = p.add_target(Target::one(Filter::permanent(CardType::Land).and(Filter::ControlledBy(Ref::You))))?;
    p.mention(land.clone(), Noun::one(Class::Permanent).of(CardType::Land).of(CardType::Creature));
    let types = TypeLine::of([CardType::Land.into(), CardType::Creature.into()]);
    let changes = vec![
        Change::AddTypes(types),
        Change::SetPower(Amount::N(0)),
        Change::SetToughness(Amount::N(0)),
        Change::Gain(KeywordName::Haste.into()),
    ];
    let goes = |to| {
        Pattern::new(Verb::Moves { from: Some(Zone::Battlefield), to: Some(to) }).subject(Filter::Is(land.clone()))
    };
    let back = Effect::Move(Ref::Event(Role::Subject), Destination::Battlefield(vec![Entry::Tapped]));
    let returns =
        Triggered { on: vec![goes(Zone::Graveyard), goes(Zone::Exile)], body: back.into(), ..Triggered::default() };
    Some(Effect::Sequence(vec![
        Effect::Apply(land.clone(), changes, Duration::Forever),
        plus_ones(land, amount),
        Effect::Later(Box::new(returns), Duration::Forever),
    ]))
}

fn airbend(p: &mut Parser) -> Option<Effect> {
    let (objects, exiled) = (objects(p)?.reference, kept_var(p)?);
    let costs = vec![Cost::Mana(ManaCost::generic(2))];
    let permission = Permission {
        spells_only: true,
        instead: Some(AlternativeCost { label: None, costs }),
        ..Permission::default()
    };
    let castable = Change::Rule(RuleChange::PlayableBy(Ref::OwnerOf(Box::new(Ref::Each)), Box::new(permission)));
    Some(Effect::Sequence(vec![
        Effect::Move(objects, Destination::Exile(Vec::new())).bind(exiled),
        Effect::Apply(Ref::Var(exiled), vec![castable], Duration::Forever),
    ]))
}

fn recruit(p: &mut Parser) -> Option<Effect> {
    let discarded = kept_var(p)?;
    let hand = Ref::all(Filter::In(Zone::Hand).and(Filter::OwnedBy(Ref::Actor)));
    let types = TypeLine::of([CardType::Creature.into(), Subtype::Human.into(), Subtype::Soldier.into()]);
    let face = Face { types, colors: Colors(Color::White.into()), pt: Some((1, 1)), ..Face::default() };
    let soldier = Effect::Create(TokenKind::Described(Box::new(face)), Amount::N(1), Vec::new());
    Some(Effect::Sequence(vec![
        Effect::Draw(Amount::N(1)),
        Effect::Discard(Ref::chosen(hand, Count::ONE)).bind(discarded),
        soldier.only_if(Condition::Matches(Ref::Var(discarded), Filter::of(CardType::Land).negated())),
    ]))
}

fn fateseal(p: &mut Parser) -> Option<Effect> {
    let (amount, opponent, seen, buried) = (size(p)?, kept_var(p)?, kept_var(p)?, kept_var(p)?);
    let rest = Ref::Matching(Box::new(Ref::Var(seen)), Box::new(Filter::Is(Ref::Var(buried)).negated()));
    Some(Effect::Sequence(vec![
        Effect::Select(Ref::chosen(Ref::opponents(), Count::ONE)).bind(opponent),
        Effect::Select(Ref::Top(Box::new(Ref::Var(opponent)), Box::new(amount))).bind(seen),
        Effect::Select(Ref::chosen(Ref::Var(seen), Count::AtLeast(0))).bind(buried),
        Effect::Move(Ref::Var(buried), Destination::Library(LibraryPlace::Bottom)),
        Effect::Move(rest, Destination::Library(LibraryPlace::Top)),
    ]))
}

fn learn(p: &mut Parser) -> Option<Effect> {
    let (discarded, revealed) = (kept_var(p)?, kept_var(p)?);
    let one = |filter: Filter| Ref::chosen(Ref::all(filter.and(Filter::OwnedBy(Ref::Actor))), Count::ONE);
    let lesson = Effect::Reveal(one(Filter::In(Zone::Outside).and(Filter::of(Subtype::Lesson)))).bind(revealed);
    let fetch = Effect::Sequence(vec![lesson, Effect::Move(Ref::Var(revealed), Destination::Hand)]).optional();
    Some(Effect::Sequence(vec![
        Effect::Discard(one(Filter::In(Zone::Hand))).optional().bind(discarded),
        Effect::If(Condition::Done(discarded), Box::new(Effect::Draw(Amount::N(1))), Box::new(fetch)),
    ]))
}

fn clash(p: &mut Parser) -> Option<Effect> {
    let (rival, revealed, yours, theirs) = (kept_var(p)?, kept_var(p)?, kept_var(p)?, kept_var(p)?);
    let both = Ref::Union(vec![Ref::You, Ref::Var(rival)]);
    let card_of = |player| Ref::Matching(Box::new(Ref::Var(revealed)), Box::new(Filter::OwnedBy(player)));
    // An empty library reveals nothing, which beats no card, not even one with mana value 0.
    let rank =
        |player: Ref| Amount::Sum(vec![Amount::ManaValue(card_of(player.clone())), Amount::Count(card_of(player))]);
    p.note_outcome(yours, "clashed");
    p.note_outcome(theirs, "clashed against");
    Some(Effect::Sequence(vec![
        Effect::Select(Ref::chosen(Ref::opponents(), Count::ONE)).bind(rival),
        Effect::Reveal(Ref::Top(Box::new(both.clone()), Box::new(Amount::N(1)))).bind(revealed),
        Effect::Measure(rank(Ref::You)).bind(yours),
        Effect::Measure(rank(Ref::Var(rival))).bind(theirs),
        Effect::Move(card_of(Ref::Actor), Destination::Library(LibraryPlace::TopOrBottom)).by(both),
    ]))
}

/// CR 701.30d
pub(super) fn clash_won(p: &mut Parser) -> Option<Condition> {
    Some(Condition::Compare(
        Amount::Var(p.outcome("clashed")?),
        Comparison::Greater,
        Amount::Var(p.outcome("clashed against")?),
    ))
}

/// CR 701.40e: one card at a time.
fn manifest(p: &mut Parser) -> Option<Effect> {
    let cards = objects(p)?;
    let one = |card| Effect::Move(card, Destination::Battlefield(vec![Entry::FaceDown]));
    Some(match cards.reference {
        card if !cards.noun.plural => one(card),
        Ref::Top(owner, amount) if !matches!(*owner, Ref::All(_)) => {
            Effect::Repeat(*amount, Box::new(one(Ref::Top(owner, Box::new(Amount::N(1))))))
        }
        cards => Effect::InTurn(cards, Box::new(one(Ref::Each))),
    })
}

fn manifest_dread(p: &mut Parser) -> Option<Effect> {
    let (seen, manifested) = (kept_var(p)?, kept_var(p)?);
    p.mention(Ref::Var(manifested), Noun::one(Class::Permanent).of(CardType::Creature));
    Some(Effect::Sequence(vec![
        Effect::Select(top(Amount::N(2))).bind(seen),
        Effect::Move(Ref::chosen(Ref::Var(seen), Count::ONE), Destination::Battlefield(vec![Entry::FaceDown]))
            .bind(manifested),
        Effect::Move(Ref::Matching(Box::new(Ref::Var(seen)), Box::new(Filter::Present)), Destination::Graveyard),
    ]))
}

/// What a permanent does.
pub(super) fn of_objects(p: &mut Parser, subject: &Phrase) -> Option<Effect> {
    let it = subject.reference.clone();
    if p.eat("fight[s]") {
        if subject.noun.plural {
            return p.expect("each other").map(|()| Effect::Fight(it, Ref::Union(Vec::new())));
        }
        return Some(Effect::Fight(it, phrases::objects(p).filter(|other| !other.noun.plural)?.reference));
    }
    if p.eat("phase[s] out") {
        let waits = p.sees("until");
        return match duration(p) {
            None => Some(Effect::PhaseOut(it)),
            Some(until @ Duration::While(_)) if waits => {
                Some(Effect::PhaseOutFor(it, until, crate::model::Return::PhasingIn))
            }
            Some(_) => None,
        };
    }
    let one = if subject.noun.plural { Ref::Each } else { it.clone() };
    (!matches!(it, Ref::Chosen(_))).then_some(())?;
    let effect = if p.eat("explore[s]") {
        let once = explore(&one, kept_var(p)?);
        match p
            .pick(&[(", then it explores again|twice", Amount::N(2))])
            .or_else(|| p.attempt(|p| size(p).filter(|_| p.eat("times"))))
        {
            Some(times) => Effect::Repeat(times, Box::new(once)),
            None => once,
        }
    } else if p.eat("connive[s]") {
        let amount = size(p).unwrap_or(Amount::N(1));
        connive(p, &one, amount)?
    } else {
        endure(&one, p.after("endure[s]", size)?)
    };
    let effect = effect.by(one.controller());
    Some(if subject.noun.plural { Effect::InTurn(it, Box::new(effect)) } else { effect.only_if(Condition::Exists(it)) })
}

/// CR 701.44a. `var` holds the revealed card.
pub(crate) fn explore(explorer: &Ref, var: Var) -> Effect {
    let card = Ref::Var(var);
    let bury = Effect::Move(card.clone(), Destination::Graveyard).optional();
    let otherwise = Effect::Sequence(vec![plus_ones(explorer.clone(), Amount::N(1)), bury]);
    let is_land = Condition::Matches(card.clone(), Filter::of(CardType::Land));
    let sort = Effect::If(is_land, Box::new(Effect::Move(card, Destination::Hand)), Box::new(otherwise));
    perform(Deed::Explore, explorer.clone(), Effect::Sequence(vec![Effect::Reveal(top(Amount::N(1))).bind(var), sort]))
}

fn connive(p: &mut Parser, conniver: &Ref, amount: Amount) -> Option<Effect> {
    let (size, discarded) = (kept_var(p)?, kept_var(p)?);
    let hand = Ref::all(Filter::In(Zone::Hand).and(Filter::OwnedBy(Ref::Actor)));
    let nonlands = Ref::Matching(Box::new(Ref::Var(discarded)), Box::new(Filter::of(CardType::Land).negated()));
    let steps = vec![
        Effect::Measure(amount.clone()).bind(size),
        Effect::Draw(Amount::Var(size)),
        Effect::Discard(Ref::chosen(hand, Count::Exactly(Amount::Var(size)))).bind(discarded),
        plus_ones(conniver.clone(), Amount::Count(nonlands)),
    ];
    // CR 701.50e
    let connives = perform(Deed::Connive, conniver.clone(), Effect::Sequence(steps));
    Some(if amount == Amount::N(1) { connives } else { connives.only_if(amount.at_least(1)) })
}

fn endure(permanent: &Ref, amount: Amount) -> Effect {
    let types = TypeLine::of([CardType::Creature.into(), Subtype::Spirit.into()]);
    let face = Face { types, colors: Colors(Color::White.into()), pt: Some((0, 0)), ..Face::default() };
    let spirit =
        Effect::Create(TokenKind::Sized(Box::new(face), amount.clone(), amount.clone()), Amount::N(1), Vec::new());
    let choice = Effect::OneOf(vec![
        (Name::fixed("counters"), plus_ones(permanent.clone(), amount.clone())),
        (Name::fixed("Spirit"), spirit.clone()),
    ]);
    Effect::If(Condition::Matches(permanent.clone(), Filter::Present), Box::new(choice), Box::new(spirit))
        .only_if(amount.at_least(1))
}
