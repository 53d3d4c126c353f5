//! Nouns with their adjectives: "nontoken artifact or creature", "instant and sorcery cards".

use super::references::{Mention, other_than};
use super::words::{color_of, type_part};
use super::{pronouns, qualifiers};
use crate::Status;
use crate::model::{Filter, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::{CardType, Subtype, Supertype, TypePart, Zone};

/// A noun with its modifiers.
#[derive(Debug, Clone)]
pub(in crate::oracle) struct Description {
    pub filter: Filter,
    pub noun: Noun,
}

/// A description whose place is kept apart.
#[derive(Debug, Clone)]
pub(in crate::oracle) struct Nominal {
    /// Without the battlefield that a bare permanent implies.
    pub filter: Filter,
    pub noun: Noun,
    /// The filter itself says where it is.
    pub placed: bool,
    /// It is one of these: "from among them", "destroyed this way".
    pub among: Option<Ref>,
    /// It began with "other", which the filter includes.
    pub other: bool,
}

impl Nominal {
    pub fn and(&mut self, filter: Filter) {
        self.filter = std::mem::take(&mut self.filter).and(filter);
    }

    /// Adds "other" or "another".
    pub fn set_apart(&mut self, p: &mut Parser) -> Option<()> {
        self.other = true;
        self.and(other_than(p, self.noun, Mention::Plain)?);
        Some(())
    }

    /// The whole test.
    pub fn test(&self) -> Filter {
        let place = match &self.among {
            Some(among) => Filter::Is(among.clone()),
            None if self.placed || self.noun.class != Class::Permanent => Filter::Any,
            None => Filter::In(Zone::Battlefield),
        };
        place.and(self.filter.clone())
    }

    /// Whether it says where to look: a card or a source could be anywhere.
    pub fn is_located(&self) -> bool {
        self.placed || self.among.is_some() || !matches!(self.noun.class, Class::Card | Class::Object)
    }

    /// Everything that it describes.
    pub fn all(&self) -> Option<Ref> {
        match &self.among {
            Some(among) => Some(Ref::Matching(Box::new(among.clone()), Box::new(self.filter.clone()))),
            None => self.is_located().then(|| Ref::all(self.test())),
        }
    }
}

/// Objects or players without a determiner: "other nontoken creatures you control with flying", "opponent".
pub(in crate::oracle) fn description(p: &mut Parser) -> Option<Description> {
    nominal(p).map(|nominal| Description { filter: nominal.test(), noun: nominal.noun })
}

/// A noun phrase as a test: "a creature you control", "one or more cards", "~ or another Ally", "an opponent".
pub(in crate::oracle) fn indefinite(p: &mut Parser) -> Option<Description> {
    let mut parts = p.list("or|and/or", one_indefinite)?;
    if parts.len() == 1 {
        return parts.pop();
    }
    let noun = parts.iter().map(|part| part.noun).reduce(either)?;
    Some(Description { filter: any_of(parts.into_iter().map(|part| part.filter).collect()), noun })
}

fn one_indefinite(p: &mut Parser) -> Option<Description> {
    let fixed = |p: &mut Parser| {
        let phrase = p.aside(pronouns::fixed)?;
        let filter = match phrase.reference {
            Ref::All(filter) => *filter,
            other => Filter::Is(other),
        };
        Some(Description { filter, noun: phrase.noun })
    };
    let determined = |p: &mut Parser| {
        let (other, plural) =
            p.pick(&[("a|an", (false, false)), ("another", (true, false)), ("one or more", (false, true))])?;
        let mut nominal = nominal(p)?;
        if other {
            nominal.set_apart(p)?;
        }
        nominal.noun.plural = plural;
        let filter = nominal.test();
        Some(Description { filter, noun: nominal.noun })
    };
    let plural = |p: &mut Parser| {
        // "You and/or planeswalkers you control".
        p.sees_at(p.position().checked_sub(1)?, "and/or").then(|| description(p))?.filter(|found| found.noun.plural)
    };
    let opponent = |p: &mut Parser| {
        p.expect("one of your opponents")?;
        Some(Description { filter: Filter::Opponent, noun: Noun::one(Class::Player) })
    };
    p.first(&[determined, opponent, fixed, plural])
}

pub(super) fn any_of(mut filters: Vec<Filter>) -> Filter {
    if filters.len() == 1 { filters.remove(0) } else { Filter::Or(filters) }
}

/// The noun of "A or B".
pub(super) fn either(one: Noun, other: Noun) -> Noun {
    let has_player = |noun: Noun| matches!(noun.class, Class::Player | Class::ObjectOrPlayer);
    let class = match () {
        () if one.class == other.class => one.class,
        () if has_player(one) || has_player(other) => Class::ObjectOrPlayer,
        () => Class::Object,
    };
    let mut types = one.types;
    types.card_types |= other.types.card_types;
    types.subtypes |= other.types.subtypes;
    Noun { class, plural: one.plural || other.plural, types, token: one.token && other.token }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Head {
    Permanent,
    Token,
    Card,
    Spell,
    Ability,
    Source,
    Player,
    Opponent,
}

/// One alternative: adjectives, then types, then a head, each optional.
#[derive(Debug, Clone, Default)]
struct Term {
    adjectives: Vec<Filter>,
    types: Vec<TypePart>,
    /// Words that stand where a type does, such as "commander".
    roles: Vec<Filter>,
    head: Option<Head>,
    plural: bool,
}

impl Term {
    fn has_noun(&self) -> bool {
        self.head.is_some() || !self.types.is_empty() || !self.roles.is_empty()
    }

    fn noun(&self) -> Noun {
        let is_spell_type = |part: &TypePart| matches!(part, TypePart::Card(CardType::Instant | CardType::Sorcery));
        let class = match self.head {
            None if self.types.iter().any(is_spell_type) => Class::Object,
            None | Some(Head::Permanent | Head::Token) => Class::Permanent,
            Some(Head::Card) => Class::Card,
            Some(Head::Spell) => Class::Spell,
            Some(Head::Ability) => Class::Ability,
            Some(Head::Source) => Class::Object,
            Some(Head::Player | Head::Opponent) => Class::Player,
        };
        let noun = Noun { plural: self.plural, token: self.head == Some(Head::Token), ..Noun::one(class) };
        self.types.iter().fold(noun, |noun, &part| noun.of(part))
    }

    fn head_filter(&self) -> Filter {
        match self.head {
            None | Some(Head::Permanent | Head::Source) => Filter::Any,
            Some(Head::Token) => Filter::Token,
            Some(Head::Card) => Filter::Card,
            Some(Head::Spell) => Filter::Spell,
            Some(Head::Ability) if self.adjectives.is_empty() => {
                Filter::Or(vec![Filter::ActivatedAbility, Filter::TriggeredAbility])
            }
            Some(Head::Ability) => Filter::Any,
            Some(Head::Player) => Filter::Player,
            Some(Head::Opponent) => Filter::Opponent,
        }
    }

    fn modifiers(&self) -> Filter {
        let types = self.types.iter().map(|&part| Filter::Type(part));
        types.chain(self.roles.iter().cloned()).chain(self.adjectives.iter().cloned()).fold(Filter::Any, Filter::and)
    }
}

pub(in crate::oracle) fn nominal(p: &mut Parser) -> Option<Nominal> {
    nominal_joined(p, Joining::Plain)
}

/// Whether "and" may join singular nouns, as it does after "each".
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joining {
    Plain,
    AfterEach,
}

pub(super) fn nominal_joined(p: &mut Parser, joining: Joining) -> Option<Nominal> {
    p.aside(|p| {
        let other = p.eat("other");
        let exiled = p.sees_at(p.position().wrapping_sub(1), "target|a|an|each") && p.sees("[face-up] exiled card[s]");
        let face_up = exiled && p.eat("face-up");
        if exiled {
            p.advance();
        }
        let mut terms = terms(p, joining)?;
        share(&mut terms)?;
        let noun = terms.iter().map(Term::noun).reduce(either)?;
        // In "artifact or creature with flying" only the creature needs to fly.
        let is_creature = |term: &Term| term.types.contains(&CardType::Creature.into());
        let other_kind =
            |term: &Term| !is_creature(term) && term.types.iter().any(|part| matches!(part, TypePart::Card(_)));
        if terms.last().is_some_and(is_creature) && terms.iter().any(other_kind) {
            let quality = p.after("with|without", |p| {
                super::qualities::creature_quality(p, p.token(p.position() - 1) == "without")
            });
            terms.last_mut()?.adjectives.extend(quality);
        }
        let mut nominal = Nominal { filter: combine(&terms, noun), noun, placed: false, among: None, other };
        if other {
            nominal.set_apart(p)?;
        }
        nominal.placed = noun.class == Class::Object && terms.iter().all(|term| term.noun().class != Class::Object);
        if exiled {
            nominal.placed = true;
            nominal.and(Filter::In(Zone::Exile).and(if face_up {
                Filter::Status(Status::FaceDown).negated()
            } else {
                Filter::Any
            }));
        }
        let before = p.position();
        qualifiers::all(p, &mut nominal);
        if p.position() > before && !noun.plural {
            p.attempt(|p| qualified_alternative(p, &mut nominal));
        }
        Some(nominal)
    })
}

/// The second half of "creature with flying or planeswalker you control".
fn qualified_alternative(p: &mut Parser, first: &mut Nominal) -> Option<()> {
    p.expect("or")?;
    let second = nominal(p).filter(|second| !second.noun.plural && !first.other && first.among.is_none())?;
    (first.is_located() == second.is_located()).then_some(())?;
    first.placed = first.is_located();
    first.filter = Filter::Or(vec![Nominal { placed: false, ..first.clone() }.test(), second.test()]);
    first.noun = either(first.noun, second.noun);
    Some(())
}

fn combine(terms: &[Term], noun: Noun) -> Filter {
    match terms {
        [first, rest @ ..] if rest.iter().all(|term| term.head == first.head) => {
            first.head_filter().and(any_of(terms.iter().map(Term::modifiers).collect()))
        }
        _ => {
            let alternative = |term: &Term| {
                let apart = noun.class != Class::Permanent && term.noun().class == Class::Permanent;
                let place = if apart { Filter::In(Zone::Battlefield) } else { Filter::Any };
                place.and(term.head_filter()).and(term.modifiers())
            };
            Filter::Or(terms.iter().map(alternative).collect())
        }
    }
}

fn terms(p: &mut Parser, joining: Joining) -> Option<Vec<Term>> {
    let first = term(p)?;
    let alone = p.mark();
    let mut terms = vec![first];
    loop {
        let comma = p.eat(",");
        let conjunction = p.pick(&[("or|and/or", false), ("and", true)]).filter(|_| !comma || terms.len() > 1);
        let Some(next) = (comma || conjunction.is_some()).then(|| p.attempt(term)).flatten() else { break };
        terms.push(next);
        if let Some(and) = conjunction {
            let (last, earlier) = terms.split_last()?;
            let shares_head =
                |term: &Term| term.head.is_none() && !term.plural && (last.head.is_some() || last.types.len() > 1);
            let invariable = |term: &Term| {
                term.head.is_none() && matches!(term.types.last(), Some(TypePart::Sub(sub)) if is_invariable(*sub))
            };
            let agrees = earlier
                .iter()
                .all(|term| term.plural == last.plural || shares_head(term) || invariable(term) || invariable(last));
            let joins = !and || terms.iter().any(|term| term.plural) || joining == Joining::AfterEach;
            if agrees && joins && last.has_noun() {
                return Some(terms);
            }
            break;
        }
    }
    p.reset(alone);
    terms.truncate(1);
    Some(terms).filter(|terms| terms[0].has_noun())
}

/// Its plural is spelt like its singular.
pub(super) fn is_invariable(subtype: Subtype) -> bool {
    use Subtype::*;
    const SAME: [Subtype; 24] = [
        Equipment, Plains, Merfolk, Treefolk, Moonfolk, Kithkin, Kor, Myr, Eldrazi, Fish, Samurai, Aurochs, Djinn,
        Efreet, Elk, Kavu, Zubera, Vedalken, Spacecraft, Sheep, Jellyfish, Aetherborn, Food, Thalakos,
    ];
    SAME.contains(&subtype)
}

/// Spreads the first term's adjectives and the last term's noun over the others.
fn share(terms: &mut [Term]) -> Option<()> {
    let (last, earlier) = terms.split_last_mut()?;
    let Some(first) = earlier.first().cloned() else { return Some(()) };
    let basic_land =
        first.adjectives.contains(&Filter::of(Supertype::Basic)) && first.types.contains(&CardType::Land.into());
    let spreads =
        first.has_noun() && first.head.is_none_or(|head| head == Head::Spell && last.head == Some(Head::Permanent));
    let plain_rest = earlier[1..]
        .iter()
        .chain([&*last])
        .all(|term| term.adjectives.is_empty() && term.noun().class != Class::Player);
    // "Enchanted creatures or enchantment creatures" are two whole descriptions.
    let repeats_noun =
        last.types.len() > first.types.len() && !first.types.is_empty() && last.types.ends_with(&first.types);
    if spreads && plain_rest && !basic_land && !repeats_noun {
        earlier[1..].iter_mut().chain([&mut *last]).for_each(|term| term.adjectives.clone_from(&first.adjectives));
    }
    for term in earlier.iter_mut().filter(|term| term.head.is_none() && !term.plural) {
        if let [TypePart::Sub(_), kind @ TypePart::Card(card_type)] = last.types[..]
            && matches!(term.types[..], [TypePart::Sub(subtype)] if subtype.card_types().contains(card_type))
        {
            term.types.push(kind);
        } else if !term.has_noun() && last.head.is_none() {
            term.types.push(*last.types.last()?);
        }
        let takes_head = match last.head {
            Some(Head::Card | Head::Spell | Head::Source) => {
                !last.types.is_empty() || !last.adjectives.is_empty() || !last.roles.is_empty()
            }
            Some(Head::Permanent | Head::Token) => !last.types.is_empty() || !term.has_noun(),
            _ => false,
        };
        if takes_head {
            term.head = last.head;
            if !last.types.is_empty() && last.roles.contains(&Filter::PermanentType) {
                term.roles.push(Filter::PermanentType);
            }
        }
        term.has_noun().then_some(())?;
    }
    Some(())
}

fn term(p: &mut Parser) -> Option<Term> {
    let mut term = Term::default();
    let start = p.position();
    loop {
        if let Some(adjective) = if term.has_noun() { None } else { adjectives(p) } {
            term.adjectives.push(adjective);
            if p.sees(",") && p.token(p.position() + 1).starts_with("non") {
                p.advance();
            }
        } else if let Some(part) = p.attempt(|p| type_part(p).filter(|_| !p.sees("counter[s] (on|from)"))) {
            let word = p.token(p.position() - 1);
            term.plural = !word.eq_ignore_ascii_case(part.word()) && word != "lord" && word != "'s";
            term.types.push(part);
        } else if let Some(role) = role(p) {
            term.plural = p.token(p.position() - 1).ends_with('s');
            term.roles.push(role);
        } else {
            break;
        }
        if term.plural {
            return Some(term);
        }
    }
    if p.sees("permanent (card|spell)[s]") {
        p.advance();
        term.roles.push(Filter::PermanentType);
    }
    let word = p.peek();
    term.head = match word.strip_suffix('s').unwrap_or(word) {
        "permanent" => Some(Head::Permanent),
        "token" => Some(Head::Token),
        "card" => Some(Head::Card),
        "spell" => Some(Head::Spell),
        "ability" | "abilitie" => Some(Head::Ability),
        "source" => Some(Head::Source),
        "player" => Some(Head::Player),
        "opponent" => Some(Head::Opponent),
        _ => None,
    };
    if term.head.is_some() {
        term.plural = word.ends_with('s');
        p.advance();
    }
    (p.position() > start).then_some(term)
}

fn role(p: &mut Parser) -> Option<Filter> {
    use Subtype::{Assassin, Mercenary, Pirate, Rogue, Warlock};
    match p.peek() {
        "commander" | "commanders" => p.word(|_| Some(Filter::Commander)),
        // CR 700.12
        "outlaw" | "outlaws" => {
            p.word(|_| Some(Filter::Or([Assassin, Mercenary, Pirate, Rogue, Warlock].map(Filter::of).into())))
        }
        _ => None,
    }
}

/// One adjective, or a choice such as "red or green" and "attacking or blocking".
pub(super) fn adjectives(p: &mut Parser) -> Option<Filter> {
    let first = adjective_of(p.peek())?;
    if matches!(first, Filter::Color(_)) && p.sees_at(p.position() + 1, "and") {
        let both = |p: &mut Parser| p.list("and", |p| p.word(color_of).map(Filter::Color));
        // "Red and white creatures" are of either color; "a red and white creature" is of both.
        let plural = (2..7).any(|ahead| p.sees_at(p.position() + ahead, "creatures|spells|permanents|cards"));
        return both(p)
            .map(|colors| if plural { any_of(colors) } else { colors.into_iter().fold(Filter::Any, Filter::and) });
    }
    p.list("or|and/or", |p| p.word(adjective_of)).map(any_of)
}

fn adjective_of(word: &str) -> Option<Filter> {
    let status = Filter::Status;
    let wears = |subtype: Subtype| Filter::HasAttached(Box::new(Filter::of(subtype)));
    Some(match word {
        "tapped" => status(Status::Tapped),
        "untapped" => status(Status::Tapped).negated(),
        "attacking" => status(Status::Attacking),
        "blocking" => status(Status::Blocking),
        "blocked" => status(Status::Blocked),
        "unblocked" => super::times::unblocked(),
        "face-down" => status(Status::FaceDown),
        "face-up" => status(Status::FaceDown).negated(),
        "transformed" => status(Status::Transformed),
        "kicked" => status(Status::Kicked),
        "renowned" => status(Status::Renowned),
        "monstrous" => status(Status::Monstrous),
        "saddled" => crate::keywords::saddled(),
        "modified" => Filter::Modified,
        "enchanted" => wears(Subtype::Aura),
        "equipped" => wears(Subtype::Equipment),
        "colorless" => Filter::Colorless,
        "colored" => Filter::Colorless.negated(),
        "monocolored" => Filter::Monocolored,
        "multicolored" => Filter::Multicolored,
        "basic" => Filter::of(Supertype::Basic),
        "legendary" => Filter::of(Supertype::Legendary),
        "snow" => Filter::of(Supertype::Snow),
        "activated" => Filter::ActivatedAbility,
        "triggered" => Filter::TriggeredAbility,
        // CR 700.6
        "historic" => Filter::Or(vec![
            Filter::of(Supertype::Legendary),
            Filter::of(CardType::Artifact),
            Filter::of(Subtype::Saga),
        ]),
        "nontoken" => Filter::Token.negated(),
        "noncommander" => Filter::Commander.negated(),
        "nonpermanent" => Filter::PermanentType.negated(),
        _ => match word.strip_prefix("non").map(|rest| rest.trim_start_matches('-')) {
            Some(rest) if rest.starts_with("non") => return None,
            Some(rest) => adjective_of(rest).or_else(|| TypePart::from_lowercase(rest).map(Filter::Type))?.negated(),
            None => return color_of(word).map(Filter::Color).or_else(|| sized(word)),
        },
    })
}

/// "1/1".
fn sized(word: &str) -> Option<Filter> {
    use crate::model::{Amount, Comparison};
    let (power, toughness) = word.split_once('/').filter(|_| word.starts_with(|first: char| first.is_ascii_digit()))?;
    let exactly = |digits: &str| super::words::number_of(digits).map(|number| Box::new(Amount::N(number)));
    Some(
        Filter::Power(Comparison::Equal, exactly(power)?)
            .and(Filter::Toughness(Comparison::Equal, exactly(toughness)?)),
    )
}
