//! What the text of one ability has spoken of so far: its targets, and what its pronouns may stand for.

use super::cursor::Parser;
use crate::model::{Amount, Ref, Target, Var};
use crate::vocabulary::{TypeLine, TypePart};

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
    pub var: Var,
    /// The instruction's verb as a past participle.
    pub verb: &'static str,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Scope {
    /// `This` is an instant or sorcery spell.
    pub is_spell: bool,
    /// The text is quoted by another object, so `~` is `Ref::Grantor`.
    pub is_granted: bool,
    /// Antecedents, the latest last.
    pub mentions: Vec<Phrase>,
    /// "That much", "that many".
    pub that_much: Option<Amount>,
    /// The X that the text defines.
    pub x: Option<Amount>,
    /// Those of the body being read.
    pub targets: Vec<Target>,
    /// How many targets the enclosing bodies have.
    pub outer_targets: usize,
    pub outcomes: Vec<Outcome>,
    /// The instruction that "if you do" asks about.
    pub attempted: Option<Var>,
    pub vars: u8,
    pub used: Vec<Var>,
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
        if !self.scope().used.contains(&var) {
            self.scope_mut().used.push(var);
        }
        var
    }
}
