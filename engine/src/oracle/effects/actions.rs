//! The verbs of what a player does, and the outcomes that later text may speak of.

use super::clauses::duration;
use super::tree::sequence;
use super::{counters, keyword_actions, library, mana, moves, players, stack};
use crate::model::{
    Amount, Change, Chooser, Condition, Cost, Count, Destination, Duration, Effect, Entry, Filter, Ref, TokenKind, Var,
};
use crate::oracle::cursor::{Parser, Rule};
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{abilities, phrases};
use crate::vocabulary::{Name, Zone};

/// The base form of a verb.
pub(super) fn verb(word: &str) -> &str {
    match word {
        "scries" => "scry",
        "copies" => "copy",
        "searches" | "attaches" | "unattaches" | "amasses" | "switches" => &word[..word.len() - 2],
        "amass" => word,
        _ => word.strip_suffix('s').unwrap_or(word),
    }
}

pub(super) fn is_third_person(p: &Parser) -> bool {
    verb(p.peek()) != p.peek()
}

/// The ways to read what follows a verb.
pub(super) fn rules_of(verb: &str) -> Option<&'static [Rule<Effect>]> {
    Some(match verb {
        "add" => &[mana::add],
        "attach" => &[attach],
        "become" => &[players::become_designated],
        "change" => &[stack::change_target],
        "choose" => &[stack::choose_new_targets, players::choose],
        "copy" => &[stack::copy],
        "counter" => &[stack::counter],
        "create" => &[create],
        "destroy" => &[|p| on_objects(p, Effect::Destroy)],
        "discard" => &[players::discard],
        "distribute" => &[counters::distribute],
        "double" => &[mana::double, counters::double, |p| multiply_size(p, 2)],
        "triple" => &[|p| multiply_size(p, 3)],
        "face" => &[super::options::villainous_choice],
        "draw" => &[players::draw],
        "exchange" => &[exchange, players::exchange_life],
        "exile" => &[library::exile_until, moves::exile],
        "gain" => &[players::gain_life, gain_control],
        "get" => &[counters::get, players::extra_upkeeps, emblem],
        "look" => &[library::look],
        "lose" => &[players::lose_life],
        "unlock" => &[|p| p.after("a locked door of", one_room).map(Effect::Unlock)],
        "lock" => &[|p| p.after("or unlock a door of", one_room).map(Effect::LockOrUnlock)],
        "reselect" => &[reselect],
        "note" => &[|p| phrases::amount(p).map(Effect::Note)],
        "meld" => &[moves::meld],
        "separate" => &[library::separate],
        "mill" => &[players::mill],
        "move" => &[counters::relocate],
        "pay" => &[pay],
        "put" => &[library::put_piles, counters::put, moves::put],
        "regenerate" => &[|p| on_objects(p, Effect::Regenerate)],
        "remove" => &[counters::remove, |p| on_objects(p, Effect::RemoveFromCombat).filter(|_| p.eat("from combat"))],
        "return" => &[moves::put],
        "reveal" => &[library::reveal_until, library::reveal],
        "sacrifice" => &[sacrifice],
        "search" => &[library::search],
        "shuffle" => &[library::shuffle],
        "skip" => &[players::skip],
        "switch" => &[switch],
        "tap" => &[tap_or_untap, |p| on_objects(p, Effect::Tap)],
        "transform" | "convert" => &[transform],
        "turn" => &[turn],
        "unattach" => &[|p| on_objects(p, Effect::Unattach)],
        "untap" => &[|p| on_objects(p, Effect::Untap)],
        _ => return None,
    })
}

/// One verb with its objects, bound to a new outcome.
pub(super) fn action(p: &mut Parser) -> Option<Effect> {
    let rules = rules_of(verb(p.peek())).unwrap_or_default();
    let mentions = p.scope().mentions.len();
    let (start, position) = (p.mark(), p.position());
    let mut found = None;
    if !rules.is_empty() {
        p.advance();
        found = p.first(rules);
    }
    let effect = found.or_else(|| {
        p.reset(start);
        p.first(&[players::whole_phrase, keyword_actions::of_player])
    })?;
    if let Some(at) = p.scope().rounding_at.filter(|&at| at == p.position()) {
        (at..at + 3).for_each(|_| p.advance());
    }
    let repeated = phrases::repetitions(p);
    let first = p.scope().vars;
    if (position..p.position()).any(|at| phrases::has_x(p.token(at))) {
        p.scope_mut().first_with_x.get_or_insert(first);
    }
    let effect = bound(p, mentions, effect)?;
    if repeated.is_some() {
        p.pluralize(first);
    }
    Some(match repeated {
        Some(times) => Effect::Repeat(times, Box::new(effect)),
        None => effect,
    })
}

/// The participle that names an instruction's outcome, and the objects it acts on.
fn describe(effect: &Effect) -> (&'static str, Option<&Ref>) {
    match effect {
        Effect::Destroy(objects) => ("destroyed", Some(objects)),
        Effect::Sacrifice(objects) => ("sacrificed", Some(objects)),
        Effect::Discard(objects) => ("discarded", Some(objects)),
        Effect::Reveal(objects) => ("revealed", Some(objects)),
        Effect::Select(objects) => ("chosen", Some(objects)),
        Effect::Counter(objects, _) => ("countered", Some(objects)),
        Effect::Move(objects, Destination::Exile(_)) | Effect::ExileFor(objects, _) => ("exiled", Some(objects)),
        Effect::Move(objects, Destination::Hand) => ("to hand", Some(objects)),
        Effect::Move(objects, Destination::Graveyard) => ("to graveyard", Some(objects)),
        Effect::Move(objects, Destination::Battlefield(_)) => ("to battlefield", Some(objects)),
        Effect::Move(objects, _) => ("moved", Some(objects)),
        Effect::Tap(objects) => ("tapped", Some(objects)),
        Effect::Untap(objects) => ("untapped", Some(objects)),
        Effect::PutCounters(objects, ..) => ("given counters", Some(objects)),
        Effect::RemoveCounters(..) => ("removed", None),
        Effect::Create(..) => ("created", None),
        Effect::Draw(_) => ("drawn", None),
        Effect::Mill(_) => ("milled", None),
        Effect::GainLife(_) => ("gained", None),
        Effect::LoseLife(_) => ("lost", None),
        Effect::Search { .. } => ("searched", None),
        Effect::Copy { .. } | Effect::CopyCard(_) => ("copied", None),
        Effect::Sequence(steps)
            if matches!(steps[..], [Effect::Bind(..), _])
                && matches!(steps[1], Effect::RemoveCounters(..) | Effect::Draw(_)) =>
        {
            describe(&steps[1])
        }
        Effect::FlipCoin => ("flipped", None),
        Effect::Roll(_) => ("rolled", None),
        _ => ("", None),
    }
}

/// Binds an instruction, and turns what its text mentioned since `mentions` into references that stay true.
pub(super) fn bound(p: &mut Parser, mentions: usize, effect: Effect) -> Option<Effect> {
    let var = p.new_var()?;
    let (participle, objects) = describe(&effect);
    p.note_outcome(var, participle);
    if let Some(objects) = objects {
        note_objects(p, mentions, objects, var, participle);
    }
    let one = |amount: &Amount| *amount == Amount::N(1);
    let made = match &effect {
        Effect::Create(kind, amount, _) => Some(token_noun(p, kind, one(amount))),
        Effect::Draw(amount) if p.sees("and reveal[s] (it|them)") => {
            Some(Noun { plural: !one(amount), ..Noun::one(Class::Card) })
        }
        Effect::Mill(amount) => Some(Noun { plural: !one(amount), ..Noun::one(Class::Card) }),
        Effect::Search { count, .. } => Some(Noun { plural: phrases::is_several(count), ..Noun::one(Class::Card) }),

        _ => None,
    };
    if let Some(noun) = made {
        p.mention(Ref::Var(var), noun);
    }
    library::note_pool(p, &effect, var);
    let scope = p.scope_mut();
    scope.attempted = Some(var);
    // "Whenever you gain life, draw a card and put that many counters on ~" is still about the event.
    let sized = !participle.is_empty() && !matches!(participle, "chosen" | "searched" | "copied" | "flipped");
    let several = scope.mentions.last().is_some_and(|latest| latest.noun.plural) && objects.is_some();
    if sized && (has_size_of_its_own(&effect) || several && scope.that_much.is_none()) {
        scope.event_size |= scope.that_much.replace(Amount::Var(var)) == Some(Amount::Event);
    }
    let is_choice = matches!(effect, Effect::Select(_));
    if is_choice {
        p.use_var(var);
    }
    if matches!(&effect, Effect::Select(Ref::Chosen(choice)) if choice.chooser != Chooser::Random) {
        p.scope_mut().choices.push(var);
    }
    keep_objects(p, mentions, effect.bind(var))
}

/// Whether "that many" would have reason to speak of it: its size is neither a plain number nor an earlier "that many".
fn has_size_of_its_own(effect: &Effect) -> bool {
    let open = |amount: &Amount| !matches!(amount, Amount::N(_) | Amount::Event | Amount::Var(_));
    match (effect, describe(effect).1) {
        (
            Effect::PutCounters(_, _, amount) | Effect::RemoveCounters(_, _, amount) | Effect::Create(_, amount, _),
            _,
        ) => open(amount),
        (Effect::Draw(amount) | Effect::Mill(amount) | Effect::GainLife(amount) | Effect::LoseLife(amount), _) => {
            open(amount)
        }
        (_, Some(Ref::Chosen(choice))) => !matches!(&choice.count, Count::Exactly(amount) if !open(amount)),
        (_, Some(Ref::Top(_, amount))) => open(amount),
        (_, Some(objects)) => matches!(objects, Ref::All(_) | Ref::Matching(..) | Ref::TopUntil(_)),
        (_, None) => true,
    }
}

fn token_noun(p: &Parser, kind: &TokenKind, single: bool) -> Noun {
    let types = match kind {
        TokenKind::Described(face) | TokenKind::Sized(face, ..) => face.types,
        _ => Default::default(),
    };
    let several = matches!(kind, TokenKind::CopyOf(of, _) if p.scope().mentions.iter().any(|known| known.reference == *of && known.noun.plural));
    Noun { plural: !single || several, types, token: true, class: Class::Permanent }
}

/// What was chosen or moved is from now on the instruction's outcome.
fn note_objects(p: &mut Parser, mentions: usize, objects: &Ref, var: Var, participle: &str) {
    let Some(phrase) =
        p.scope().mentions.iter().skip(mentions).rev().find(|phrase| phrase.reference == *objects).cloned()
    else {
        return;
    };
    let stays = matches!(participle, "tapped" | "untapped" | "given counters");
    let replaced = match objects {
        Ref::Chosen(_) | Ref::TopUntil(_) | Ref::Top(..) | Ref::TopOfGraveyard(..) => true,
        _ if participle == "to battlefield" => true,
        // A permanent is still "that creature" if it survives.
        Ref::Matching(..) | Ref::All(_) if participle == "destroyed" => false,
        Ref::Matching(..) if participle == "sacrificed" => phrase.noun.plural,
        Ref::Union(parts) if parts.iter().any(|part| matches!(part, Ref::Chosen(_))) => true,
        Ref::All(_) | Ref::Union(_) | Ref::Matching(..) | Ref::ExiledWithThis => !stays,
        _ => false,
    };
    let class = match participle {
        "to battlefield" => Some(Class::Permanent),
        "exiled" | "to hand" | "to graveyard" => Some(Class::Card),
        _ => None,
    };
    let scope = p.scope_mut();
    // "That card" stays the card that it was before it became a permanent.
    if replaced && !matches!(objects, Ref::Target(_) | Ref::This | Ref::Event(_) | Ref::Var(_)) {
        scope
            .mentions
            .iter_mut()
            .skip(mentions)
            .filter(|known| known.reference == *objects)
            .for_each(|known| known.reference = Ref::Var(var));
    }
    // The thing acted on is what "it" means next, whatever else the clause named.
    if participle != "given counters" {
        let reference = if replaced { Ref::Var(var) } else { phrase.reference };
        p.mention(reference, Noun { class: class.unwrap_or(phrase.noun.class), ..phrase.noun });
    }
}

/// "Those creatures" are the ones that matched before the instruction, so they are selected ahead of it.
pub(super) fn keep_objects(p: &mut Parser, mentions: usize, effect: Effect) -> Option<Effect> {
    let mut parts = Vec::new();
    for index in mentions..p.scope().mentions.len() {
        let phrase = p.scope().mentions[index].clone();
        if matches!(phrase.reference, Ref::All(_) | Ref::Top(..)) && phrase.noun.class != Class::Player {
            let var = p.new_var()?;
            p.scope_mut().mentions[index].reference = Ref::Var(var);
            parts.push(Effect::Select(phrase.reference).bind(var));
        }
    }
    parts.push(effect);
    Some(sequence(parts))
}

/// Whether a noun phrase that was just read is an object, and not the subject of the next clause.
pub(super) fn ends_object(p: &Parser) -> bool {
    p.at_line_end()
        || p.sees(
            ".|,|to|into|onto|on|from|until|and|then|unless|if|instead|at|face|with|for|under|as|equal|this|without|in",
        )
}

/// The objects of a verb, which may be a list.
pub(super) fn objects(p: &mut Parser) -> Option<Phrase> {
    phrases::references(p, phrases::objects, ends_object)
}

fn on_objects(p: &mut Parser, effect: fn(Ref) -> Effect) -> Option<Effect> {
    objects(p).map(|objects| effect(objects.reference))
}

fn sacrifice(p: &mut Parser) -> Option<Effect> {
    phrases::references(p, |p| phrases::reference_in(p, Zone::Battlefield), ends_object)
        .map(|objects| Effect::Sacrifice(objects.reference))
}

fn tap_or_untap(p: &mut Parser) -> Option<Effect> {
    let objects = p.after("or untap", phrases::objects).filter(|objects| !objects.noun.plural)?.reference;
    Some(Effect::OneOf(vec![
        (Name::fixed("tap"), Effect::Tap(objects.clone())),
        (Name::fixed("untap"), Effect::Untap(objects)),
    ]))
}

fn transform(p: &mut Parser) -> Option<Effect> {
    // In "if there are cards exiled with ~, transform it", the cards can't be meant.
    let says = |phrase| (4..7).any(|back| p.position().checked_sub(back).is_some_and(|at| p.sees_at(at, phrase)));
    if says("with (~|this enchantment|this artifact|this creature), transform it") && p.eat("it") {
        return Some(Effect::Transform(Ref::This));
    }
    on_objects(p, Effect::Transform)
}

fn one_room(p: &mut Parser) -> Option<Ref> {
    objects(p).filter(|room| !room.noun.plural).map(|room| room.reference)
}

/// CR 508.7
fn reselect(p: &mut Parser) -> Option<Effect> {
    let stop = p.find_in_sentence("is attacking");
    let attacker = p.after("which player or permanent", |p| p.stopping_at(stop, phrases::objects))?;
    p.expect("is attacking").map(|()| Effect::Reselect(attacker.reference))
}

fn turn(p: &mut Parser) -> Option<Effect> {
    // Only permanents can be turned.
    let objects = objects(p).filter(|objects| objects.noun.class != Class::Card)?.reference;
    p.pick(&[("face up", Effect::TurnFaceUp(objects.clone())), ("face down", Effect::TurnFaceDown(objects))])
}

fn attach(p: &mut Parser) -> Option<Effect> {
    let attachment = objects(p)?;
    p.scope_mut().subject = Some(attachment.clone());
    let is_moved = p.sees("to another") && !p.sees("to another target");
    let mut host = p.after("to", phrases::reference).filter(|host| !host.noun.plural)?;
    if is_moved {
        // "Another" is another than the one that it is attached to.
        let Ref::Chosen(choice) = &mut host.reference else { return None };
        let Ref::All(filter) = &mut choice.from else { return None };
        let Filter::And(tests) = &mut **filter else { return None };
        tests.retain(|test| *test != Filter::THIS.negated());
        let is_host = Condition::Matches(attachment.reference.clone(), Filter::AttachedTo(Ref::Each));
        tests.push(Filter::Where(Box::new(is_host)).negated());
    }
    (attachment.reference != host.reference).then_some(Effect::Attach(attachment.reference, host.reference))
}

fn gain_control(p: &mut Parser) -> Option<Effect> {
    let objects = p.after("control of", objects)?;
    let duration = duration(p).unwrap_or(Duration::Forever);
    Some(Effect::Apply(objects.reference, vec![Change::Control(Ref::Actor)], duration))
}

fn exchange(p: &mut Parser) -> Option<Effect> {
    let one = |p: &mut Parser| phrases::objects(p).filter(|object| !object.noun.plural).map(|object| object.reference);
    p.expect("control of")?;
    if p.sees("two target") {
        return phrases::objects(p).map(|both| Effect::ExchangeControl(both.reference.clone(), both.reference));
    }
    Some(Effect::ExchangeControl(one(p)?, p.after("and", one)?))
}

/// "Target creature's power and toughness", "the power of each creature you control": whose, and which of the two.
fn sizes_of(p: &mut Parser) -> Option<(Ref, (bool, bool))> {
    let which = [("power and toughness", (true, true)), ("power", (true, false)), ("toughness", (false, true))];
    if p.eat("the") {
        let which = p.pick(&which)?;
        return Some((p.after("of", phrases::objects)?.reference, which));
    }
    let whose = if p.eat("its") {
        p.antecedent(|phrase| !phrase.noun.plural && phrase.noun.class != Class::Player)?
    } else {
        phrases::objects(p).filter(|_| p.eat("'s"))?
    };
    Some((whose.reference, p.pick(&which)?))
}

/// CR 701.10b, 701.11b
fn multiply_size(p: &mut Parser, factor: i32) -> Option<Effect> {
    let (objects, (power, toughness)) = sizes_of(p)?;
    let part = |named: bool, amount: Amount| if named { amount.times(factor - 1) } else { Amount::N(0) };
    let boost = Change::Boost(part(power, Amount::Power(Ref::Each)), part(toughness, Amount::Toughness(Ref::Each)));
    Some(Effect::Apply(objects, vec![boost], duration(p)?))
}

fn switch(p: &mut Parser) -> Option<Effect> {
    let (objects, _) = sizes_of(p).filter(|(_, which)| *which == (true, true))?;
    Some(Effect::Apply(objects, vec![Change::SwitchPowerToughness], duration(p)?))
}

/// CR 118.12a: "Pay {2}. If you don't, …" is a choice.
fn pay(p: &mut Parser) -> Option<Effect> {
    // CR 607.2g
    if p.line_has_before("as (~|this artifact|this creature|this enchantment) enters") && p.eat("any amount of life") {
        let paid = p.new_var()?;
        let paying = Effect::PayRepeatedly(vec![Cost::Life(Amount::N(1))]).bind(p.use_var(paid));
        return Some(Effect::Sequence(vec![paying, Effect::Note(Amount::Var(paid))]));
    }
    let cost = phrases::mana_cost(p).filter(|_| p.sees(". if you don't"))?;
    Some(Effect::MayPay(vec![Cost::Mana(cost)]))
}

fn emblem(p: &mut Parser) -> Option<Effect> {
    // An emblem does not know what its maker chose.
    p.after("an emblem with", abilities::granted_abilities)
        .filter(|_| !p.line_has_before("the chosen"))
        .map(Effect::Emblem)
}

fn create(p: &mut Parser) -> Option<Effect> {
    let one = |p: &mut Parser| {
        let (kind, amount, entries) = p.attempt(more_of_those).or_else(|| p.aside(abilities::token_phrase))?;
        p.scope_mut().token = Some((kind.clone(), entries.clone()));
        Some(Effect::Create(kind, phrases::scaled(p, amount), entries))
    };
    if p.find_in_sentence("or a").is_some()
        && let Some(options) = p.attempt(|p| p.list("or", one).filter(|options| options.len() > 1))
    {
        let named = |option| match option {
            Effect::Create(TokenKind::Predefined(name), ..) => Some((name, option)),
            _ => None,
        };
        return options.into_iter().map(named).collect::<Option<_>>().map(Effect::OneOf);
    }
    let mut tokens = p.list("and", one)?;
    if tokens.len() == 1 {
        return tokens.pop();
    }
    p.mention(Ref::Union(Vec::new()), Noun { token: true, ..Noun::many(Class::Permanent) });
    Some(Effect::Together(tokens))
}

/// "Five of those tokens".
fn more_of_those(p: &mut Parser) -> Option<(TokenKind, Amount, Vec<Entry>)> {
    let amount = phrases::quantity(p).filter(|_| p.eat("of those tokens"))?;
    let (kind, entries) = p.scope().token.clone()?;
    Some((kind, amount, entries))
}
