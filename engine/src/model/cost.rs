//! Costs (CR 118).

use super::{Amount, Change, Condition, Effect, Ref};
use crate::CostVerb;
use crate::vocabulary::{CounterKind, KeywordName, ManaCost, Name, Zone};

model! {
    /// The payer is `Ref::Actor`. A cost that mentions `Amount::X` has X announced.
    pub(crate) enum Cost {
        Mana(ManaCost),
        Generic(Amount),
        /// CR 701.67a: generic mana, each of which a tapped artifact or creature can pay.
        Waterbend(Amount),
        /// The mana cost of these objects.
        ManaCostOf(Ref),
        /// CR 702.193b: an activation costs the mana cost of these objects less.
        LessManaCostOf(Ref),
        /// {T}
        Tap,
        /// {Q}
        Untap,
        /// CR 606.4: negative to remove.
        Loyalty(Amount),
        Life(Amount),
        /// The engine limits it to what the payer controls (sacrifice), holds (discard), or controls untapped (tap).
        With(CostVerb, Ref),
        /// Uses any number of these whose power adds up to the amount, as with crew.
        WithTotalPower(CostVerb, Ref, Amount),
        /// From an object or, for energy, a player. Without a kind, of any kind.
        RemoveCounters(Ref, Option<CounterKind>, Amount),
        PutCounters(Ref, CounterKind, Amount),
        Mill(Amount),
        Exert,
        /// Each alternative with the word that names it.
        OneOf(Vec<(Name, Vec<Cost>)>),
        Times(Amount, Vec<Cost>),
        /// An instruction that can always be carried out.
        Do(Box<Effect>),
    }

    /// What a player says to choose a cost, and how abilities ask whether it was paid.
    #[derive(Copy, Eq, Hash)]
    pub(crate) enum CostLabel {
        /// Multikicker is labelled `Kicker`.
        Keyword(KeywordName),
        /// CR 702.33f: the kicker with this mana cost, as it is displayed.
        KickerOf(Name),
        Alternative,
        Additional,
    }

    pub(crate) struct CastCost {
        pub label: CostLabel,
        pub kind: CastCostKind,
        #[serde(default)]
        pub costs: Vec<Cost>,
        /// It is on offer only while this holds for the card, before it moves to the stack.
        pub condition: Option<Condition>,
        /// What choosing it makes of the spell and the permanent it becomes, for as long as they exist.
        #[serde(default)]
        pub changes: Vec<Change>,
    }

    #[derive(Copy)]
    pub(crate) enum CastCostKind {
        Mandatory,
        Optional,
        Repeatable,
        /// CR 118.9, from wherever the card may be cast.
        Alternative,
        /// An alternative cost that also lets its owner cast it from this zone, and only from there.
        AlternativeFrom(Zone),
        /// The same, with the back face up.
        TransformedFrom(Zone),
        /// An additional cost that lets its owner cast it from this zone, and is paid only there.
        AdditionalFrom(Zone),
    }
}
