//! Numbers that are read from the game: "the number of Elves you control", "its power", "that much".

use super::nouns::{Joining, nominal_joined};
use super::references::{objects, player};
use super::words::{color, counter_kind, number, number_of};
use super::{history, pronouns, qualifiers};
use crate::model::{Amount, Comparison, CostLabel, Facet, Filter, Ref, Rounding};
use crate::model::{Pattern, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::{Colors, CounterKind, KeywordName};

fn x(p: &Parser) -> Amount {
    p.scope().x.clone().unwrap_or(Amount::X)
}

/// "X", "{X}", "+X/+0".
pub(in crate::oracle) fn has_x(token: &str) -> bool {
    token == "{x}" || token.split('/').any(|part| part.trim_start_matches(['+', '-']) == "x")
}

fn that_much(p: &mut Parser) -> Option<Amount> {
    let amount = p.scope().that_much.clone()?;
    if let Amount::Var(var) = amount {
        p.use_var(var);
    }
    Some(amount)
}

/// What stands before a counted noun: "a", "three", "X", "twice X", "that many plus one".
pub(in crate::oracle) fn quantity(p: &mut Parser) -> Option<Amount> {
    if !p.sees("a number of") && p.eat("a|an") {
        return Some(Amount::N(1));
    }
    p.attempt(|p| {
        let factor = multiplier(p);
        let half = p.eat("half");
        let base = if p.eat("x") {
            x(p)
        } else if p.eat("that (many|much)") {
            that_much(p)?
        } else {
            return number(p).filter(|_| factor.is_none() && !half).map(Amount::N);
        };
        let base =
            if half { Amount::Half(Box::new(base), rounding_ahead(p)?) } else { base.times(factor.unwrap_or(1)) };
        Some(offset(p, base, |p| number(p).map(Amount::N)))
    })
}

/// "Twice", "three times", "X times".
pub(in crate::oracle) fn repetitions(p: &mut Parser) -> Option<Amount> {
    let counted = |p: &mut Parser| number(p).map(Amount::N).or_else(|| quantity(p)).filter(|_| p.eat("times"));
    let described = |p: &mut Parser| p.after("a number of times equal to", amount);
    p.pick(&[("twice", Amount::N(2))]).or_else(|| p.first(&[described, counted]))
}

fn multiplier(p: &mut Parser) -> Option<i32> {
    p.pick(&[("twice|double", 2), ("triple", 3)]).or_else(|| p.attempt(|p| number(p).filter(|_| p.eat("times"))))
}

/// ", rounded up", or what a later "Round up each time" says.
pub(in crate::oracle) fn rounding(p: &mut Parser) -> Option<Rounding> {
    p.pick(&[(", rounded up", Rounding::Up), (", rounded down", Rounding::Down)]).or_else(|| {
        let at = (p.position()..)
            .take_while(|&at| !matches!(p.token(at), "" | "\n"))
            .find(|&at| p.sees_at(at, "round (up|down) each time"))?;
        p.scope_mut().rounding_at = Some(at);
        Some(if p.sees_at(at, "round up") { Rounding::Up } else { Rounding::Down })
    })
}

/// The rounding of "half X cards, rounded down", which the clause reads past when it gets there.
fn rounding_ahead(p: &mut Parser) -> Option<Rounding> {
    let Some(at) = p.find_in_sentence(", rounded (up|down)") else { return rounding(p) };
    p.scope_mut().rounding_at = Some(at);
    Some(if p.sees_at(at, ", rounded up") { Rounding::Up } else { Rounding::Down })
}

fn offset(p: &mut Parser, base: Amount, term: fn(&mut Parser) -> Option<Amount>) -> Amount {
    let mut terms = vec![base];
    while let Some(next) = p.after("plus", term).or_else(|| p.after("minus", term).map(|amount| amount.times(-1))) {
        terms.push(next);
    }
    if terms.len() == 1 { terms.remove(0) } else { Amount::Sum(terms) }
}

/// A full amount: a number, "X", "the number of Elves you control plus one", "its power".
pub(in crate::oracle) fn amount(p: &mut Parser) -> Option<Amount> {
    p.aside(|p| {
        let first = term(p)?;
        Some(offset(p, first, term))
    })
}

fn term(p: &mut Parser) -> Option<Amount> {
    p.attempt(|p| {
        if let Some(factor) = multiplier(p) {
            return Some(term(p)?.times(factor));
        }
        if p.eat("half [of]") {
            let whole = Box::new(term(p)?);
            return Some(Amount::Half(whole, rounding(p)?));
        }
        if p.eat("x") {
            return Some(x(p));
        }
        if let Some(number) = number(p) {
            return Some(Amount::N(number));
        }
        p.first(&[
            |p| p.after("the", definite),
            yours,
            characteristic,
            |p| p.after("that (much|many|number|amount|damage|result)", that_much),
        ])
    })
}

fn statistic(p: &mut Parser) -> Option<fn(Ref) -> Amount> {
    p.pick::<fn(Ref) -> Amount>(&[
        ("power", Amount::Power),
        ("toughness", Amount::Toughness),
        ("mana value[s]|converted mana cost[s]", Amount::ManaValue),
        ("loyalty", Amount::Loyalty),
        ("defense", Amount::Defense),
    ])
}

/// Objects that an amount can read, which are never chosen.
pub(super) fn read(p: &mut Parser) -> Option<Ref> {
    p.attempt(|p| objects(p).map(|phrase| phrase.reference).filter(|found| !matches!(found, Ref::Chosen(_))))
}

/// "Its power", "that card's mana value".
pub(super) fn characteristic(p: &mut Parser) -> Option<Amount> {
    let of = if p.sees("his|her") && !p.scope().is_spell && !p.scope().is_granted {
        p.word(|_| Some(Ref::This))?
    } else if p.eat("its|his|her") {
        let subject = p
            .scope()
            .subject
            .clone()
            .filter(|subject| pronouns::is_one_object(subject) && subject.noun.class != Class::Spell);
        let member = p
            .scope()
            .mentions
            .last()
            .is_some_and(|phrase| phrase.reference == Ref::Each && phrase.noun.class != Class::Player);
        let is_subject =
            |phrase: &Phrase| subject.as_ref().is_none_or(|subject| member || subject.reference == phrase.reference);
        p.antecedent(|phrase| pronouns::is_one_object(phrase) && is_subject(phrase))?.reference
    } else if p.eat("their total") {
        p.antecedent(|phrase| phrase.noun.plural && phrase.noun.class != Class::Player)?.reference
    } else {
        let owner = objects(p).filter(|phrase| !phrase.noun.plural && !matches!(phrase.reference, Ref::Chosen(_)))?;
        p.expect("'s")?;
        owner.reference
    };
    Some(statistic(p)?(of))
}

/// "Your life total", "your devotion to red".
fn yours(p: &mut Parser) -> Option<Amount> {
    if p.line_has_before("choose") && p.eat("your devotion to that color") {
        return Some(Amount::DevotionToChosen);
    }
    if p.eat("your devotion to") {
        return Some(Amount::Devotion(Colors(p.list("and", color)?.into_iter().collect())));
    }
    if p.eat("your speed") {
        return Some(Amount::Speed);
    }
    let whose = pronouns::possessive(p).filter(|whose| !matches!(whose, Ref::All(_)))?;
    p.pick(&[("life [total]", Amount::Life(whose)), ("starting life total", Amount::StartingLife)])
}

type Extremum = fn(Ref, Box<Amount>) -> Amount;

pub(super) fn extremum(p: &mut Parser) -> Option<Extremum> {
    p.pick::<Extremum>(&[("greatest|highest", Amount::Greatest), ("least|lowest", Amount::Least)])
}

fn definite(p: &mut Parser) -> Option<Amount> {
    if p.after("last noted life total for", pronouns::this).is_some()
        || p.after("life paid as", |p| pronouns::this(p).filter(|_| p.eat("entered"))).is_some()
    {
        return Some(Amount::Noted);
    }
    // Only its abilities about entering know the X of the spell (CR 107.3m).
    if p.line_has_before("(~|this creature) enters with") && p.eat("life paid as it was cast") {
        return Some(Amount::X);
    }
    if p.eat("difference") {
        return p.scope().difference.clone().filter(|_| !p.sees("between"));
    }
    if p.eat("[total] number of") {
        return counted(p);
    }
    if let Some(most) = extremum(p) {
        if p.eat("life total among") {
            return Some(most(player(p)?.reference, Box::new(Amount::Life(Ref::Each))));
        }
        if let Some(discarded) = p.after("number of cards a player discarded this way", |p| p.outcome("discarded")) {
            let theirs = Ref::Matching(Box::new(Ref::Var(discarded)), Box::new(Filter::OwnedBy(Ref::Each)));
            return Some(most(Ref::all(Filter::Player), Box::new(Amount::Count(theirs))));
        }
        if let Some(players) = p.after("number of", |p| per_player(p, most)) {
            return Some(players);
        }
        let statistic = statistic(p)?;
        p.expect("among|of")?;
        return Some(most(qualifiers::related(p)?, Box::new(statistic(Ref::Each))));
    }
    let of_objects = |p: &mut Parser| {
        p.eat("total");
        let statistic = statistic(p)?;
        p.expect("of")?;
        Some(statistic(read(p)?))
    };
    let spent = |p: &mut Parser| {
        p.expect("[total] amount of")?;
        let kind = super::conditions::mana_type(p);
        p.eat("mana");
        Some(Amount::ManaSpent(p.after("spent to cast", spell)?, kind))
    };
    let this_way = |p: &mut Parser| {
        p.eat("[total] amount of");
        let table = [
            ("life [(you|they)] lost this way", "lost"),
            ("life [you] gained this way", "gained"),
            ("damage dealt this way", "dealt"),
            ("result", "rolled"),
        ];
        let verb = p.pick(&table)?;
        p.outcome(verb).map(Amount::Var)
    };
    let event = |p: &mut Parser| {
        p.expect("[amount of] (damage prevented this way|life you gained|damage dealt)")?;
        (!p.sees("this|to")).then(|| if p.scope().event_size { Some(Amount::Event) } else { that_much(p) })?
    };
    p.first(&[of_objects, spent, this_way, history::total, event])
}

/// "[The greatest number of] artifacts an opponent controls".
fn per_player(p: &mut Parser, most: Extremum) -> Option<Amount> {
    let stop = p.find_in_sentence("an opponent controls|a player controls");
    let counted = p.stopping_at(stop, |p| nominal_joined(p, Joining::Plain)).filter(|counted| counted.is_located())?;
    let players = p.pick(&[("an opponent controls", Filter::Opponent), ("a player controls", Filter::Player)])?;
    Some(most(
        Ref::all(players),
        Box::new(Amount::Count(Ref::all(counted.test().and(Filter::ControlledBy(Ref::Each))))),
    ))
}

/// The spell in "spent to cast it".
pub(super) fn spell(p: &mut Parser) -> Option<Ref> {
    if p.scope().mentions.is_empty() && p.eat("it") { Some(Ref::This) } else { read(p) }
}

/// "+1/+1 counters" or just "counters".
pub(in crate::oracle) fn any_counter(p: &mut Parser) -> Option<Option<CounterKind>> {
    counter_kind(p).map(Some).or_else(|| p.expect("counter[s]").map(|()| None))
}

/// What follows "the number of" or "for each".
pub(super) fn counted(p: &mut Parser) -> Option<Amount> {
    let counters = |p: &mut Parser| {
        let (start, word) = (p.position(), p.peek());
        let kind = any_counter(p)?;
        if p.eat("removed this way") {
            // The outcome counts all that were removed, so they have to be of the kind that is named.
            (kind.is_none() || (0..start).any(|at| p.token(at) == word)).then_some(())?;
            // Those removed to pay the cost were announced as X.
            return p.outcome("removed").map(Amount::Var).or_else(|| that_much(p).filter(|size| *size == Amount::X));
        }
        let holder = p.after("on|among", read).or_else(|| Some(player(p).filter(|_| p.eat("have|has"))?.reference))?;
        p.scope_mut().counters = Some((holder.clone(), kind));
        Some(Amount::Counters(holder, kind))
    };
    let distinct = |p: &mut Parser| {
        p.eat("different");
        let facet = super::qualities::facet(p)?;
        p.expect("among")?;
        Some(Amount::Distinct(facet, read(p)?))
    };
    let special = |p: &mut Parser| {
        if p.eat("color[s] of mana spent to cast") {
            return spell(p).map(Amount::ColorsSpent);
        }
        let of_commanders = [
            ("time[s] you've cast (your|a) commander from the command zone this game", Amount::CommanderCasts),
            ("color[s] in your commander[s]'s color identity", Amount::CommanderColors),
        ];
        if let Some(amount) = p.pick(&of_commanders) {
            return Some(amount);
        }
        if let Some(most) = p.after("card[s] fewer than", number) {
            let (zone, owner) = p.after("in", pronouns::zone)?;
            let held = Amount::Count(Ref::all(Filter::In(zone).and(owner)));
            return Some(Amount::AtLeastZero(Box::new(Amount::Sum(vec![Amount::N(most), held.times(-1)]))));
        }
        if p.eat("flip[s] you (won|win)") {
            return p.outcome("flipped until").map(Amount::Var);
        }
        if p.eat("mana spent to cast") {
            return spell(p).map(|spell| Amount::ManaSpent(spell, None));
        }
        if p.eat("color[s] of") {
            return read(p).map(|objects| Amount::Distinct(Facet::Color, objects));
        }
        if p.eat("of its colors") {
            return Some(Amount::Distinct(Facet::Color, p.antecedent(pronouns::is_one_object)?.reference));
        }
        if p.eat("[different] kind[s] of counter[s] (on|among)") {
            return read(p).map(Amount::CounterKinds);
        }
        if p.eat("differently named") {
            return Some(Amount::Distinct(Facet::Name, read(p)?));
        }
        if let Some(attacker) = p.after("time[s]", |p| read(p).filter(|_| p.eat("has attacked this turn"))) {
            return Some(Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Attacks).subject(Filter::Is(attacker)))));
        }
        if p.eat("times (this creature|~) has mutated") {
            return Some(Amount::Mutations);
        }
        if p.eat("time[s]") {
            (spell(p)? == Ref::This && p.eat("was kicked")).then_some(())?;
            return Some(Amount::TimesPaid(CostLabel::Keyword(KeywordName::Kicker)));
        }
        if p.eat("1 damage") {
            let dealt = p.after("dealt this way", |p| p.outcome("dealt")).map(Amount::Var);
            return dealt.or_else(|| p.after("prevented this way", that_much).filter(|size| *size == Amount::Event));
        }
        if p.eat("1 life") {
            return p.after("you (gained|lost)", |p| if p.sees("this") { None } else { that_much(p) });
        }
        p.pick(&[
            ("creature[s] in your party", Amount::Party),
            ("opponent[s] you have", Amount::Count(Ref::opponents())),
        ])
    };
    let described = |p: &mut Parser| {
        let nominal = nominal_joined(p, Joining::AfterEach)?;
        let all = nominal.all()?;
        p.scope_mut().counted = Some(Phrase { reference: all.clone(), noun: Noun { plural: true, ..nominal.noun } });
        Some(Amount::Count(all))
    };
    let of_those = |p: &mut Parser| {
        p.eat("of");
        p.sees("those|them").then(|| read(p))?.map(Amount::Count)
    };
    p.first(&[counters, distinct, special, history::counted, described, of_those])
}

/// "For each creature you control": the factor.
pub(in crate::oracle) fn for_each(p: &mut Parser) -> Option<Amount> {
    p.after("for each", |p| {
        let mut terms = vec![p.aside(counted)?];
        terms.extend(p.after("and [for] each", |p| p.aside(counted)));
        Some(if terms.len() == 1 { terms.remove(0) } else { Amount::Sum(terms) })
    })
}

/// An amount, times the "for each" that follows if there is one.
pub(in crate::oracle) fn scaled(p: &mut Parser, base: Amount) -> Amount {
    match (for_each(p), base) {
        (None, base) => base,
        (Some(factor), Amount::N(number)) => factor.times(number),
        (Some(factor), base) => Amount::Product(vec![base, factor]),
    }
}

pub(super) fn comparator(p: &mut Parser) -> Option<Comparison> {
    p.pick(&[
        ("(less|fewer) than or equal to|equal to or less than|at most", Comparison::AtMost),
        ("(greater|more) than or equal to|equal to or greater than|at least", Comparison::AtLeast),
        ("(less|fewer) than", Comparison::Less),
        ("(greater|more) than", Comparison::Greater),
        ("equal to|exactly", Comparison::Equal),
    ])
}

/// "3 or less", "less than or equal to its power", "3".
pub(in crate::oracle) fn comparison(p: &mut Parser) -> Option<(Comparison, Amount)> {
    use Comparison::{AtLeast, AtMost, Equal};
    p.attempt(|p| {
        if let Some(comparison) = comparator(p) {
            if p.eat("half your starting life total") {
                // Whole numbers compare with a half as they do with its nearest on that side.
                let rounding =
                    if matches!(comparison, AtMost | Comparison::Greater) { Rounding::Down } else { Rounding::Up };
                return (comparison != Equal)
                    .then(|| (comparison, Amount::Half(Box::new(Amount::StartingLife), rounding)));
            }
            return Some((comparison, amount(p)?));
        }
        p.sees("x").then_some(0).or_else(|| number_of(p.peek()))?;
        let amount = quantity(p)?;
        Some((p.pick(&[("or (less|fewer)", AtMost), ("or (greater|more)", AtLeast)]).unwrap_or(Equal), amount))
    })
}

/// How many it takes: "a", "no", "three or more", "exactly one". A bare number is a least number.
pub(super) fn threshold(p: &mut Parser) -> Option<(Comparison, Amount)> {
    let words = [
        ("a|an|any", (Comparison::AtLeast, Amount::N(1))),
        ("no more than one", (Comparison::AtMost, Amount::N(1))),
        ("no", (Comparison::Equal, Amount::N(0))),
    ];
    let exact = p.sees("exactly");
    p.pick(&words).or_else(|| {
        let (comparison, amount) = comparison(p)?;
        Some((if comparison == Comparison::Equal && !exact { Comparison::AtLeast } else { comparison }, amount))
    })
}

/// CR 107.1b: an X that is worked out to be negative is 0.
fn at_least_zero(amount: Amount) -> Amount {
    match amount {
        Amount::Power(_)
        | Amount::Toughness(_)
        | Amount::Life(_)
        | Amount::Sum(_)
        | Amount::Var(_)
        | Amount::Greatest(..)
        | Amount::Least(..) => Amount::AtLeastZero(Box::new(amount)),
        never_negative => never_negative,
    }
}

/// "+1/+1", "-X/-0".
pub(in crate::oracle) fn boost(p: &mut Parser) -> Option<(Amount, Amount)> {
    let signed = |part: &str| {
        let sign = [('+', 1), ('-', -1)].into_iter().find(|(mark, _)| part.starts_with(*mark))?.1;
        Some(if &part[1..] == "x" { at_least_zero(x(p)) } else { Amount::N(number_of(&part[1..])?) }.times(sign))
    };
    let (power, toughness) = p.peek().split_once('/')?;
    let both = signed(power).zip(signed(toughness))?;
    p.advance();
    Some(both)
}

/// "A +1/+1 counter", "two charge counters and a flying counter", "a number of +1/+1 counters equal to its power".
pub(in crate::oracle) fn counters(p: &mut Parser) -> Option<Vec<(CounterKind, Amount)>> {
    p.list("and", |p| {
        if let Some(amount) = p.pick(&[("another", Amount::N(1))]).or_else(|| quantity(p)) {
            p.eat("additional|more");
            let amount = if p.sees_at(p.position() - 1, "additional") { quantity(p).unwrap_or(amount) } else { amount };
            return Some((counter_kind(p)?, amount));
        }
        p.eat("a number of [additional]");
        let kind = counter_kind(p)?;
        Some((kind, p.after("equal to", amount)?))
    })
}

/// ", where X is …", which is noted in the scope.
pub(in crate::oracle) fn x_definition(p: &mut Parser) -> Option<()> {
    p.after(", where x is", |p| {
        // "Create an X/X token, where X is its power" is not about the token.
        let (mentions, first) = (p.scope().mentions.clone(), p.scope().first_with_x.unwrap_or(u8::MAX));
        let is_made = |found: &Ref| matches!(found, Ref::Var(var) if var.0 >= first);
        let is_new = |phrase: &Phrase| phrase.noun.class != Class::Permanent || phrase.noun.token;
        p.scope_mut().mentions.retain(|phrase| !(is_made(&phrase.reference) && is_new(phrase)));
        p.forget(0, is_made);
        let (kept, used) = (p.scope().mentions.len(), p.scope().used.len());
        let definition = amount(p).filter(|_| p.scope().used[used..].iter().all(|var| var.0 < first))?;
        let scope = p.scope_mut();
        let added = scope.mentions.split_off(kept);
        scope.mentions = [mentions, added].concat();
        scope.x_definition = Some(definition);
        Some(())
    })
}

/// Runs `rule` and reads ", where X is …" if that follows it; X inside the rule is then that amount.
pub(in crate::oracle) fn with_x<T>(p: &mut Parser, rule: impl Fn(&mut Parser) -> Option<T>) -> Option<T> {
    if p.find_in_sentence(", where x is").is_none() {
        return p.attempt(rule);
    }
    p.attempt(|p| {
        let start = p.mark();
        let scope = p.scope_mut();
        (scope.x_definition, scope.first_with_x) = (None, None);
        let plain = rule(p)?;
        x_definition(p);
        let Some(definition) = p.scope().x_definition.clone() else { return Some(plain) };
        p.reset(start);
        p.scope_mut().x = Some(definition);
        let defined = rule(p)?;
        x_definition(p);
        Some(defined)
    })
}
