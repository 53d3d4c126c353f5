//! Static abilities (CR 604), and the same statements as instructions that last for a while.

use super::activated::stated_zone;
use super::filters::{both, itself, participant, players, rule, said_since};
use super::predicates::{self, Part};
use super::{casting, entering, events, lines, player_rules, replacements, timing};
use crate::model::*;
use crate::oracle::cursor::{Parser, Rule};
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{effects, phrases};
use crate::vocabulary::*;

/// A line of one or more statements.
pub(super) fn static_line(p: &mut Parser) -> Option<Vec<Ability>> {
    let mut abilities: Vec<Ability> = Vec::new();
    loop {
        let otherwise = p.after("otherwise,", |_| match abilities.last()? {
            Ability::Static(last) => last.condition.clone().map(Condition::negated),
            _ => None,
        });
        for ability in p.attempt(|p| phrases::with_x(p, sentence))? {
            let ability = match otherwise.clone() {
                Some(condition) => lines::as_long_as(ability, condition)?,
                None => ability,
            };
            push_merged(&mut abilities, ability)?;
        }
        // Some rules read whole sentences themselves.
        if p.token(p.position() - 1) != "." {
            p.expect(".")?;
        }
        if p.at_line_end() {
            return p.scope().targets.is_empty().then_some(abilities);
        }
    }
}

fn sentence(p: &mut Parser) -> Option<Vec<Ability>> {
    let rules: [Rule<Vec<Ability>>; _] = [
        super::exceptions::revealed_draws,
        paired,
        |p| casting::own_casting(p).map(|ability| vec![ability]),
        entering::entering,
        defining,
        statement,
        replacements::static_replacement,
        exertion,
        |p| lines::deck_rule(p).map(|()| Vec::new()),
    ];
    let ends = |p: &Parser| p.sees(".|, where x") || p.token(p.position() - 1) == ".";
    rules.iter().find_map(|rule| p.attempt(|p| rule(p).filter(|_| ends(p))))
}

/// CR 702.95b
fn paired(p: &mut Parser) -> Option<Vec<Ability>> {
    p.expect("as long as (~|this creature) is paired with another creature, (both creatures|each of those creatures)")?;
    let partner = Ref::PairedWith(Box::new(Ref::This));
    let both = Phrase { reference: Ref::Union(vec![Ref::This, partner.clone()]), noun: Noun::one(Class::Permanent) };
    let [Part { changes, duration: None }] = <[_; 1]>::try_from(predicates::predicate(p, &both)?).ok()? else {
        return None;
    };
    let condition = Some(Condition::Exists(partner));
    Some(vec![Ability::Static(Box::new(Static {
        affects: both.reference,
        changes,
        condition,
        scope: Scope::Battlefield,
    }))])
}

/// "As long as …,", "during your turn,"
pub(super) fn leading_condition(p: &mut Parser) -> Option<Condition> {
    let one = |p: &mut Parser, word| {
        p.attempt(|p| p.after(word, phrases::condition).or_else(|| timing::time(p)).filter(|_| p.eat(",")))
    };
    // A static ability has no X of its own.
    let of_spell =
        p.find_in_sentence(", this spell can't be countered.").is_some() && p.find_in_sentence("x").is_none();
    let first = one(p, if of_spell { "as long as|if" } else { "as long as" })?;
    both(Some(first), one(p, "as long as|if"))
}

pub(super) fn trailing_condition(p: &mut Parser) -> Option<Condition> {
    let stated = p.after("as long as|if|while", phrases::condition);
    stated.or_else(|| p.after("unless", phrases::condition).map(Condition::negated)).or_else(|| timing::time(p))
}

fn statement(p: &mut Parser) -> Option<Vec<Ability>> {
    let start = p.position();
    if p.sees("as long as (it|it's)") {
        p.mention(Ref::This, Noun::one(Class::Permanent));
    }
    let leading = leading_condition(p);
    let zone = stated_zone(p, start);
    // After a condition that only mentions a permanent in passing, "it" is still that permanent.
    if leading.is_some() && p.sees("it|he|she") && p.lookahead(phrases::reference).is_none() {
        let named = [("(enchanted|equipped) creature", Ref::Attached), ("this creature|~", Ref::This)];
        let (_, meant) = named.into_iter().find(|(words, _)| said_since(p, start, words))?;
        p.mention(meant, Noun::one(Class::Permanent));
    }
    let mut clauses = vec![conditional_clause(p)?];
    while let Some(next) = p.after("[,] and", conditional_clause) {
        clauses.push(next);
    }
    let elsewhere = |p: &mut Parser| {
        p.list("and", |p| {
            phrases::description(p).filter(|other| matches!(other.noun.class, Class::Spell | Class::Card))
        })
    };
    if let Some(others) = p.after(". the same is true for", elsewhere) {
        let [(_, changes, condition)] = <[_; 1]>::try_from(clauses.concat()).ok()?;
        clauses.push(vec![(
            Ref::all(Filter::Or(others.into_iter().map(|other| other.filter).collect())),
            changes,
            condition,
        )]);
    }
    // "Becomes" and "gains" are the verbs of instructions, and a static ability makes no choice.
    (!said_since(p, start, "become[s] (a|an)|of your choice")).then_some(())?;
    // A condition at the end could belong to the last clause or to all.
    let conditional = |clause: &Vec<ConditionalChanges>| clause[0].2.is_some();
    (clauses.iter().all(conditional) || !clauses.last().is_some_and(conditional)).then_some(())?;
    let in_two_zones = said_since(p, start, "or on the battlefield");
    let names_spell = said_since(p, start, "this spell");
    // CR 113.6c
    let is_elsewhere = said_since(p, start, "(~|this card) isn't on the battlefield");
    let ability = |(affects, changes, trailing): (Ref, Vec<Change>, Option<Condition>)| {
        let own = affects == Ref::This;
        let defines = |change: &Change| {
            matches!(change, Change::SetColors(_) | Change::AllCreatureTypes)
                || matches!(change, Change::AddTypes(types) if types.card_types.is_empty() && types.supertypes.is_empty())
        };
        let condition = both(leading.clone(), trailing);
        let flash = [Change::Gain(KeywordName::Flash.into())];
        let scope = match zone {
            Some(_) if in_two_zones => Scope::Everywhere,
            Some(zone) => Scope::In(zone),
            None if own && (names_spell || changes == rule(RuleChange::CantBeCountered)) && changes != flash => {
                Scope::In(Zone::Stack)
            }
            None if own && (changes == flash || is_elsewhere) => Scope::Everywhere,
            None if own && condition.is_none() && changes.iter().all(defines) => Scope::Defining,
            None => Scope::Battlefield,
        };
        Ability::Static(Box::new(Static { affects, changes, condition, scope }))
    };
    Some(clauses.concat().into_iter().map(ability).collect())
}

type ConditionalChanges = (Ref, Vec<Change>, Option<Condition>);

fn conditional_clause(p: &mut Parser) -> Option<Vec<ConditionalChanges>> {
    let (mut subject, parts) = clause(p)?;
    let [Part { changes, duration: None }] = <[_; 1]>::try_from(parts).ok()? else { return None };
    let mut condition = None;
    match &subject.reference {
        Ref::Chosen(_) => return None,
        // A statement such as "spells can't be cast" is a rule for players, but its "it" is no player.
        Ref::All(filter) if **filter == Filter::Player && p.sees("(as long as|if|unless|while) (it|its)") => {
            return None;
        }
        // The condition is about each of them.
        Ref::All(filter) if p.sees("(as long as|if|unless|while) (it|it's|its|they|they're|their|that)") => {
            let holds = predicates::about_each(p, &subject, trailing_condition)?;
            subject.reference = Ref::all(filter.clone().and(Filter::Where(Box::new(holds))));
        }
        Ref::Attached => condition = predicates::about_each(p, &subject, trailing_condition),
        _ => condition = trailing_condition(p),
    }
    let mut all = vec![(subject.reference.clone(), changes, condition)];
    if let Some(sources) = (subject.noun.class == Class::Player && p.line_has_before("can't"))
        .then(|| p.after("or activate abilities of", super::filters::participants))
        .flatten()
    {
        let theirs = Ref::all(sources.filter.and(Filter::ControlledBy(subject.reference.clone())));
        all.push((theirs, rule(RuleChange::CantActivate(None)), all[0].2.clone()));
    }
    // "… as long as you control a Plains, has flying as long as you control an Island, and …"
    while all[0].2.is_some()
        && let Some(next) = p.after(", and|,|and", |p| {
            let [Part { changes, duration: None }] = <[_; 1]>::try_from(predicates::predicate(p, &subject)?).ok()?
            else {
                return None;
            };
            Some((subject.reference.clone(), changes, Some(trailing_condition(p)?)))
        })
    {
        all.push(next);
    }
    Some(all)
}

fn clause(p: &mut Parser) -> Option<(Phrase, Vec<Part>)> {
    if let Some((reference, part)) = p.attempt(special) {
        return Some((Phrase { reference, noun: Noun::one(Class::Object) }, vec![part]));
    }
    p.attempt(|p| {
        let subject = if p.sees("play with") {
            Phrase { reference: Ref::You, noun: Noun::one(Class::Player) }
        } else {
            subject(p)?
        };
        let parts = predicates::predicate(p, &subject)?;
        Some((subject, parts))
    })
}

fn subject(p: &mut Parser) -> Option<Phrase> {
    if p.sees("it's") {
        return p
            .scope()
            .mentions
            .iter()
            .rev()
            .find(|known| !known.noun.plural && known.noun.class != Class::Player)
            .cloned();
    }
    // Only a whole description of spells can say who casts them.
    let cast = |p: &mut Parser| {
        let start = p.position();
        casting::counted_spells(p).filter(|_| said_since(p, start, "cast[s]") && p.sees("has|have|can't"))
    };
    if let Some(spells) = p.attempt(cast) {
        // The costs on offer are those of the card before it becomes a spell.
        let priced = p
            .lookahead(|p| p.after("has|have", super::keywords))
            .is_some_and(|found| found.iter().any(|keyword| !keyword.costs.is_empty()));
        (!priced).then_some(())?;
        return Some(Phrase { reference: Ref::all(spells), noun: Noun::many(Class::Spell) });
    }
    let anywhere = |p: &mut Parser| {
        let cards = p
            .after("[all]", phrases::description)
            .filter(|cards| cards.noun.plural && p.token(p.position() - 1) == "battlefield")?;
        Some(Phrase { reference: Ref::all(cards.filter), noun: cards.noun })
    };
    let mut all = p.list("and", |p| phrases::reference(p).or_else(|| p.attempt(anywhere)))?;
    if all.len() == 1 {
        return all.pop();
    }
    let class = all.iter().map(|one| one.noun.class).find(|&class| class == Class::Player).unwrap_or(Class::Permanent);
    let chosen = all.iter().any(|one| matches!(one.reference, Ref::Chosen(_)));
    (!chosen).then(|| Phrase {
        reference: Ref::Union(all.into_iter().map(|one| one.reference).collect()),
        noun: Noun::many(class),
    })
}

/// Statements whose grammatical subject is not what they affect.
fn special(p: &mut Parser) -> Option<(Ref, Part)> {
    let lasting = |p: &mut Parser| {
        let (affects, changes) = p.first(&[
            of_a_permanent,
            player_rules::hand_size,
            triggering,
            silencing,
            super::exceptions::exception,
            of_everyone,
        ])?;
        Some((affects, Part { changes, duration: phrases::duration(p) }))
    };
    p.first(&[casting::spell_costs, casting::abilities_of, lure, lasting])
}

fn affected(p: &mut Parser) -> Option<Ref> {
    phrases::reference(p).map(|phrase| phrase.reference).filter(|reference| !matches!(reference, Ref::Chosen(_)))
}

fn of_a_permanent(p: &mut Parser) -> Option<(Ref, Vec<Change>)> {
    let forms = [
        ("you control", "", Change::Control(Ref::You)),
        (
            "you may activate abilities of",
            "as though those creatures had haste",
            Change::Rule(RuleChange::ActivatesAsIfHaste),
        ),
        ("you may choose not to untap", "during your untap step", Change::Rule(RuleChange::MayStayTapped)),
        ("untap", "during each other player 's untap step", Change::Rule(RuleChange::UntapsInOthersUntapSteps)),
        (
            "you may have",
            "assign (its|his|her) combat damage as though (it|he|she) weren't blocked",
            Change::Rule(RuleChange::MayAssignAsUnblocked),
        ),
        ("the “ legend rule . ” doesn't apply to", "", Change::Rule(RuleChange::IgnoresLegendRule)),
    ];
    forms.into_iter().find_map(|(before, after, change)| {
        Some((p.after(before, |p| affected(p).filter(|_| p.eat(after)))?, vec![change]))
    })
}

fn of_everyone(p: &mut Parser) -> Option<(Ref, Vec<Change>)> {
    if p.eat("the “ legend rule . ” doesn't apply") {
        return Some((Ref::all(Filter::In(Zone::Battlefield)), rule(RuleChange::IgnoresLegendRule)));
    }
    if p.eat("damage can't be prevented") {
        return Some((players(), rule(RuleChange::DamageCantBePrevented)));
    }
    let forbid = |pattern| Change::Rule(RuleChange::Forbid(Box::new(pattern)));
    if let Some(most) = p.after("no more than", |p| u32::try_from(phrases::number(p)?).ok()) {
        let limit = match p.pick(&[("creature[s] can attack", true), ("creature[s] can block", false)])? {
            true if p.sees("each combat") => RuleChange::AttackerLimit(Filter::Any, most),
            true => RuleChange::AttackerLimit(participant(p)?.filter, most),
            false => RuleChange::BlockerLimit(most),
        };
        return p.expect("each combat").map(|()| (players(), rule(limit)));
    }
    let cards = |p: &mut Parser| {
        phrases::objects(p).filter(|cards| cards.noun.class == Class::Card && p.eat("can't enter the battlefield"))
    };
    if let Some(cards) = p.attempt(cards) {
        return Some((cards.reference, vec![forbid(Pattern::new(Verb::ENTERS).subject(Filter::Is(Ref::Each)))]));
    }
    if let Some(holders) = p.after("counters can't be put on", affected) {
        return Some((holders, vec![forbid(Pattern::new(Verb::PutsCounters(None)).subject(Filter::Is(Ref::Each)))]));
    }
    if let Some(whose) = p.attempt(|p| phrases::possessive(p).filter(|_| p.eat("life total can't change"))) {
        let by_each = |verb| forbid(Pattern::new(verb).player(Filter::Is(Ref::Each)));
        return Some((whose, vec![by_each(Verb::GainsLife), by_each(Verb::LosesLife)]));
    }
    if let Some(sources) = p.after("damage that would be dealt by", affected) {
        return p.expect("can't be prevented").map(|()| (sources, rule(RuleChange::DamageCantBePrevented)));
    }
    let permanents = |p: &mut Parser| {
        phrases::description(p)
            .filter(|what| what.noun.class == Class::Permanent && p.eat("can't enter the battlefield"))
    };
    if let Some(what) = p.attempt(permanents) {
        return Some((players(), vec![forbid(Pattern::new(Verb::ENTERS).subject(what.filter))]));
    }
    let spells = casting::spells(p)?;
    p.expect("can't be cast").map(|()| (players(), rule(RuleChange::CantCast(spells))))
}

/// "All creatures able to block ~ do so"
fn lure(p: &mut Parser) -> Option<(Ref, Part)> {
    let blockers = p.after("all", phrases::description)?.filter;
    let attacker = p.after("able to block", affected)?;
    let duration = phrases::duration(p);
    p.expect("do so").map(|()| (attacker, Part { changes: rule(RuleChange::Lures(blockers)), duration }))
}

/// CR 603.2d
fn triggering(p: &mut Parser) -> Option<(Ref, Vec<Change>)> {
    p.expect("if")?;
    let causes = match p.eat("(a triggered|an) ability of") {
        true => vec![None],
        false => {
            let causes = events::events(p).filter(|causes| causes.iter().all(|cause| cause.provided.is_none()))?;
            p.expect("causes a triggered ability of")?;
            causes.into_iter().map(|cause| Some(Box::new(cause.pattern))).collect()
        }
    };
    let sources = super::filters::participants(p)?.filter;
    p.expect("(triggers|to trigger), (that ability|it) triggers an additional time")?;
    Some((Ref::all(sources), causes.into_iter().map(|cause| Change::Rule(RuleChange::TriggersAgain(cause))).collect()))
}

/// CR 604.3: "~'s power and toughness are each equal to …". With a condition it is an ordinary effect.
fn defining(p: &mut Parser) -> Option<Vec<Ability>> {
    let condition = leading_condition(p);
    if condition.is_none() || !p.eat("its") {
        let noun = itself(p)?;
        p.mention(Ref::This, noun);
        p.expect("'s")?;
    }
    let changes = if let Some(each) = p.after("power and toughness are each equal to", phrases::amount) {
        vec![Change::SetPower(each.clone()), Change::SetToughness(each)]
    } else if let Some(toughness) = p.after("toughness is equal to", phrases::amount) {
        vec![Change::SetToughness(toughness)]
    } else {
        let power = p.after("power is equal to", phrases::amount)?;
        let toughness =
            p.after("and its toughness is equal to", |p| match p.after("that number plus", phrases::number) {
                Some(more) => Some(Amount::Sum(vec![power.clone(), Amount::N(more)])),
                None => match &power {
                    Amount::Power(of) if p.eat("their total toughness") => Some(Amount::Toughness(of.clone())),
                    _ => phrases::amount(p),
                },
            });
        [Change::SetPower(power)].into_iter().chain(toughness.map(Change::SetToughness)).collect()
    };
    let scope = if condition.is_some() || p.scope().is_granted { Scope::Battlefield } else { Scope::Defining };
    Some(vec![Ability::Static(Box::new(Static { affects: Ref::This, changes, condition, scope }))])
}

/// CR 701.43d
fn exertion(p: &mut Parser) -> Option<Vec<Ability>> {
    let noun = p.after("you may exert", itself)?;
    p.expect("as (it|he|she) attacks")?;
    let mut abilities =
        vec![Ability::Static(Box::new(Static { changes: rule(RuleChange::MayExert), ..Static::default() }))];
    if p.eat(". when you do,") {
        let body = p.within(Default::default(), |p| {
            p.mention(Ref::This, noun);
            effects::body(p)
        })?;
        let on = vec![Pattern::new(Verb::Performs(Deed::Exert)).subject(Filter::THIS)];
        abilities.push(Ability::Triggered(Box::new(Triggered { on, body, ..Triggered::default() })));
    }
    Some(abilities)
}

/// Continuous effects of a resolving spell or ability that are not a plain subject and predicate. `leading` is a duration
/// that began the sentence.
pub(in crate::oracle) fn rule_instruction(p: &mut Parser, leading: Option<Duration>) -> Option<Effect> {
    let changed_rule = |p: &mut Parser| {
        let (affects, part) = special(p)?;
        Some(Effect::Apply(affects, part.changes, part.duration.or(leading.clone())?))
    };
    p.attempt(changed_rule)
        .or_else(|| p.attempt(super::exceptions::next_spell))
        .or_else(|| p.attempt(|p| super::choices::chosen_change(p, leading.clone())))
}

/// Adds an ability to those of its line, as part of the last if the two are one effect.
fn push_merged(abilities: &mut Vec<Ability>, ability: Ability) -> Option<()> {
    match (abilities.last_mut(), ability) {
        (_, Ability::Static(next)) if next.changes.is_empty() => return None,
        (Some(Ability::Static(first)), Ability::Static(next))
            if (&first.affects, &first.condition, first.scope) == (&next.affects, &next.condition, next.scope) =>
        {
            first.changes.extend(next.changes);
            first.changes.sort_by_key(|change| *change != Change::LoseAllAbilities);
        }
        (Some(Ability::Replacement(first)), Ability::Replacement(mut next))
            if entering::is_own(first) && entering::is_own(&next) =>
        {
            first.rewrites = [entering::guarded(first), entering::guarded(&mut next)].concat();
        }
        (_, ability) => abilities.push(ability),
    }
    Some(())
}

/// "Creatures entering don't cause abilities to trigger"
fn silencing(p: &mut Parser) -> Option<(Ref, Vec<Change>)> {
    p.find_in_sentence("don't cause")?;
    let causes = events::events(p).filter(|causes| causes.iter().all(|cause| cause.provided.is_none()))?;
    p.expect("don't cause abilities")?;
    let sources = p.after("of", super::filters::participants).map_or(Filter::Any, |sources| sources.filter);
    let changes = causes.into_iter().map(|cause| Change::Rule(RuleChange::DontTrigger(Box::new(cause.pattern))));
    p.expect("to trigger").map(|()| (Ref::all(sources), changes.collect()))
}
