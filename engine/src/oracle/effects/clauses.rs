//! Clauses: who does something, what they may do, and how clauses join within a sentence.

use super::options::{alternatives, predicate};
use super::tree::{leaves, sequence};
use super::{actions, damage, delayed, keyword_actions, sentences};
use crate::card::contains;
use crate::model::{Amount, Change, Condition, Cost, Count, Duration, Effect, Filter, Grouping, Ref, RuleChange, Var};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{abilities, phrases};

pub(super) const MOST_CLAUSES: usize = 12;

/// The subject of a clause, which the next may leave unsaid.
#[derive(Clone)]
enum Subject {
    Players(Phrase),
    Objects(Phrase),
}

/// The clauses of a sentence.
pub(super) fn series(p: &mut Parser) -> Option<Effect> {
    p.attempt(|p| {
        let start = p.scope().mentions.len();
        let effect = p.first(&[super::mana::each_color, for_each, lasting, joined])?;
        p.forget(start, |found| *found == Ref::Actor);
        p.scope_mut().subject = None;
        Some(effect)
    })
}

/// "Until end of turn, …".
fn lasting(p: &mut Parser) -> Option<Effect> {
    p.scope().duration.is_none().then_some(())?;
    let duration = phrases::duration(p).filter(|_| p.eat(","))?;
    p.scope_mut().duration = Some((duration, false));
    let effect = p.first(&[delayed::leading, for_each, joined])?;
    let (_, taken) = p.scope_mut().duration.take()?;
    taken.then_some(effect)
}

/// The duration that is next, or else the one that opened the sentence.
pub(super) fn duration(p: &mut Parser) -> Option<Duration> {
    phrases::duration(p).or_else(|| opening_duration(p))
}

pub(super) fn opening_duration(p: &mut Parser) -> Option<Duration> {
    p.scope().duration.as_ref()?;
    let (duration, taken) = p.scope_mut().duration.as_mut()?;
    *taken = true;
    Some(duration.clone())
}

/// "For each opponent, destroy up to one target artifact that player controls": one instruction for all the targets.
fn target_of_each(p: &mut Parser) -> Option<Effect> {
    let players =
        p.pick(&[("for each opponent,", Ref::opponents()), ("for each player,", Ref::all(Filter::Player))])?;
    let scope = p.scope();
    let (start, vars, targets, resolved) =
        (scope.mentions.len(), scope.vars, scope.targets.len(), scope.resolved.len());
    let aimed = Ref::Target(u8::try_from(scope.outer_targets + targets).ok()?);
    p.mention(players.clone(), Noun::one(Class::Player));
    let effect = joined(p)?;
    let acts_on_each = match if let Effect::Bind(_, inner) = &effect { &**inner } else { &effect } {
        Effect::Destroy(what) | Effect::Tap(what) | Effect::Select(what) | Effect::ExileFor(what, _) => *what == aimed,
        Effect::PutCounters(what, _, Amount::N(_)) | Effect::Damage(Ref::This, what, Amount::N(_)) => *what == aimed,
        Effect::Move(what, to) => *what == aimed && !contains(to, &aimed),
        Effect::Apply(what, changes, until) => *what == aimed && !contains(&(changes, until), &aimed),
        _ => false,
    };
    let scope = p.scope_mut();
    let [target] = &mut scope.targets[targets..] else { return None };
    let is_theirs = contains(&target.filter, &players)
        && scope.resolved[resolved..].iter().filter(|it| **it == players).count() == 1;
    (acts_on_each && is_theirs && target.count == Count::UpTo(Amount::N(1))).then_some(())?;
    (target.count, target.grouping) = (Count::UpTo(Amount::Count(players.clone())), Some(Grouping::OnePerPlayer));
    scope.mentions.iter_mut().filter(|it| it.reference == aimed).for_each(|it| it.noun.plural = true);
    p.forget(start, |found| *found == players);
    p.pluralize(vars);
    Some(effect)
}

/// "For each creature you control, …".
fn for_each(p: &mut Parser) -> Option<Effect> {
    p.sees("for each").then_some(())?;
    if let Some(effect) = p.find_in_sentence("up to one [other] target").and_then(|_| p.attempt(target_of_each)) {
        return Some(effect);
    }
    let (start, vars) = (p.scope().mentions.len(), p.scope().vars);
    let members = p.after("for", |p| phrases::reference(p).filter(|_| p.eat(",")));
    // What has left the battlefield can't be changed, so a pronoun that is changed means something else.
    let are_gone = members.as_ref().is_some_and(
        |it| matches!(&it.reference, Ref::Matching(of, _) if matches!(**of, Ref::Paid(crate::CostVerb::Sacrifice))),
    );
    if are_gone && p.find_in_sentence("gets|gains").is_some() {
        p.scope_mut().mentions.truncate(start);
    }
    let times = if members.is_none() { Some(phrases::for_each(p).filter(|_| p.eat(","))?) } else { None };
    let (targets, resolved) = (p.scope().targets.len(), p.scope().resolved.len());
    let mut effect = joined(p).filter(|_| p.scope().targets.len() == targets)?;
    let is_member_read = p.scope().resolved[resolved..].contains(&Ref::Each);
    p.forget(start, |found| *found == Ref::Each);
    p.pluralize(vars);
    p.scope_mut().unchosen = None;
    let times = match members {
        Some(members) if is_member_read => return Some(Effect::ForEach(members.reference, Box::new(effect))),
        Some(members) => Amount::Count(members.reference),
        None => times?,
    };
    if let Effect::Bind(_, inner) = &mut effect
        && let Effect::Create(_, amount @ Amount::N(1), _) = &mut **inner
    {
        *amount = times;
        return Some(effect);
    }
    let asks = leaves(&mut effect).iter().any(|leaf| matches!(leaf, Effect::Counter(..)));
    (!asks).then(|| Effect::Repeat(times, Box::new(effect)))
}

/// Groups joined by "then".
pub(super) fn joined(p: &mut Parser) -> Option<Effect> {
    let mut subject = None;
    let mut parts = vec![group(p, &mut subject)?];
    while parts.len() < MOST_CLAUSES
        && let Some(next) = p.after(", [and] then|then", |p| group(p, &mut subject))
    {
        parts.push(next);
    }
    Some(sequence(parts))
}

/// Clauses joined by "and", with what qualifies them all: a time, "if" or "unless".
fn group(p: &mut Parser, subject: &mut Option<Subject>) -> Option<Effect> {
    p.attempt(|p| {
        let kept = if p.find_in_sentence(delayed::TIME).is_some() { delayed::keep_event(p)? } else { Vec::new() };
        let (vars, mut last) = (p.scope().vars, subject.clone());
        let mut parts = vec![clause(p, &mut last)?];
        phrases::x_definition(p);
        while parts.len() < MOST_CLAUSES
            && let Some(next) = p.after(", and|and|,", |p| clause(p, &mut last))
        {
            parts.push(next);
            phrases::x_definition(p);
        }
        let single = parts.len() == 1;
        share_duration(&mut parts);
        let mut effect = sequence(parts);
        if p.sees(delayed::TIME) {
            effect = delayed::trailing(p, effect).filter(|_| single)?;
        } else if p.sees("if|unless") {
            single.then_some(())?;
            effect = qualified(p, effect, vars)?;
        }
        phrases::x_definition(p);
        *subject = last;
        Some(sequence(kept.into_iter().chain([effect]).collect()))
    })
}

/// In "A gets +1/+1 and B gets -1/-1 until end of turn", the duration is that of both.
fn share_duration(parts: &mut [Effect]) {
    let mut later = Duration::Forever;
    for leaf in parts.iter_mut().flat_map(leaves).rev() {
        match leaf {
            Effect::Apply(_, _, duration) | Effect::BecomeCopy(_, _, _, duration) if *duration == Duration::Forever => {
                *duration = later.clone();
            }
            Effect::Apply(_, _, Duration::NextUntapStep | Duration::YourNextUntapStep) => {}
            Effect::Apply(_, _, duration) => later = duration.clone(),
            // It doesn't reach back past an instruction of another kind.
            _ => later = Duration::Forever,
        }
    }
}

/// "… if it's tapped", "… unless its controller pays {2}". `vars` is the first outcome of the qualified effect.
pub(super) fn qualified(p: &mut Parser, effect: Effect, vars: u8) -> Option<Effect> {
    let unless = p.pick(&[("unless", true), ("if", false)])?;
    // The condition comes first, so it can't speak of what the effect makes.
    let mentions = p.scope().mentions.clone();
    p.scope_mut().mentions.retain(|phrase| !matches!(phrase.reference, Ref::Var(var) if var.0 >= vars));
    let (used, resolved, kept) = (p.scope().used.len(), p.scope().resolved.len(), p.scope().mentions.len());
    let payment = if unless { p.attempt(payment) } else { None };
    let (first, condition) = match payment {
        Some((payer, offer, var)) => (Some((payer, offer)), Condition::Done(var)),
        None => (None, sentences::test(p)?),
    };
    let own = |var: &Var| var.0 >= vars && condition != Condition::Done(*var);
    (!p.scope().used[used..].iter().any(own)).then_some(())?;
    let per_player = p.scope().resolved[resolved..].contains(&Ref::Actor);
    let is_offer = matches!(&effect, Effect::Bind(_, offer) if matches!(**offer, Effect::MayPay(_)));
    let is_host = |phrase: &Phrase| is_offer && phrase.reference == Ref::Attached;
    let scope = p.scope_mut();
    let added = scope.mentions.split_off(kept.min(scope.mentions.len()));
    scope.mentions = mentions
        .into_iter()
        .chain(added.into_iter().filter(|phrase| phrase.noun.class == Class::Player || is_host(phrase)))
        .collect();

    let condition = if unless { condition.negated() } else { condition };
    let guard = |effect: Effect| {
        let offer = first.map(|(payer, offer)| if payer == Ref::Actor { offer } else { done_by(offer, payer) });
        sequence(offer.into_iter().chain([effect.only_if(condition)]).collect())
    };
    match effect {
        Effect::By(players, inner) if per_player => Some(guard(*inner).by(players)),
        _ if per_player => None,
        effect => Some(guard(effect)),
    }
}

fn payment(p: &mut Parser) -> Option<(Ref, Effect, Var)> {
    let payer = anyone(p).or_else(|| {
        phrases::player(p).filter(|payer| !payer.noun.plural && !matches!(payer.reference, Ref::Chosen(_)))
    })?;
    let costs = p.aside(abilities::costs)?;
    let costs = match phrases::for_each(p) {
        Some(times) => vec![Cost::Times(times, costs)],
        None => costs,
    };
    let var = p.new_var()?;
    let scope = p.scope_mut();
    (scope.attempted, scope.offered) = (Some(var), Some(var));
    Some((payer.reference, Effect::MayPay(costs).bind(p.use_var(var)), var))
}

fn done_by(effect: Effect, players: Ref) -> Effect {
    if players == Ref::You { effect } else { effect.by(players) }
}

/// A clause. If a pronoun in it stands for the member of an "each", it is read again as one instruction for each member.
fn clause(p: &mut Parser, subject: &mut Option<Subject>) -> Option<Effect> {
    p.attempt(|p| {
        let scope = p.scope_mut();
        scope.clause_start = Some(scope.vars);
        let known = scope.each_meant.len();
        let (start, mentions, resolved) = (p.mark(), p.scope().mentions.len(), p.scope().resolved.len());

        let mut next = subject.clone();
        let mut effect = plain_clause(p, &mut next)?;
        let new = p.scope().mentions.get(mentions..).unwrap_or_default();
        let meant = &p.scope().each_meant[known..];
        let all = meant
            .first()
            .or(p.scope().each_of.last().map(|(_, all)| all))
            .cloned()
            .filter(|_| new.windows(2).any(|pair| pair[1].reference == Ref::Each && pair[0].noun.plural));
        let outer = p.scope().mentions.iter().take(mentions).any(|phrase| phrase.reference == Ref::Each);
        if let Some(all) = all {
            if p.scope().resolved[resolved..].contains(&Ref::Each) {
                (!outer && meant.iter().all(|other| *other == all)).then_some(())?;
                let targets = p.scope().targets.clone();
                p.reset(start);
                p.scope_mut().distributing = Some(all.clone());
                next.clone_from(subject);
                let each = plain_clause(p, &mut next)
                    .filter(|_| p.scope().distributing.is_none() && p.scope().targets == targets)?;
                (effect, next) = (Effect::ForEach(all, Box::new(each)), None);
                p.forget(mentions, |found| *found == Ref::Each);
                p.pluralize(p.scope().clause_start?);
            } else {
                let scope = p.scope_mut();
                let new = scope.mentions.split_off(mentions);
                scope.mentions.extend(new.into_iter().filter(|phrase| phrase.reference != Ref::Each));
            }
        }
        *subject = next;
        let pick = p.scope_mut().pick.take();
        Some(sequence(pick.map(Effect::Choose).into_iter().chain([effect]).collect()))
    })
}

fn plain_clause(p: &mut Parser, subject: &mut Option<Subject>) -> Option<Effect> {
    let carried = match subject.clone() {
        Some(Subject::Players(players))
            if players.reference != Ref::You && (actions::is_third_person(p) || p.sees("may")) =>
        {
            player_clause(p, &players)
        }
        Some(Subject::Objects(objects)) if actions::is_third_person(p) != objects.noun.plural => {
            object_clause(p, &objects)
        }
        _ => None,
    };
    if carried.is_some() {
        return carried;
    }
    p.forget(0, |found| *found == Ref::Actor && subject.is_some());
    p.scope_mut().subject = None;
    if let Some(effect) = p.first(&[replacement, rule_change]) {
        *subject = None;
        return Some(effect);
    }
    let you = Phrase { reference: Ref::You, noun: Noun::one(Class::Player) };
    if !actions::is_third_person(p)
        && let Some(effect) = p.attempt(alternatives)
    {
        *subject = Some(Subject::Players(you));
        return Some(effect);
    }
    // After "Target player mills two cards", "they" are the cards unless the verb is a player's.
    if p.sees("they")
        && let Some((players, effect)) = p.attempt(|p| {
            let players = phrases::player(p)?;
            player_clause(p, &players)
                .filter(|effect| !matches!(effect, Effect::Apply(..)))
                .map(|effect| (players, effect))
        })
    {
        *subject = Some(Subject::Players(players));
        return Some(effect);
    }
    let source = p.first(&[damage::repeated_source, contracted_subject, |p| {
        anyone(p).filter(|_| p.sees("may") && !p.sees("may activate"))
    }]);
    let mentions = p.scope().mentions.len();
    let phrase = source.or_else(|| phrases::references(p, phrases::reference, |_| true))?;
    if phrase.noun.plural {
        p.eat("each|both|all");
    }
    p.eat("also|then");
    if phrase.noun.class == Class::Player {
        let (choice, phrase) = picked_first(p, phrase)?;
        let effect = player_clause(p, &phrase)?;
        *subject = Some(Subject::Players(phrase));
        return Some(sequence(choice.into_iter().chain([effect]).collect()));
    }
    let phrase = match phrase.reference {
        // "A creature dealt damage this way" is any such creature.
        Ref::Chosen(choice) if choice.count == Count::ONE && p.line_has_before("this way") => {
            Phrase { reference: choice.from, ..phrase }
        }
        Ref::Chosen(_) => return None,
        _ => phrase,
    };
    let effect = object_clause(p, &phrase)?;
    let effect = actions::keep_objects(p, mentions, effect)?;
    *subject = Some(Subject::Objects(phrase));
    Some(effect)
}

/// "Any player [may]": each gets the choice, in turn.
fn anyone(p: &mut Parser) -> Option<Phrase> {
    let players = p.pick(&[("any player", Filter::Player), ("any opponent", Filter::Opponent)])?;
    Some(Phrase { reference: Ref::all(players), noun: Noun::many(Class::Player) })
}

/// The pronoun of "it's an enchantment". The word is left for the predicate, as its verb.
fn contracted_subject(p: &mut Parser) -> Option<Phrase> {
    let plural = p.sees("they're");
    (plural || p.sees("it's|he's|she's")).then_some(())?;
    p.antecedent(|phrase| phrase.noun.class != Class::Player && phrase.noun.plural == plural)
}

/// "An opponent draws a card": you pick the opponent, and then they act.
pub(super) fn picked_first(p: &mut Parser, players: Phrase) -> Option<(Option<Effect>, Phrase)> {
    if !matches!(players.reference, Ref::Chosen(_)) {
        return Some((None, players));
    }
    let var = p.new_var()?;
    let picked = Phrase { reference: Ref::Var(p.use_var(var)), noun: players.noun };
    p.mention(picked.reference.clone(), picked.noun);
    Some((Some(Effect::Select(players.reference).bind(var)), picked))
}

fn replacement(p: &mut Parser) -> Option<Effect> {
    let opening = opening_duration(p);
    abilities::replacement_instruction(p, opening)
}

fn rule_change(p: &mut Parser) -> Option<Effect> {
    let opening = opening_duration(p);
    abilities::rule_instruction(p, opening)
}

pub(super) fn player_clause(p: &mut Parser, players: &Phrase) -> Option<Effect> {
    let outer = std::mem::replace(&mut p.scope_mut().another_acts, players.reference != Ref::You);
    let effect = done_by_players(p, players);
    p.scope_mut().another_acts = outer;
    effect
}

fn done_by_players(p: &mut Parser, players: &Phrase) -> Option<Effect> {
    p.attempt(|p| {
        let several = players.noun.plural;
        if let Some(effect) = p.attempt(|p| continuous(p, players)) {
            return Some(effect);
        }
        if p.line_has_before("two target players") && p.eat("exchange life totals") {
            return Some(Effect::ExchangeLife(players.reference.clone(), players.reference.clone()));
        }
        if players.reference == Ref::You {
            return predicate(p);
        }

        if !several {
            return Some(actor_predicates(p)?.by(players.reference.clone()));
        }
        p.mention(Ref::Actor, Noun::one(Class::Player));
        let scope = p.scope_mut();
        // What all the players did earlier is one outcome by now, in which none can find their own "that many".
        if scope.attempted_by_each.is_some() && matches!(scope.that_much, Some(Amount::Var(_))) {
            scope.that_much = None;
        }
        let (vars, used) = (scope.vars, scope.used.len());
        // "Each player draws" goes on with "discards", and "they each draw" with "discard".
        let singular = actions::is_third_person(p) || !p.sees_at(p.position() - 1, "each");
        let mut parts = vec![predicate(p)?];
        while parts.len() < MOST_CLAUSES
            && let Some(next) = p.after(", [and] then|, and|and|,", |p| {
                (actions::is_third_person(p) == singular).then(|| predicate(p))?
            })
        {
            parts.push(next);
        }
        let scope = p.scope_mut();
        (scope.attempted_by_each, scope.offered, scope.unchosen) = (scope.attempted.take(), None, None);
        p.pluralize(vars);
        // All players do one thing before any does the next, unless each needs their own outcome.
        let by_each = |effect: Effect| effect.by(players.reference.clone());
        let linked =
            p.scope().used[used..].iter().any(|var| var.0 >= vars) && !p.line_has_before("a player discarded this way");
        Some(if linked { by_each(sequence(parts)) } else { sequence(parts.into_iter().map(by_each).collect()) })
    })
}

/// What one player other than you does, up to the next subject.
pub(super) fn actor_predicates(p: &mut Parser) -> Option<Effect> {
    let is_they = p.sees_at(p.position() - 1, "they");
    let mut parts = vec![predicate(p)?];
    while parts.len() < MOST_CLAUSES
        && let Some(next) =
            p.after(", and|and|,", |p| (actions::is_third_person(p) != is_they).then(|| predicate(p))?)
    {
        parts.push(next);
    }
    Some(sequence(parts))
}

pub(super) fn object_clause(p: &mut Parser, objects: &Phrase) -> Option<Effect> {
    p.attempt(|p| {
        p.scope_mut().subject = Some(objects.clone());
        p.attempt(|p| damage::deals(p, objects))
            .or_else(|| p.attempt(|p| keyword_actions::of_objects(p, objects)))
            .or_else(|| p.attempt(|p| becomes_copy(p, objects)))
            .or_else(|| p.attempt(|p| continuous(p, objects)))
    })
}

fn becomes_copy(p: &mut Parser, objects: &Phrase) -> Option<Effect> {
    p.expect("become[s] (a copy|copies) of")?;
    let original = phrases::objects(p).filter(|original| !original.noun.plural)?;
    p.mention(objects.reference.clone(), objects.noun);
    let early = phrases::duration(p);
    let exceptions = abilities::copy_exceptions(p).unwrap_or_default();
    let duration = early.or_else(|| duration(p)).unwrap_or(Duration::Forever);
    Some(Effect::BecomeCopy(objects.reference.clone(), original.reference, exceptions, duration))
}

/// "Gets +1/+1 until end of turn and can't block this turn".
fn continuous(p: &mut Parser, subject: &Phrase) -> Option<Effect> {
    let runs = p.aside(|p| abilities::timed_predicate(p, subject))?;
    (runs.len() == 1 || !matches!(subject.reference, Ref::Chosen(_))).then_some(())?;
    // By the time a spell resolves, it is too late for it to say so of itself.
    let is_uncounterable = runs.iter().any(|(changes, _)| changes.contains(&Change::Rule(RuleChange::CantBeCountered)));
    (!is_uncounterable || subject.reference != Ref::This).then_some(())?;
    let mut apply = |(changes, duration): (_, Option<Duration>)| {
        Effect::Apply(
            subject.reference.clone(),
            changes,
            duration.or_else(|| opening_duration(p)).unwrap_or(Duration::Forever),
        )
    };
    Some(sequence(runs.into_iter().map(&mut apply).collect()))
}
