//! Ways to point at objects and players.

use super::{Amount, Comparison, Condition, Facet, Pattern, Role};
use crate::vocabulary::{Color, KeywordName, ManaCost, Name, TypePart, Zone};
use crate::{CostVerb, Designation, Status};

model! {
    /// Names the outcome of an earlier instruction of the same ability. See `Effect::Bind`.
    #[derive(Copy, Eq, Hash)]
    pub(crate) struct Var(pub u8);

    /// Some objects and players.
    ///
    /// An object that has left its zone is read through its last known information. An instruction that acts on it
    /// finds the new object if this ability, its cost or its trigger event moved it (CR 400.7), and else does nothing.
    #[derive(Default)]
    pub(crate) enum Ref {
        /// The object that has the ability.
        #[default]
        This,
        /// The ability's controller.
        You,
        /// The player who carries out the instruction: `You`, unless inside `Effect::By`.
        Actor,
        /// The legal targets of one entry of `Body::targets`.
        Target(u8),
        /// What `This` is attached to: the enchanted or equipped object or player.
        Attached,
        /// The object whose effect gave `This` the ability.
        Grantor,
        /// Everything that matches, players in APNAP order.
        All(Box<Filter>),
        /// Chosen while an instruction is carried out or a cost is paid; meaningless in a filter, amount or condition.
        Chosen(Box<Choice>),
        Var(Var),
        /// A part of the event that triggered the ability or is being replaced.
        Event(Role),
        /// The controller of the spell or ability whose doing the trigger event was.
        Causer,
        /// The one being considered: by `Effect::ForEach`, `Amount::Greatest` or `Filter::Where`, or the object or player
        /// that a `Change` is applied to.
        Each,
        /// The owner, for an object without a controller. A player stands for themself.
        ControllerOf(Box<Ref>),
        OwnerOf(Box<Ref>),
        /// The source of an ability on the stack.
        SourceOf(Box<Ref>),
        /// CR 508.5: for the event's attacker or else `This`, if it attacks; otherwise every defending player.
        DefendingPlayer,
        ActivePlayer,
/// CR 800.4i: every player, those who have left the game included.
EveryoneSeated,
        /// Chosen by `Pick::Player`.
        ChosenPlayer,
        /// The top cards of each of these players' libraries.
        Top(Box<Ref>, Box<Amount>),
        /// Cards from the top of the actor's library, up to and including the first that matches.
        TopUntil(Box<Filter>),
        /// CR 404.2: the topmost card that matches in the graveyard of each of these players.
        TopOfGraveyard(Box<Ref>, Box<Filter>),
        /// Cards in exile that abilities of `This` put there (CR 607.2a).
        ExiledWithThis,
        /// Cards in exile that the effect of `Grantor` put there.
        ExiledByGrantor,
        /// CR 607.1d: the card that `Grantor` last exiled before the token `This` was created.
        ExiledForThis,
        /// CR 702.55b: by `This`.
        Haunted,
        /// CR 702.95b
        PairedWith(Box<Ref>),
        /// What was used in this way to pay for the spell or ability.
        Paid(CostVerb),
        Union(Vec<Ref>),
        /// Those that match, as they last were where the reference found them.
        Matching(Box<Ref>, Box<Filter>),
    }

    /// As many as possible are chosen if there are fewer than `min`; a cost then can't be paid.
    pub(crate) struct Choice {
        pub from: Ref,
        pub count: Count,
        pub chooser: Chooser,
    }

    pub(crate) enum Chooser {
        Actor,
        Random,
    }

    pub(crate) enum Count {
        Exactly(Amount),
        UpTo(Amount),
        Between(u32, u32),
        /// The fewest and the most.
        Range(Amount, Amount),
        /// "Any number of" is at least 0.
        AtLeast(u32),
    }

    /// A test of one object or player. No zone is implied: "creature" is `And[In(Battlefield), Type(Creature)]`, "spell" is
    /// `Spell`, "creature card" is `And[Card, Type(Creature)]`. A player fails every test of objects, and the reverse.
    #[derive(Default)]
    pub(crate) enum Filter {
        #[default]
        Any,
        And(Vec<Filter>),
        Or(Vec<Filter>),
        Not(Box<Filter>),
        /// "Another" is `Not(Is(This))`.
        Is(Ref),
        /// Holds with the candidate as `Ref::Each`.
        Where(Box<Condition>),

        Player,
        /// A player who is an opponent of `You`.
        Opponent,
        Designated(Designation),

        /// Where it is or, by last known information, was.
        In(Zone),
        /// It has not left that zone.
        Present,
        Card,
        Token,
        /// A spell on the stack, or a card being considered as one for a cost or permission.
        Spell,
        ActivatedAbility,
        TriggeredAbility,
        /// It has a permanent type, in any zone.
        PermanentType,
        Type(TypePart),
        ChosenType,
        Color(Color),
        ChosenColor,
        Colorless,
        Monocolored,
        Multicolored,
        Named(Name),
        ChosenName,
        Keyword(KeywordName),
        NoAbilities,
/// CR 605.1
HasManaAbility,
        HasAdventure,
        /// CR 506.6: in this combat.
        HadToAttack,
        /// CR 607.2c: a token that an ability of `This` created.
        CreatedWithThis,
        /// {X} is in its mana cost or, for an ability, its activation cost.
        HasX,
        Power(Comparison, Box<Amount>),
        Toughness(Comparison, Box<Amount>),
        ManaValue(Comparison, Box<Amount>),
        /// Its mana cost is exactly this.
        ManaCost(ManaCost),
        /// It shares a name, a color or a type with one of these.
        Shares(Facet, Ref),
        Commander,
        /// A permanent or spell that was cast, from this zone if one is given.
        WasCast(Option<Zone>),

        /// Its controller or, if it has none, its owner is one of these.
        ControlledBy(Ref),
        OwnedBy(Ref),
        Status(Status),
        /// CR 700.9
        Modified,
        AttachedTo(Ref),
        /// It could be attached to one of these.
        CouldAttachTo(Ref),
        /// CR 701.23f: it is not in a part of a library that the actor is kept from searching.
        WithinSearch,
        /// Something that matches is attached to it.
        HasAttached(Box<Filter>),
        Attacking(Ref),
        Blocking(Ref),
        BlockedBy(Ref),
        /// A spell or ability with a target that matches.
        Targets(Box<Filter>),
        /// All its targets are one object or player, which matches.
        TargetsOnly(Box<Filter>),
        /// It has exactly one target.
        SingleTarget,
        /// It had this role in a matching event this turn: "that entered this turn", "that was dealt damage this turn".
        ThisTurn(Role, Box<Pattern>),
    }
}

impl Ref {
    pub(crate) fn all(filter: Filter) -> Ref {
        Ref::All(Box::new(filter))
    }

    pub(crate) fn opponents() -> Ref {
        Ref::all(Filter::Opponent)
    }

    pub(crate) fn chosen(from: Ref, count: Count) -> Ref {
        Ref::Chosen(Box::new(Choice { from, count, chooser: Chooser::Actor }))
    }

    pub(crate) fn takes_in_sources(&self) -> bool {
        match self {
            Ref::Matching(of, _) => of.takes_in_sources(),
            Ref::Union(parts) => parts.iter().any(Ref::takes_in_sources),
            other => matches!(other, Ref::SourceOf(_)),
        }
    }

    pub(crate) fn controller(self) -> Ref {
        Ref::ControllerOf(Box::new(self))
    }
}

impl Count {
    pub(crate) const ONE: Count = Count::Exactly(Amount::N(1));
    /// For a search: every one that has to be found, and any of the rest.
    pub(crate) const ALL: Count = Count::AtLeast(u32::MAX);
}

impl Filter {
    pub(crate) const THIS: Filter = Filter::Is(Ref::This);
    pub(crate) const YOU: Filter = Filter::Is(Ref::You);

    pub(crate) fn of(part: impl Into<TypePart>) -> Filter {
        Filter::Type(part.into())
    }

    /// A permanent of this type.
    pub(crate) fn permanent(part: impl Into<TypePart>) -> Filter {
        Filter::In(Zone::Battlefield).and(Filter::of(part))
    }

    pub(crate) fn and(self, other: Filter) -> Filter {
        match (self, other) {
            (Filter::Any, only) | (only, Filter::Any) => only,
            (Filter::And(these), Filter::And(those)) => Filter::And([these, those].concat()),
            (Filter::And(these), other) => Filter::And([these, vec![other]].concat()),
            (one, Filter::And(those)) => Filter::And([vec![one], those].concat()),
            (one, other) => Filter::And(vec![one, other]),
        }
    }

    pub(crate) fn negated(self) -> Filter {
        Filter::Not(Box::new(self))
    }
}
