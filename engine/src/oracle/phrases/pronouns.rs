//! Noun phrases that point at something known: "~", "it", "that player", "the exiled card", "your graveyard".

use itertools::Itertools;

use super::nouns::nominal;
use super::references::{self, Want};
use super::words::type_part;
use crate::model::{Condition, Filter, Ref, Role};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::{CardType, TypePart, Zone};
use crate::{CostVerb, Designation};

/// "~", "this creature", "this Aura", "this spell", "this card".
pub(in crate::oracle) fn this(p: &mut Parser) -> Option<Phrase> {
    let own = Noun::one(if p.scope().is_spell { Class::Spell } else { Class::Permanent });
    if p.eat("~") {
        return Some(Phrase { reference: if p.scope().is_granted { Ref::Grantor } else { Ref::This }, noun: own });
    }
    let noun = p.after("this", |p| {
        let classes = [("permanent|token|emblem", Class::Permanent), ("spell", Class::Spell), ("card", Class::Card)];
        p.pick(&classes).map(Noun::one).or_else(|| type_part(p).map(|part| own.of(part)))
    })?;
    Some(Phrase { reference: Ref::This, noun })
}

/// A phrase that needs neither a choice nor a target.
pub(super) fn fixed(p: &mut Parser) -> Option<Phrase> {
    known(p, Want::Any)
}

pub(super) fn known(p: &mut Parser, want: Want) -> Option<Phrase> {
    let player = |reference| Some(Phrase { reference, noun: Noun::one(Class::Player) });
    match p.peek() {
        "~" | "this" => this(p),
        "you" => p.word(|_| player(Ref::You)),
        "it" => it(p),
        // Only a named character is a he or a she.
        "he" | "she" | "him" | "her" if !p.sees("he or she|him or her") => {
            let arrived =
                p.scope().mentions.last().is_some_and(|latest| {
                    matches!(latest.reference, Ref::Var(_)) && latest.noun.class == Class::Permanent
                });
            if arrived || p.scope().is_spell || p.scope().is_granted {
                it(p)
            } else {
                p.word(|_| Some(Phrase { reference: Ref::This, noun: Noun::one(Class::Permanent) }))
            }
        }
        "itself" | "himself" | "herself" => p.scope().subject.clone().inspect(|_| p.advance()),
        "he" | "him" => p.after("he or she|him or her", that_player),
        "them"
            if want == Want::Objects
                && p.line_has_before("if there are cards")
                && !p.scope().mentions.iter().any(|it| it.noun.plural) =>
        {
            let counted = p.scope().counted.clone()?;
            p.word(|_| Some(counted))
        }
        "they" | "them" => p.after("they|them", |p| {
            p.antecedent(|phrase| match phrase.noun.class {
                Class::Player => want != Want::Objects && phrase.reference != Ref::You,
                _ => want != Want::Players && phrase.noun.plural,
            })
        }),
        "enchanted" | "equipped" | "fortified" => p.attempt(attached),
        "defending" => p.after("defending player", |_| player(Ref::DefendingPlayer)),
        "attacking" => p.after("attacking player", |_| player(Ref::ActivePlayer)),
        "your" => p.attempt(|p| {
            if p.eat("your opponents") {
                return Some(Phrase { reference: Ref::opponents(), noun: Noun::many(Class::Player) });
            }
            p.expect("your commander[s]")?;
            let plural = p.token(p.position() - 1).ends_with('s');
            Some(Phrase {
                reference: Ref::all(Filter::Commander.and(Filter::OwnedBy(Ref::You))),
                noun: Noun { plural, ..Noun::one(Class::Object) },
            })
        }),
        "that" | "those" => {
            p.after("that|those", |p| if p.sees("exiled|revealed") { participial(p) } else { demonstrative(p) })
        }
        "the" => p.after("the", definite),
        _ => None,
    }
}

fn it(p: &mut Parser) -> Option<Phrase> {
    p.attempt(|p| {
        p.advance();
        let subject = subject_to_skip(p, p.position() - 1);
        // Only a permanent gets a bonus.
        let is_boosted = p.sees("gets");
        p.antecedent(|phrase| {
            is_one_object(phrase)
                && subject.as_ref() != Some(&phrase.reference)
                && !(is_boosted && phrase.noun.class == Class::Card)
        })
    })
}

/// The object of "~ deals 1 damage to it" or "it becomes a copy of that creature", which starts here, is not the subject.
fn subject_to_skip(p: &Parser, start: usize) -> Option<Ref> {
    let is_object = p.sees_at(start.wrapping_sub(1), "to|fight[s]|block[s]")
        && !p.sees_at(start.wrapping_sub(2), "attached to|equal to")
        || p.sees_at(start.wrapping_sub(2), "(copy|copies) of");
    p.scope().subject.as_ref().filter(|_| is_object && !p.sees("'s")).map(|subject| subject.reference.clone())
}

pub(super) fn is_one_object(phrase: &Phrase) -> bool {
    !phrase.noun.plural && phrase.noun.class != Class::Player
}

pub(super) fn that_player(p: &mut Parser) -> Option<Phrase> {
    let is_player =
        |phrase: &Phrase| phrase.noun.class == Class::Player && !phrase.noun.plural && phrase.reference != Ref::You;
    if p.scope().mentions.iter().any(is_player) {
        return p.antecedent(is_player);
    }
    if p.line_has_before("during (an|each) opponent's turn,|creatures an opponent controls attack") {
        return Some(Phrase { reference: Ref::ActivePlayer, noun: Noun::one(Class::Player) });
    }
    // "Target creature an opponent controls … that player".
    let object = p.antecedent(|phrase| {
        is_one_object(phrase) && matches!(phrase.reference, Ref::Target(_) | Ref::Event(Role::Subject | Role::Other))
    })?;
    // What was a permanent when it was first named had a controller then, wherever it has gone since.
    let first = p.scope().mentions.iter().find(|phrase| phrase.reference == object.reference)?;
    let reference = match if p.line_has_before("its owner") { object.noun.class } else { first.noun.class } {
        Class::ObjectOrPlayer => return None,
        Class::Card => Ref::OwnerOf(Box::new(object.reference)),
        _ => object.reference.controller(),
    };
    Some(Phrase { reference, noun: Noun::one(Class::Player) })
}

fn attached(p: &mut Parser) -> Option<Phrase> {
    p.advance();
    let classes = [("player|opponent", Class::Player), ("permanent", Class::Permanent)];
    let noun = p.pick(&classes).map(Noun::one).or_else(|| {
        let word = p.peek();
        type_part(p)
            .filter(|part| word.eq_ignore_ascii_case(part.word()))
            .map(|part| Noun::one(Class::Permanent).of(part))
    })?;
    Some(Phrase { reference: Ref::Attached, noun })
}

/// The noun of a demonstrative, which only has to agree with its antecedent.
fn bare_noun(p: &mut Parser) -> Option<Noun> {
    let either = [
        ("(permanent|creature) or player|player or (planeswalker|permanent|battle)", Class::ObjectOrPlayer),
        ("spell or ability", Class::Object),
    ];
    if let Some(class) = p.pick(&either) {
        return Some(Noun::one(class));
    }
    let mut noun = Noun::one(Class::Permanent);
    let start = p.position();
    while let Some(part) = p.attempt(|p| type_part(p).filter(|_| !p.sees("type"))) {
        noun = noun.of(part);
        noun.plural = !p.token(p.position() - 1).eq_ignore_ascii_case(part.word());
        if noun.plural
            || !p.sees("creature[s]|token[s]|card[s]|spell[s]") && p.after("or", |p| p.lookahead(type_part)).is_none()
        {
            return Some(noun);
        }
    }
    let heads = [
        ("permanent[s]|token[s]", Class::Permanent),
        ("card[s]", Class::Card),
        ("spell[s]|copy|copies", Class::Spell),
        ("ability|abilities", Class::Ability),
        ("source[s]", Class::Object),
        ("player[s]|opponent[s]", Class::Player),
    ];
    noun.token = p.sees("token[s]");
    noun.class = p.pick(&heads)?;
    noun.plural = p.token(p.position() - 1).ends_with('s');
    (p.position() > start).then_some(noun)
}

/// How well an antecedent agrees with a noun: by its very words, or only by its kind.
fn agrees(said: Noun, phrase: &Phrase) -> (bool, bool) {
    let known = phrase.noun;
    if said.plural != known.plural || matches!(phrase.reference, Ref::You) {
        return (false, false);
    }
    let is_object = known.class != Class::Player;
    let untyped = known.types.card_types.is_empty() && known.types.subtypes.is_empty();
    let implied = |card_type: CardType| {
        known.types.has(card_type)
            || known.types.subtypes.iter().any(|subtype| subtype.card_types().contains(card_type))
    };
    let types = (said.types.card_types.is_empty() || said.types.card_types.iter().any(implied))
        && (said.types.subtypes.is_empty() || !said.types.subtypes.is_disjoint(known.types.subtypes));
    // A card that was found and put onto the battlefield is of whatever type it is now called.
    let arrived = untyped && known.class == Class::Permanent && !known.token && matches!(phrase.reference, Ref::Var(_));
    // The instructions may have made a creature of it.
    let animated = said.types.has(CardType::Creature) && !matches!(phrase.reference, Ref::Event(_));
    let (exact, loose) = match said.class {
        Class::Player => (!is_object, false),
        Class::ObjectOrPlayer => (known.class == Class::ObjectOrPlayer, true),
        Class::Object => (known.class == Class::Object, is_object),
        _ if said.token => (known.token, known.class == Class::Permanent && matches!(phrase.reference, Ref::Event(_))),
        Class::Permanent => (
            types && matches!(known.class, Class::Permanent | Class::Card | Class::ObjectOrPlayer) || arrived,
            is_object && (types || untyped || !said.types.subtypes.is_empty() || animated),
        ),
        Class::Card => (known.class == Class::Card && types, is_object && !known.token),
        Class::Spell => {
            (known.class == Class::Spell, matches!(known.class, Class::Card | Class::Object | Class::Ability))
        }
        Class::Ability => (known.class == Class::Ability, known.class == Class::Object),
    };
    (exact && phrase.reference != Ref::This, loose && (phrase.reference != Ref::This || said.class == Class::Card))
}

fn demonstrative(p: &mut Parser) -> Option<Phrase> {
    if p.eat("attacking player") {
        return that_player(p);
    }
    let copy = p.sees("copy|copies");
    let start = p.position() - 1;
    let mut said = bare_noun(p)?;
    if said.class == Class::Player && !said.plural {
        return that_player(p);
    }
    if copy {
        return Some(Phrase { reference: Ref::Var(p.outcome("copied")?), noun: said });
    }
    said.plural |= p.sees_at(p.position().saturating_sub(2), "those");
    if !p.scope().mentions.iter().any(|phrase| phrase.noun.plural)
        && let Some(counted) = p.scope().counted.clone()
    {
        return agrees(said, &counted).0.then_some(counted);
    }
    let subject = subject_to_skip(p, start);
    let agrees = |said, phrase: &Phrase| {
        if subject.as_ref() == Some(&phrase.reference) { (false, false) } else { agrees(said, phrase) }
    };
    let exact = p.scope().mentions.iter().any(|phrase| agrees(said, phrase).0);
    let found = p.antecedent(|phrase| if exact { agrees(said, phrase).0 } else { agrees(said, phrase).1 })?;
    // "If that creature would die" after "any target" says nothing of a player or planeswalker.
    if found.noun.class == Class::ObjectOrPlayer && said.class == Class::Permanent {
        let kinds = said.types.card_types.iter().map(|kind| Filter::Type(TypePart::Card(kind))).collect::<Vec<_>>();
        let test = if kinds.is_empty() { Filter::In(Zone::Battlefield) } else { super::nouns::any_of(kinds) };
        return Some(Phrase { reference: Ref::Matching(Box::new(found.reference), Box::new(test)), noun: said });
    }
    Some(found)
}

fn definite(p: &mut Parser) -> Option<Phrase> {
    let players = [
        ("chosen (player|opponent)", Ref::ChosenPlayer),
        ("defending player", Ref::DefendingPlayer),
        ("(active|attacking) player", Ref::ActivePlayer),
        ("monarch", Ref::all(Filter::Designated(Designation::Monarch))),
    ];
    if p.sees("chosen")
        && let Some(selected) = p.attempt(participial)
    {
        return Some(selected);
    }
    if let Some(reference) = p.pick(&players) {
        return Some(Phrase { reference, noun: Noun::one(Class::Player) });
    }
    if p.sees("rest|other[s]") {
        return rest(p);
    }
    let by_outcome = |p: &mut Parser| {
        let nominal = nominal(p).filter(|nominal| nominal.among.is_some())?;
        Some(Phrase { reference: nominal.all()?, noun: nominal.noun })
    };
    let role = |p: &mut Parser| {
        let relation =
            p.pick::<fn(Box<Ref>) -> Ref>(&[("controller of", Ref::ControllerOf), ("owner of", Ref::OwnerOf)])?;
        let object = references::objects(p).filter(|object| !matches!(object.reference, Ref::Chosen(_)))?;
        Some(Phrase { reference: relation(Box::new(object.reference)), noun: Noun::one(Class::Player) })
    };
    p.first(&[by_outcome, participial, role, attacked, described_target, demonstrative])
}

/// "The player or planeswalker it's attacking".
fn attacked(p: &mut Parser) -> Option<Phrase> {
    p.expect("player or planeswalker")?;
    let attacker =
        if p.eat("it's") { p.antecedent(is_one_object) } else { references::objects(p).filter(|_| p.eat("is")) }?;
    p.expect("attacking")?;
    let is_attacked = Filter::Where(Box::new(Condition::Matches(attacker.reference, Filter::Attacking(Ref::Each))));
    let candidates = Filter::Or(vec![Filter::Player, Filter::permanent(CardType::Planeswalker)]);
    Some(Phrase { reference: Ref::all(candidates.and(is_attacked)), noun: Noun::one(Class::ObjectOrPlayer) })
}

/// "The creature you control": the one target that was described in just those words.
fn described_target(p: &mut Parser) -> Option<Phrase> {
    let start = p.position();
    let said = nominal(p).filter(|_| p.position() > start + 1)?;
    let test = said.test();
    let index = p.scope().targets.iter().positions(|target| target.filter == test).exactly_one().ok()?;
    Some(Phrase { reference: Ref::Target(u8::try_from(p.scope().outer_targets + index).ok()?), noun: said.noun })
}

/// "The sacrificed creature", "the exiled cards".
fn participial(p: &mut Parser) -> Option<Phrase> {
    p.sees("sacrificed|discarded|revealed|tapped|returned|exiled|chosen|milled|destroyed|amassed|blighted|discovered")
        .then_some(())?;
    let verb = p.word(Some)?;
    let noun = bare_noun(p)?;
    if verb == "revealed" && !noun.plural && p.scope().pool.is_some() {
        return p.antecedent(|phrase| !phrase.noun.plural && phrase.noun.class == Class::Card);
    }
    if p.has_outcome(verb) {
        return Some(Phrase { reference: Ref::Var(p.outcome(verb)?), noun });
    }
    // CR 607.1a, 607.1d: quoted text is linked to an ability of the object that it is printed on.
    let quotation = (0..p.position()).find(|&at| p.token(at) == "“").filter(|_| p.scope().is_granted);
    if let Some(start) = quotation.filter(|_| verb == "exiled")
        && !(start..p.position()).any(|at| p.token(at) == "exile")
    {
        let reference = match p.line_has_before("exile") {
            true => Some(Ref::ExiledForThis).filter(|_| !noun.plural && p.line_has_before("create")),
            false => Some(Ref::ExiledByGrantor).filter(|_| (0..start).any(|at| p.token(at) == "exile")),
        };
        return Some(Phrase { reference: reference?, noun });
    }
    // CR 607.2a links abilities that are printed on one object.
    let linked = (verb == "exiled" && !p.is_in_quotation()).then_some(Ref::ExiledWithThis);
    Some(Phrase { reference: paid(p, verb).or(linked)?, noun })
}

/// What the cost of this spell or activated ability used in that way.
pub(super) fn paid(p: &Parser, participle: &str) -> Option<Ref> {
    let (verb, word) = match participle {
        "sacrificed" => (CostVerb::Sacrifice, "sacrifice"),
        "discarded" => (CostVerb::Discard, "discard"),
        "revealed" => (CostVerb::Reveal, "reveal"),
        "tapped" => (CostVerb::Tap, "tap"),
        "returned" => (CostVerb::Return, "return"),
        "exiled" => (CostVerb::Exile, "exile"),
        _ => return None,
    };
    let in_cost = if p.scope().is_spell {
        (0..p.position()).any(|at| p.token(at) == word)
    } else {
        p.line_has_before(":") && p.line_has_before(word)
    };
    in_cost.then_some(Ref::Paid(verb))
}

/// The cards of the pool that are neither taken nor gone.
pub(super) fn remaining(p: &mut Parser) -> Option<Ref> {
    let pool = p.scope().pool.clone()?;
    let untaken =
        pool.taken.iter().map(|&var| Filter::Is(Ref::Var(p.use_var(var))).negated()).fold(Filter::Present, Filter::and);
    Some(Ref::Matching(Box::new(Ref::Var(p.use_var(pool.cards))), Box::new(untaken)))
}

fn rest(p: &mut Parser) -> Option<Phrase> {
    let plural = p.pick(&[
        ("rest [of (the|those) [revealed|exiled] cards]|others|other [revealed] cards [revealed this way]", true),
        ("other", false),
    ])?;
    (!p.sees("creature|player")).then_some(())?;
    if let Some((all, chosen)) = p.scope().unchosen.clone().filter(|_| plural && p.scope().pool.is_none()) {
        let others = Filter::Is(Ref::Var(p.use_var(chosen))).negated();
        return Some(Phrase {
            reference: Ref::Matching(Box::new(all), Box::new(others)),
            noun: Noun::many(Class::Permanent),
        });
    }
    Some(Phrase { reference: remaining(p)?, noun: Noun { plural, ..Noun::one(Class::Card) } })
}

/// "Them" or "those cards", as what is left to choose from.
pub(in crate::oracle) fn pool(p: &mut Parser) -> Option<Ref> {
    p.after(
        "them|those [revealed|exiled] cards|the (revealed|milled) cards|the cards (revealed|milled) this way",
        remaining,
    )
}

/// "From it", after a hand was revealed.
pub(super) fn revealed_hand(p: &mut Parser) -> Option<Filter> {
    p.expect("it")?;
    let var = p.outcome("shown hand")?;
    Some(Filter::In(Zone::Hand).and(Filter::Is(Ref::Var(var))))
}

/// Whose: "your", "their", "an opponent's", "its owner's". Indefinite ones are `Ref::All`.
pub(in crate::oracle) fn possessive(p: &mut Parser) -> Option<Ref> {
    let anyone = [
        ("(an opponent|your opponents|each opponent|one of your opponents)'s", Ref::opponents()),
        ("(a player|each player|all players|any player)'s", Ref::all(Filter::Player)),
        ("your", Ref::You),
    ];
    let named = |p: &mut Parser| {
        let player = references::player(p).filter(|phrase| !matches!(phrase.reference, Ref::Chosen(_)))?;
        p.expect("'s").map(|()| player.reference)
    };
    p.pick(&anyone).or_else(|| p.attempt(named)).or_else(|| Some(p.after("their|his or her", that_player)?.reference))
}

pub(super) fn zone_name(p: &mut Parser) -> Option<Zone> {
    p.pick(&[("graveyard[s]", Zone::Graveyard), ("hand[s]", Zone::Hand), ("library|libraries", Zone::Library)])
}

/// "Your graveyard", "a graveyard", "exile": the zone, and a test of the owner.
pub(in crate::oracle) fn zone(p: &mut Parser) -> Option<(Zone, Filter)> {
    let shared = [
        ("the battlefield", Zone::Battlefield),
        ("exile", Zone::Exile),
        ("the command zone", Zone::Command),
        ("the stack", Zone::Stack),
        ("outside the game", Zone::Outside),
    ];
    // Only targets are held to one graveyard.
    let follows_target = (3..6).any(|back| p.position().checked_sub(back).is_some_and(|at| p.token(at) == "target"));
    if follows_target && p.sees_at(p.position() - 2, "cards from") && p.eat("a single graveyard") {
        return Some((Zone::Graveyard, Filter::Any));
    }
    let anyone = |p: &mut Parser| {
        p.eat("a|all|any|each|(its owner|their owners|their owner)'s");
        zone_name(p).filter(|_| {
            p.token(p.position() - 1).ends_with('s') || p.sees_at(p.position().saturating_sub(2), "a|any|each|'s")
        })
    };
    p.pick(&shared).or_else(|| p.attempt(anyone)).map(|zone| (zone, Filter::Any)).or_else(|| {
        p.attempt(|p| {
            let owner = possessive(p)?;
            let anyone = owner == Ref::all(Filter::Player);
            Some((zone_name(p)?, if anyone { Filter::Any } else { Filter::OwnedBy(owner) }))
        })
    })
}

/// "Your" or "their" before these words, where it can only mean the player who carries out the instruction.
pub(in crate::oracle) fn own(p: &mut Parser, words: &str) -> Option<()> {
    p.after(if p.scope().another_acts { "their|his or her" } else { "your|their|his or her" }, |p| p.expect(words))
}
