//! Replacement effects (CR 614): "if … would …, … instead".

use super::filters::{both, map_tests, participant, player_test, unzoned};
use super::mana::{each_tapping, mana_instead, tapping};
use super::object_events::{movement, some_counters};
use super::{damage, entering, statics, timing, tokens};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::effects;
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::*;

/// A replacement effect as it is read, whether a static ability or an instruction makes it.
#[derive(Default)]
pub(super) struct Shield {
    /// It waits for each of these.
    pub on: Vec<Pattern>,
    pub condition: Option<Condition>,
    pub rewrites: Vec<Rewrite>,
    pub uses: Option<Uses>,
    pub duration: Option<Duration>,
    /// Choices that are made as it is created.
    pub first: Vec<Effect>,
    /// CR 615.11: each recipient that there is now gets a shield of its own.
    pub for_each: bool,
}

impl Shield {
    pub fn on(pattern: Pattern) -> Shield {
        Shield { on: vec![pattern], ..Shield::default() }
    }

    /// Reads a duration, if there is one here.
    pub fn lasting(&mut self, p: &mut Parser) -> bool {
        self.duration = self.duration.take().or_else(|| phrases::duration(p));
        self.duration.is_some()
    }

    fn replacements(&self) -> impl Iterator<Item = Box<Replacement>> {
        self.on.iter().map(|on| {
            let from_anywhere = on.subject == Some(Filter::THIS) && matches!(on.verb, Verb::Moves { from: None, .. });
            let scope = if from_anywhere { Scope::Everywhere } else { Scope::Battlefield };
            Box::new(Replacement {
                on: on.clone(),
                condition: self.condition.clone(),
                rewrites: self.rewrites.clone(),
                scope,
            })
        })
    }
}

pub(super) fn static_replacement(p: &mut Parser) -> Option<Vec<Ability>> {
    if let Some(each) = p.after("if tapped for mana,", super::mana::each_kind_produces) {
        return Some(each);
    }
    let leading = statics::leading_condition(p);
    let mut shield =
        shield(p).filter(|shield| shield.duration.is_none() && shield.uses.is_none() && shield.first.is_empty())?;
    // CR 615.5: what a static ability says after preventing is part of the same effect.
    if let Some(also) = p.after(".", |p| damage::consequence(p, &shield)) {
        shield.rewrites.push(also);
    } else if shield.rewrites.iter().any(|rewrite| matches!(rewrite, Rewrite::Prevent(_)))
        && !p.sees(". when")
        && let Some(also) = p.after(".", |p| effects::clauses(p).filter(|_| p.sees(".")))
    {
        shield.rewrites.push(Rewrite::Also(also.by(Ref::You)));
    }
    // CR 603.7f
    let delayed = |p: &mut Parser| {
        p.find_in_sentence("at the beginning of the next").and_then(|_| effects::clauses(p)).filter(|_| p.sees("."))
    };
    if matches!(shield.rewrites[..], [Rewrite::GoesTo(_)])
        && let Some(later) = p.after(".", delayed)
    {
        shield.rewrites.push(Rewrite::Also(later.by(Ref::You)));
    }
    shield.condition = both(both(leading, shield.condition), statics::trailing_condition(p));
    Some(shield.replacements().map(Ability::Replacement).collect())
}

/// A sentence without its full stop. `leading` is a duration that began the sentence.
pub(in crate::oracle) fn replacement_instruction(p: &mut Parser, leading: Option<Duration>) -> Option<Effect> {
    p.find_in_sentence("would|produce[s]")?;
    p.attempt(|p| {
        // Inside a replacement `Ref::Event` is the replaced event, so the parts of a trigger's event are bound first.
        let mut steps = Vec::new();
        for at in 0..p.scope().mentions.len() {
            if let known @ Ref::Event(_) = p.scope().mentions[at].reference.clone() {
                let var = p.new_var()?;
                p.scope_mut().mentions[at].reference = Ref::Var(var);
                steps.push(Effect::Select(known).bind(var));
            }
        }
        let that_much = p.scope_mut().that_much.take();
        let mut shield = shield(p)?;
        shield.rewrites.extend(p.after(".", |p| damage::consequence(p, &shield)));
        p.scope_mut().that_much = that_much;
        p.scope_mut().mentions.retain(|known| !matches!(known.reference, Ref::Event(_)));
        // An effect on one object's leaving the battlefield lasts as long as that object.
        let on_one = |on: &Pattern| on.verb == Verb::LEAVES && matches!(on.subject, Some(Filter::Is(_)));
        let duration =
            shield.duration.take().or(leading).or(shield.on.iter().all(on_one).then_some(Duration::Forever))?;
        let uses = shield.uses.take().unwrap_or(Uses::Unlimited);
        steps.append(&mut shield.first);
        if shield.for_each {
            let one = p.new_var().map(|var| p.use_var(var))?;
            let recipients = shield.on.first_mut()?.other.replace(Filter::Is(Ref::Var(one)))?;
            let raise = Effect::Replace(shield.replacements().next()?, uses, duration);
            let round = Effect::Sequence(vec![Effect::Select(Ref::Each).bind(one), raise]);
            steps.push(Effect::ForEach(Ref::all(recipients), Box::new(round)));
            return Some(Effect::Sequence(steps));
        }
        steps.extend(
            shield.replacements().map(|replacement| Effect::Replace(replacement, uses.clone(), duration.clone())),
        );
        if steps.len() == 1 { steps.pop() } else { Some(Effect::Sequence(steps)) }
    })
}

fn shield(p: &mut Parser) -> Option<Shield> {
    p.first(&[
        damage::prevention,
        conditional,
        damage::redirection,
        skipping,
        each_token,
        each_tapping,
        as_it_changes,
        damage::doubling,
    ])
}

fn conditional(p: &mut Parser) -> Option<Shield> {
    let first = p.eat("the first time");
    let once = !first && p.pick(&[("if", false), ("the next time", true)])?;
    let events: [fn(&mut Parser) -> Option<Shield>; 6] =
        [would_create, would_get_counters, tapping, damage::would_damage, would_move, player_would];
    events.iter().find_map(|event| {
        p.attempt(|p| {
            let mut shield = event(p)?;
            shield.lasting(p);
            shield.uses = once.then_some(Uses::Once);
            if first {
                let on = shield
                    .on
                    .first()
                    .filter(|on| on.player == Some(Filter::YOU) && (p.eat("each turn") || p.sees("during each")))?;
                shield.condition = Some(Amount::TimesThisTurn(Box::new(on.clone())).at_least(1).negated());
            }
            let condition =
                p.after("while", phrases::condition).or_else(|| timing::time(p)).or_else(|| timing::later_draw(p));
            shield.condition = both(shield.condition, condition);
            p.scope_mut().that_much = Some(Amount::Event);
            shield.rewrites = p.after(",", |p| outcome(p, shield.on.first()?))?;
            Some(shield)
        })
    })
}

fn outcome(p: &mut Parser, on: &Pattern) -> Option<Vec<Rewrite>> {
    let particular = p.attempt(|p| match on.verb {
        Verb::Damages(_) => damage::outcome(p),
        Verb::TapsForMana(_) => p.after("it produces", mana_instead),
        Verb::Creates if p.eat("you may") => Some(vec![Rewrite::May(instead(p, |p| other_tokens(p, on))?, Vec::new())]),
        Verb::Creates => instead(p, |p| other_tokens(p, on)),
        Verb::PutsCounters(kind) => {
            let halves = p.find_in_sentence("half").is_some();
            instead(p, |p| more_counters(p, kind)).filter(|_| !halves || p.eat(", rounded (up|down)"))
        }
        // CR 701.19b
        Verb::Destroys => {
            p.expect("regenerate it").map(|()| vec![Rewrite::Instead(Effect::Regenerate(Ref::Event(Role::Subject)))])
        }
        Verb::Draws if p.eat("instead that player skips that draw and") => {
            Some(vec![Rewrite::Instead(effects::clauses(p)?.by(Ref::You))])
        }
        Verb::Draws if p.eat("you may skip that draw instead") => {
            Some(vec![Rewrite::May(vec![Rewrite::Instead(Effect::Nothing)], Vec::new())])
        }
        Verb::Moves { to: Some(Zone::Battlefield), .. } => instead(p, |p| {
            p.after("it enters [the battlefield]", entering::manner)
                .or_else(|| p.sees("exile").then(|| elsewhere(p))?)
        }),
        Verb::Moves { .. } => instead(p, elsewhere),
        Verb::GainsLife if p.eat("(you|they|that player) gain[s] no life instead") => {
            Some(vec![Rewrite::Instead(Effect::Nothing)])
        }
        Verb::GainsLife => instead(p, |p| p.after("(you|they|that player) gain[s]", |p| new_size(p, "life"))),
        Verb::LosesLife => instead(p, |p| p.after("(you|they|that player) lose[s]", |p| new_size(p, "life"))),
        Verb::Draws => p
            .expect("(you|that player|they) skip[s] that draw [instead]")
            .map(|()| vec![Rewrite::Instead(Effect::Nothing)]),
        _ => None,
    });
    // The actor is the event's player, but the text speaks to the effect's controller.
    let yours = |effect: Effect| if on.player == Some(Filter::YOU) { effect } else { effect.by(Ref::You) };
    if let Some(mut rewrites) = particular {
        rewrites.extend(p.after("and", effects::clauses).map(|also| Rewrite::Also(yours(also))));
        return Some(rewrites);
    }
    // Nothing but the engine can put the object where another instruction would have put it.
    let general =
        matches!(on.verb, Verb::Damages(_) | Verb::Draws | Verb::GainsLife | Verb::Destroys | Verb::LosesGame);
    general.then_some(())?;

    let optional = p.eat("you may");
    let mut rewrites = instead(p, |p| effects::clauses(p).map(|effect| vec![Rewrite::Instead(yours(effect))]))?;
    if let [Rewrite::Instead(effect)] = &mut rewrites[..]
        && let Effect::Move(Ref::Chosen(choice), _) = effect
        && choice.count == Count::ONE
        && let Some(otherwise) = p.after(". if you can't,", effects::clauses)
    {
        *effect = Effect::If(Condition::Exists(choice.from.clone()), Box::new(effect.clone()), Box::new(otherwise));
    }
    Some(if optional { vec![Rewrite::May(rewrites, Vec::new())] } else { rewrites })
}

/// A rule with "instead" before or after it.
fn instead(p: &mut Parser, rule: impl FnOnce(&mut Parser) -> Option<Vec<Rewrite>>) -> Option<Vec<Rewrite>> {
    let leading = p.eat("instead");
    rule(p).filter(|_| leading || p.eat("instead [of putting it anywhere else]"))
}

/// "Twice that much life", "that much damage plus 2", "3 damage".
pub(super) fn resized(p: &mut Parser, unit: &str) -> Option<Amount> {
    let factors =
        [("(twice|double) that [much|many]", 2), ("(three times|triple) that [much|many]", 3), ("that (much|many)", 1)];
    let size =
        p.pick(&factors).map(|factor| Amount::Event.times(factor)).or_else(|| phrases::number(p).map(Amount::N))?;
    let offset = |p: &mut Parser| {
        p.attempt(|p| {
            let sign = p.pick(&[("plus", 1), ("minus", -1)])?;
            Some(phrases::amount(p)?.times(sign))
        })
    };
    let early = offset(p);
    p.expect(unit)?;
    Some(early.or_else(|| offset(p)).into_iter().fold(size, |size, offset| Amount::Sum(vec![size, offset])))
}

fn new_size(p: &mut Parser, unit: &str) -> Option<Vec<Rewrite>> {
    resized(p, unit).map(|size| vec![Rewrite::Resize(size)])
}

fn would_move(p: &mut Parser) -> Option<Shield> {
    let mut subject = participant(p)?;
    p.expect("would")?;
    let pattern = match p.eat("be destroyed") {
        true => Pattern::new(Verb::Destroys),
        false => movement(p, &subject)?.pattern,
    };
    let mut pattern = pattern;
    if subject.noun.class == Class::Permanent
        && matches!(subject.filter, Filter::Is(_))
        && !super::filters::said_since(p, p.position() - 1, "anywhere")
    {
        pattern.verb = match pattern.verb {
            Verb::Moves { from: None, to: to @ Some(Zone::Graveyard) } => {
                Verb::Moves { from: Some(Zone::Battlefield), to }
            }
            verb => verb,
        };
    }
    if matches!(pattern.verb, Verb::Moves { from: None, to: Some(Zone::Graveyard) }) {
        subject.filter = unzoned(subject.filter);
    }
    p.mention(if subject.filter == Filter::THIS { Ref::This } else { Ref::Event(Role::Subject) }, subject.noun);
    let uncast = pattern.verb == Verb::ENTERS && p.eat("and it wasn't cast");
    let how = if uncast { Filter::WasCast(None).negated() } else { Filter::Any };
    let filter = subject.filter.and(pattern.subject.take().unwrap_or_default()).and(how);
    Some(Shield::on(pattern.subject(filter)))
}

fn elsewhere(p: &mut Parser) -> Option<Vec<Rewrite>> {
    const IT: &str = "it|that (card|creature|permanent|spell)|~|this (card|creature)";
    let mut rewrites = Vec::new();
    if p.after("reveal", |p| p.expect(IT).and(p.expect("and"))).is_some() {
        rewrites.push(Rewrite::Also(Effect::Reveal(Ref::Event(Role::Subject))));
    }
    if p.after(IT, |p| p.expect("is revealed and put")).is_some() {
        return Some(vec![
            Rewrite::GoesTo(effects::destination(p)?),
            Rewrite::Also(Effect::Reveal(Ref::Event(Role::Subject))),
        ]);
    }
    let verb = p.pick(&[("exile", Some(Zone::Exile)), ("shuffle", Some(Zone::Library)), ("put|return", None)])?;
    p.expect(IT)?;
    let destination = match verb {
        Some(Zone::Exile) => {
            let counters = p.after("with", |p| phrases::counters(p).filter(|_| p.eat("on it"))).unwrap_or_default();
            Destination::Exile(counters.into_iter().map(|(kind, amount)| Entry::Counters(kind, amount)).collect())
        }
        Some(_) => p.expect("into its owner 's library").map(|()| Destination::Library(LibraryPlace::Shuffled))?,
        None => effects::destination(p)?,
    };
    rewrites.insert(0, Rewrite::GoesTo(destination));
    Some(rewrites)
}

fn player_would(p: &mut Parser) -> Option<Shield> {
    let who = player_test(p)?;
    let verb = p.after("would", |p| {
        p.pick(&[
            ("draw a card", Verb::Draws),
            ("gain life", Verb::GainsLife),
            ("lose life", Verb::LosesLife),
            ("lose the game", Verb::LosesGame),
        ])
    })?;
    if who != Filter::YOU {
        p.mention(Ref::Event(Role::Player), Noun::one(Class::Player));
    }
    Some(Shield::on(Pattern::new(verb).player(who)))
}

/// CR 614.10
fn skipping(p: &mut Parser) -> Option<Shield> {
    let who = if p.eat("[you] skip your") { Filter::YOU } else { player_test(p).filter(|_| p.eat("skip[s] their"))? };
    // To the engine, skipping the beginning of combat is skipping the whole phase.
    let step = timing::step(p).filter(|&step| step != Step::BeginningOfCombat)?;
    let on = Pattern::new(Verb::Begins(step)).player(who);
    Some(Shield { rewrites: vec![Rewrite::Instead(Effect::Nothing)], ..Shield::on(on) })
}

fn would_get_counters(p: &mut Parser) -> Option<Shield> {
    let by_effect = p.eat("an effect would put");
    let by = if by_effect { None } else { p.attempt(|p| player_test(p).filter(|_| p.eat("would put"))) };
    let (kind, _) = some_counters(p).filter(|(_, per)| *per == Per::Event)?;
    if !by_effect && by.is_none() {
        p.expect("would be put")?;
    }
    let holder = p.after("on", super::filters::participants)?;
    let on = Pattern { player: by, ..Pattern::new(Verb::PutsCounters(kind)).subject(holder.filter) };
    Some(Shield { condition: by_effect.then_some(Condition::ByEffect), ..Shield::on(on) })
}

fn more_counters(p: &mut Parser, kind: Option<CounterKind>) -> Option<Vec<Rewrite>> {
    let active = p.eat("it puts|[you] put|they put");
    let unit = format!(
        "of (those|each of those kinds of) counters|{} counters",
        kind.map(|kind| kind.to_string()).unwrap_or_default()
    );
    let half = p.eat("half");
    let size = new_size(p, &unit)?;
    p.expect(if active { "on" } else { "are put on" })?;
    p.expect("it|~|this creature|that (permanent or player|permanent|creature|player|planeswalker)")?;
    if !half {
        return Some(size);
    }
    let rounding =
        p.lookahead(|p| p.pick(&[("instead, rounded up", Rounding::Up), ("instead, rounded down", Rounding::Down)]))?;
    Some(vec![Rewrite::Resize(Amount::Half(Box::new(Amount::Event), rounding))])
        .filter(|_| size == [Rewrite::Resize(Amount::Event)])
}

fn token_test(what: Description) -> Option<Filter> {
    what.noun
        .token
        .then(|| map_tests(unzoned(what.filter), &|test| if test == Filter::Token { Filter::Any } else { test }))
}

fn under_control(p: &mut Parser) -> Option<Filter> {
    p.after("under", |p| phrases::possessive(p).filter(|_| p.eat("control"))).and_then(super::filters::membership)
}

fn creation(tokens: Filter, player: Option<Filter>) -> Shield {
    Shield::on(Pattern {
        subject: Some(tokens).filter(|tokens| *tokens != Filter::Any),
        player,
        ..Pattern::new(Verb::Creates)
    })
}

/// CR 614.16
fn would_create(p: &mut Parser) -> Option<Shield> {
    let by_effect = p.eat("an effect would create");
    let creator = if by_effect { None } else { p.attempt(|p| player_test(p).filter(|_| p.eat("would create"))) };
    let tokens = token_test(phrases::indefinite(p)?)?;
    if !by_effect && creator.is_none() {
        p.expect("would be created")?;
    }
    Some(Shield {
        condition: by_effect.then_some(Condition::ByEffect),
        ..creation(tokens, creator.or_else(|| under_control(p)))
    })
}

fn other_tokens(p: &mut Parser, on: &Pattern) -> Option<Vec<Rewrite>> {
    let active = p.eat("it creates|[you] create");
    let rewrites = if let Some(factor) = p.pick(&[("twice", 2), ("three times", 3)]) {
        p.expect("that many of those tokens").map(|()| vec![Rewrite::MultiplyTokens(factor)])?
    } else if p.eat("those tokens plus") {
        let added = p.list("and", |p| tokens::token_phrase(p).filter(|(_, _, entries)| entries.is_empty()))?;
        added.into_iter().map(|(kind, count, _)| Rewrite::AddTokens(kind, count)).collect()
    } else if let Some(choice) = effects::choice(p) {
        let kind = p.after("and create that many", tokens::token_kind)?;
        return Some(vec![Rewrite::AsItEnters(choice), Rewrite::TokensBecome(vec![kind])]);
    } else if p.eat("one of each") {
        let Some(Filter::Or(kinds)) = &on.subject else { return None };
        let kind = |test: &Filter| match test {
            Filter::Type(kind) => {
                crate::keywords::predefined_token(kind.word()).map(|_| TokenKind::Predefined(Name::new(kind.word())))
            }
            _ => None,
        };
        vec![Rewrite::TokensBecome(kinds.iter().map(kind).collect::<Option<_>>()?)]
    } else {
        let mut kinds = p.list("or", |p| p.after("that many", tokens::token_kind))?;
        let option = |kind: TokenKind| match &kind {
            TokenKind::Described(face) => {
                Some((Name::new(face.types.subtypes.iter().next()?.into()), vec![Rewrite::TokensBecome(vec![kind])]))
            }
            _ => None,
        };
        match kinds.len() {
            1 => vec![Rewrite::TokensBecome(vec![kinds.pop()?])],
            _ => vec![Rewrite::OneOf(kinds.into_iter().map(option).collect::<Option<_>>()?)],
        }
    };
    (active || p.eat("are created")).then_some(rewrites)
}

/// "Each token that would be created under an opponent's control this turn is created under your control instead"
fn each_token(p: &mut Parser) -> Option<Shield> {
    let tokens = token_test(p.after("each", phrases::description)?)?;
    p.expect("that would be created")?;
    let mut shield = creation(tokens, under_control(p));
    shield.lasting(p);
    let under = p.after("is created under", phrases::possessive).filter(|who| !matches!(who, Ref::All(_)))?;
    p.expect("control instead").map(|()| Shield { rewrites: vec![Rewrite::CreatedUnder(under)], ..shield })
}

/// CR 614.1e: "As ~ is turned face up, …"
fn as_it_changes(p: &mut Parser) -> Option<Shield> {
    let noun = p.after("as", super::filters::itself)?;
    let verb =
        p.pick(&[("is turned face up", Verb::TurnsFaceUp), ("becomes attached to a creature", Verb::Attaches)])?;
    p.mention(Ref::This, noun);
    let effect = p
        .after(",", effects::clauses)
        .filter(|effect| !matches!(effect, Effect::Nothing | Effect::Apply(..) | Effect::BecomeCopy(..)))?;
    Some(Shield { rewrites: vec![Rewrite::Also(effect)], ..Shield::on(Pattern::new(verb).subject(Filter::THIS)) })
}
