//! Numbers and conditions that abilities read from the game.

use super::{CostLabel, Filter, Pattern, Ref, Var};
use crate::Daytime;
use crate::vocabulary::{Colors, CounterKind, ManaType, Name, Step};

model! {
    /// An amount that reads several objects or players adds them up.
    pub(crate) enum Amount {
        N(i32),
        /// The X that was announced (CR 107.3). The compiler writes out an X that the text defines.
        X,
        Count(Ref),
        Power(Ref),
        Toughness(Ref),
        ManaValue(Ref),
        /// Of one kind or of all, on objects or players.
        Counters(Ref, Option<CounterKind>),
        Life(Ref),
        StartingLife,
        /// By `Effect::Note`; 0 if nothing was.
        Noted,
        /// CR 208.4b
        BasePower(Ref),
        /// "That much": the size of the event that triggered the ability or is being replaced.
        Event,
        /// The size of an earlier outcome: damage dealt, life lost, cards moved, the number rolled or chosen.
        Var(Var),
        Sum(Vec<Amount>),
        Product(Vec<Amount>),
        Half(Box<Amount>, Rounding),
        /// CR 107.1b
        AtLeastZero(Box<Amount>),
        /// CR 306.5: its counters on the battlefield, and elsewhere the printed number.
        Loyalty(Ref),
        /// CR 310.4: likewise.
        Defense(Ref),
        /// CR 903.8: how often you have cast a commander from the command zone.
        CommanderCasts,
        /// CR 903.4: how many colors your commanders' color identity has.
        CommanderColors,
        /// Yours, to the color chosen by `Pick::Color`.
        DevotionToChosen,
        /// How many matching events there were this turn before that spell was cast.
        TimesBefore(Ref, Box<Pattern>),
        /// The highest value with one of these as `Ref::Each`; 0 for none.
        Greatest(Ref, Box<Amount>),
        Least(Ref, Box<Amount>),
        /// How many different ones there are among these objects.
        Distinct(Facet, Ref),
        /// CR 700.5: yours.
        Devotion(Colors),
        /// CR 700.8: yours.
        Party,
/// How many kinds of counter there are on these.
CounterKinds(Ref),
        /// How many matching events there have been this turn.
        TimesThisTurn(Box<Pattern>),
        /// How many different subjects they had.
        SubjectsThisTurn(Box<Pattern>),
        /// Their sizes added up.
        TotalThisTurn(Box<Pattern>),
        TimesLastTurn(Box<Pattern>),
        /// How many matching castings there have been.
        CastsThisGame(Box<Pattern>),
        /// How often this cost was paid for `This`, as a spell or as the spell it was.
        TimesPaid(CostLabel),
        /// Mana of one type or of all, spent to cast these.
        ManaSpent(Ref, Option<ManaType>),
        ColorsSpent(Ref),
        /// How often this ability has resolved this turn, this time included.
        TimesResolved,
        /// CR 716.2: of `This`.
        ClassLevel,
        /// CR 702.179: yours.
        Speed,
        /// CR 702.40a: the spells cast this turn before `This`.
        SpellsBefore,
        /// How often `This` has mutated.
        Mutations,
        /// CR 702.121a: by the latest declaration of attackers.
        OpponentsAttacked,
        If(Box<Condition>, Box<Amount>, Box<Amount>),
    }

    #[derive(Copy)]
    pub(crate) enum Rounding {
        Up,
        Down,
    }

    #[derive(Copy)]
    pub(crate) enum Facet {
        Name,
        Color,
        CardType,
        CreatureType,
        BasicLandType,
        ManaValue,
        Power,
    }

    #[derive(Copy)]
    pub(crate) enum Comparison {
        Less,
        AtMost,
        Equal,
        AtLeast,
        Greater,
    }

    pub(crate) enum Condition {
        And(Vec<Condition>),
        Or(Vec<Condition>),
        Not(Box<Condition>),
        Compare(Amount, Comparison, Amount),
        /// There is at least one.
        Exists(Ref),
        /// At least one of these matches. Objects that this ability moved are read as they were before.
        Matches(Ref, Filter),
        /// "If you do": the bound instruction was chosen, paid or carried out in full.
        Done(Var),
        /// It is the turn of one of these players.
        TurnOf(Ref),
        /// The present step is in this inclusive range.
        During(Step, Step),
        Daytime(Daytime),
        /// CR 614.16: the event being replaced comes from an effect.
        ByEffect,

        /// The event produced mana of the color chosen by `Pick::Color`.
ProducedChosenColor,
/// The event is the first card that its player draws in their own draw step.
        FirstDrawOfDrawStep,
        /// This word was chosen by `Pick::Option`.
        ChoseOption(Name),
        /// CR 702.30a: in an upkeep, `This` has echo and came under its controller's control since their last one began.
        NewSinceLastUpkeep,
    }
}

impl Comparison {
    pub(crate) fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Comparison::Less => left < right,
            Comparison::AtMost => left <= right,
            Comparison::Equal => left == right,
            Comparison::AtLeast => left >= right,
            Comparison::Greater => left > right,
        }
    }
}

impl Amount {
    pub(crate) fn times(self, factor: i32) -> Amount {
        match self {
            Amount::N(number) => Amount::N(number.saturating_mul(factor)),
            other if factor == 1 => other,
            other => Amount::Product(vec![Amount::N(factor), other]),
        }
    }

    pub(crate) fn at_least(self, number: i32) -> Condition {
        Condition::Compare(self, Comparison::AtLeast, Amount::N(number))
    }
}

impl Condition {
    pub(crate) fn paid(label: CostLabel) -> Condition {
        Amount::TimesPaid(label).at_least(1)
    }

    pub(crate) fn negated(self) -> Condition {
        Condition::Not(Box::new(self))
    }
}
