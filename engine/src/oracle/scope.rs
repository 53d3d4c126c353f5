//! What the text of one ability has spoken of so far: its targets, and what its pronouns may stand for.

use super::cursor::Parser;
use crate::model::{Amount, Condition, Duration, Entry, Palette, Pick, Ref, Target, TokenKind, Var};
use crate::vocabulary::{CounterKind, Name, TypeLine, TypePart, Zone};

/// The kind of thing that a noun phrase names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Player,
    Permanent,
    Card,
    Spell,
    Ability,
    /// An object of no one kind, such as a source.
    Object,
    /// "Any target", "player or planeswalker".
    ObjectOrPlayer,
}

/// What a pronoun has to agree with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Noun {
    pub class: Class,
    pub plural: bool,
    /// The types that the phrase named, as alternatives or together.
    pub types: TypeLine,
    pub token: bool,
}

impl Noun {
    pub fn one(class: Class) -> Noun {
        Noun { class, plural: false, types: TypeLine::default(), token: false }
    }

    pub fn many(class: Class) -> Noun {
        Noun { plural: true, ..Noun::one(class) }
    }

    pub fn of(mut self, part: impl Into<TypePart>) -> Noun {
        self.types.insert(part);
        self
    }
}

/// A noun phrase, and what it refers to.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Phrase {
    pub reference: Ref,
    pub noun: Noun,
}

/// The outcome of an instruction, for "destroyed this way".
#[derive(Debug, Clone)]
pub(super) struct Outcome {
    /// None if the instruction may have been replaced by another.
    pub var: Option<Var>,
    /// The instruction's verb as a past participle.
    pub verb: &'static str,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Scope {
    /// `This` is an instant or sorcery spell.
    pub is_spell: bool,
    /// The text is quoted by another object, so `~` is `Ref::Grantor`.
    pub is_granted: bool,
    /// The zone that an instruction moves `This` out of, if it names one (CR 113.6m).
    pub this_zone: Option<Zone>,
    /// What the instructions ask of the trigger event of their ability (CR 603.2h).
    pub provided: Option<Condition>,
    /// Antecedents, the latest last.
    pub mentions: Vec<Phrase>,
    /// "That much", "that many".
    pub that_much: Option<Amount>,
    /// "That much" was the event's size, before an instruction with a size of its own.
    pub event_size: bool,
    /// By how much the latest "fewer than" or "more than" held.
    pub difference: Option<Amount>,
    /// The X that the text defines.
    pub x: Option<Amount>,
    /// Those of the body being read.
    pub targets: Vec<Target>,
    /// How many targets the enclosing bodies have.
    pub outer_targets: usize,
    /// How many outcomes they have. Only those exist when this body's targets are chosen.
    pub outer_vars: u8,
    /// The outcome of the sentence's first instruction that reads X.
    pub first_with_x: Option<u8>,
    /// What the latest "where X is" said.
    pub x_definition: Option<Amount>,
    /// Where a ", rounded up" stands that an earlier "half" has taken.
    pub rounding_at: Option<usize>,
    pub outcomes: Vec<Outcome>,
    /// The outcomes of instructions that only choose.
    pub choices: Vec<Var>,
    /// The instruction that "if you do" asks about.
    pub attempted: Option<Var>,
    /// The latest "may", which "if you don't" asks about.
    pub offered: Option<Var>,
    /// The same, where each of several players made their own attempt.
    pub attempted_by_each: Option<Var>,
    pub vars: u8,
    /// Each reading of an outcome, in order.
    pub used: Vec<Var>,
    /// What each pronoun stood for, in order.
    pub resolved: Vec<Ref>,
    /// The first outcome of the clause being read, if one is.
    pub clause_start: Option<u8>,
    /// What has to be chosen before that clause: "the creature type of your choice".
    pub pick: Option<Pick>,
    /// The object that is the subject of the present clause.
    pub subject: Option<Phrase>,
    /// The "each …" that stands for `Ref::Each`, because the clause is read inside a `ForEach` over it.
    pub distributing: Option<Ref>,
    /// What each "each …" of the clause ranges over, with the place of its member among the antecedents.
    pub each_of: Vec<(usize, Ref)>,
    /// Those of them whose member a pronoun stood for.
    pub each_meant: Vec<Ref>,
    /// Someone other than you carries out the instruction being read.
    pub another_acts: bool,
    /// The source and recipients of the latest damage.
    pub damage: Option<(Ref, Ref)>,
    /// The latest counters that were counted, for "remove those counters".
    pub counters: Option<(Ref, Option<CounterKind>)>,
    /// The latest mana, for "three mana of that type".
    pub palette: Option<Palette>,
    /// What was last counted, which only "those …" can stand for.
    pub counted: Option<Phrase>,
    /// The latest tokens, for "two of those tokens".
    pub token: Option<(TokenKind, Vec<Entry>)>,
    /// The cards that "from among them" and "the rest" speak of.
    pub pool: Option<Pool>,
    /// CR 700.3: the two piles that some objects were separated into.
    pub piles: Option<(Var, Var)>,
    /// The card that "you both own and control" along with this one.
    pub meld_partner: Option<Name>,
    /// What the latest choice on the battlefield left out, with its outcome.
    pub unchosen: Option<(Ref, Var)>,
    /// The outcome of a "repeat this process" in the present sentence.
    pub repeats: Option<Var>,
    /// The duration that opened the sentence, and whether an instruction has taken it.
    pub duration: Option<(Duration, bool)>,
}

#[derive(Debug, Clone)]
pub(super) struct Pool {
    pub cards: Var,
    /// The outcomes of choices among them.
    pub taken: Vec<Var>,
}

impl Parser<'_> {
    /// Makes something the latest antecedent. A trigger or cost calls this for each part that the effect may speak of.
    pub fn mention(&mut self, reference: Ref, noun: Noun) {
        self.scope_mut().mentions.push(Phrase { reference, noun });
    }

    pub fn add_target(&mut self, target: Target) -> Option<Ref> {
        let scope = self.scope_mut();
        let index = u8::try_from(scope.outer_targets + scope.targets.len()).ok()?;
        scope.targets.push(target);
        Some(Ref::Target(index))
    }

    pub fn new_var(&mut self) -> Option<Var> {
        let scope = self.scope_mut();
        let var = Var(scope.vars);
        scope.vars = scope.vars.checked_add(1)?;
        Some(var)
    }

    /// Notes that the outcome is read, so that its `Bind` stays.
    pub fn use_var(&mut self, var: Var) -> Var {
        self.scope_mut().used.push(var);
        var
    }

    /// Runs a rule whose noun phrases are no antecedents for what follows, unless they are players or targets.
    pub fn aside<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.scope().mentions.len();
        let result = self.attempt(rule)?;
        if self.scope().mentions.len() > before {
            let mentions = &mut self.scope_mut().mentions;
            for phrase in mentions.split_off(before) {
                let target = matches!(phrase.reference, Ref::Target(_)) && !mentions.contains(&phrase);
                if target
                    || (phrase.noun.class == Class::Player && !phrase.noun.plural && phrase.reference != Ref::Each)
                {
                    mentions.push(phrase);
                }
            }
        }
        Some(result)
    }

    /// The latest antecedent that fits. If that one can't be referred to again, there is none.
    pub fn antecedent(&mut self, fits: impl Fn(&Phrase) -> bool) -> Option<Phrase> {
        let place = self.scope().mentions.iter().rposition(fits)?;
        let phrase = self.scope().mentions[place].clone();
        match phrase.reference {
            Ref::Each => {
                let scope = self.scope_mut();
                scope.each_meant.extend(scope.each_of.iter().rfind(|(at, _)| *at == place).map(|(_, all)| all.clone()));
            }
            Ref::Chosen(_) | Ref::TopUntil(_) => return None,
            _ if phrase.reference == LOST => return None,
            Ref::Var(var) => drop(self.use_var(var)),
            _ => {}
        }
        self.scope_mut().resolved.push(phrase.reference.clone());
        Some(phrase)
    }

    /// Makes the antecedents from this index on that `lost` picks unusable, though they still hide earlier ones.
    pub fn forget(&mut self, from: usize, lost: impl Fn(&Ref) -> bool) {
        if self.scope().mentions.iter().skip(from).any(|phrase| lost(&phrase.reference)) {
            for phrase in self.scope_mut().mentions.iter_mut().skip(from).filter(|phrase| lost(&phrase.reference)) {
                phrase.reference = LOST;
            }
        }
    }

    /// The outcomes from this one on come of several rounds, so they are "those" and no longer "it".
    pub fn pluralize(&mut self, first: u8) {
        for phrase in &mut self.scope_mut().mentions {
            phrase.noun.plural |= matches!(phrase.reference, Ref::Var(var) if var.0 >= first);
        }
    }

    /// Makes the outcomes from this one on unusable.
    pub fn forget_outcomes(&mut self, first: u8) {
        self.forget(0, |found| matches!(found, Ref::Var(var) if var.0 >= first));
        let scope = self.scope_mut();
        let earlier = |var: &Var| var.0 < first;
        scope.outcomes.iter_mut().for_each(|outcome| outcome.var = outcome.var.filter(earlier));
        scope.pool = scope.pool.take().filter(|pool| earlier(&pool.cards));
        (scope.attempted, scope.offered) = (scope.attempted.filter(earlier), scope.offered.filter(earlier));
        scope.that_much = scope.that_much.take().filter(|size| !matches!(size, Amount::Var(var) if !earlier(var)));
    }

    pub fn note_outcome(&mut self, var: Var, verb: &'static str) {
        self.scope_mut().outcomes.push(Outcome { var: Some(var), verb });
    }

    pub fn has_outcome(&self, verb: &str) -> bool {
        self.scope().outcomes.iter().any(|outcome| outcome.verb == verb)
    }

    /// The latest outcome of an instruction with this past participle.
    pub fn outcome(&mut self, verb: &str) -> Option<Var> {
        let var = self.scope().outcomes.iter().rev().find(|outcome| outcome.verb == verb)?.var?;
        Some(self.use_var(var))
    }
}

const LOST: Ref = Ref::Union(Vec::new());
