//! Instructions (CR 609, 610) and the keyword actions that the engine carries out itself (CR 701).

use super::{Ability, Amount, Body, Change, Condition, Cost, Count, Deed, Duration, Filter, Permission};
use super::{Ref, Replacement, TokenKind, Triggered, Uses, Var};
use crate::vocabulary::{CounterKind, Mana, Name, Zone};
use crate::{Daytime, Designation, Status};

model! {
    /// The actor carries it out. Each has an outcome: the objects or players it affected, a size, and whether it was done.
    #[derive(Default)]
    pub(crate) enum Effect {
        #[default]
        Nothing,
        /// Its outcome is that of the last.
        Sequence(Vec<Effect>),
        /// Simple instructions as one batch of events: "deals 2 damage to A and 1 damage to B".
        Together(Vec<Effect>),
        /// With each of these players as the actor. A simple instruction is chosen for in APNAP order and happens at once.
        By(Ref, Box<Effect>),
        /// With each as `Ref::Each`; at once if the instruction is simple.
        ForEach(Ref, Box<Effect>),
        /// For each target of that entry, as `Ref::Each`, with its share as `Amount::Event`.
        Divided(u8, Box<Effect>),
        Repeat(Amount, Box<Effect>),
        /// Like `ForEach`, but one after another, in an order that their controllers choose (CR 608.2f).
        InTurn(Ref, Box<Effect>),
        /// "Repeat this process": again, for as long as a round leaves this outcome done. Its own is that of all rounds.
        Loop(Var, Box<Effect>),
        /// Keeps the outcome for later instructions, delayed abilities included. Inside `By` and `ForEach` it is the present
        /// one's; after them it is all of theirs together.
        Bind(Var, Box<Effect>),
        /// Only refers to them, for `Bind`: choosing, or looking at cards.
        Select(Ref),
        /// Only works out an amount, for `Bind`.
        Measure(Amount),
        If(Condition, Box<Effect>, Box<Effect>),
        /// Not offered if it is impossible (CR 608.2d).
        May(Box<Effect>),
        /// CR 118.12: done if the actor pays. "Unless" is `If` on its not being done.
        MayPay(Vec<Cost>),
        /// CR 603.12a: as often as the actor likes, which is the size.
        PayRepeatedly(Vec<Cost>),
        /// CR 607.2e, 607.2g: remembered by `This`.
        Note(Amount),
        /// The actor picks one by its word.
        OneOf(Vec<(Name, Effect)>),
        /// Carries out the effect and then reports `Verb::Performs` with this subject.
        Perform(Deed, Ref, Box<Effect>),
        /// Remembered by the ability and by `This`.
        Choose(Pick),

        /// The source, the recipients, the amount.
        Damage(Ref, Ref, Amount),
        /// CR 120.4a: the same, but what is excess is dealt to the recipient's controller.
        SpillingDamage(Ref, Ref, Amount),
        /// Two references, or the first alone if it has two creatures.
        Fight(Ref, Ref),
        GainLife(Amount),
        LoseLife(Amount),
        SetLife(Amount),
        /// CR 701.12c: two references, or the first alone if it has two players.
        ExchangeLife(Ref, Ref),
        Draw(Amount),
        Mill(Amount),
        Scry(Amount),
        Surveil(Amount),
        /// Only cards in the actor's hand.
        Discard(Ref),
        /// Only permanents that the actor controls.
        Sacrifice(Ref),
        /// "Can't be regenerated" is its own variant.
        Destroy(Ref),
        DestroyWithoutRegeneration(Ref),
        Regenerate(Ref),
        Move(Ref, Destination),
        /// CR 610.3: they return when the duration ends.
        ExileFor(Ref, Duration),
        Reveal(Ref),
        /// The actor searches these zones of that player. It neither moves nor shuffles. `Filter::Any` must find its count.
        Search {
            of: Ref,
            zones: Vec<Zone>,
            /// "And/or": the actor need not search them all.
            #[serde(default)]
            any_of: bool,
            filter: Filter,
            count: Count,
        },
        Shuffle,
        Create(TokenKind, Amount, Vec<Entry>),
        Emblem(Vec<Ability>),
        Tap(Ref),
        Untap(Ref),
        /// On objects or players.
        PutCounters(Ref, CounterKind, Amount),
        /// Without a kind, of kinds that the actor chooses.
        RemoveCounters(Ref, Option<CounterKind>, Amount),
        /// Puts on the second as many counters of each kind as the first has or had.
        CopyCounters(Ref, Ref),
        /// CR 122.5: from the first onto the second. Without a kind, of kinds that the actor chooses.
        MoveCounters(Ref, Ref, Option<CounterKind>, Amount),
        Proliferate,
        /// Attaches the first to the second.
        Attach(Ref, Ref),
        Unattach(Ref),
        Transform(Ref),
        Flip(Ref),
        Meld(Box<Melding>),
        /// CR 709.5f: a locked door of the actor's choice.
        Unlock(Ref),
        /// CR 709.5g: a door of the actor's choice, whichever it is.
        LockOrUnlock(Ref),
        /// CR 508.7: the actor chooses anew what each is attacking.
        Reselect(Ref),
        TurnFaceUp(Ref),
        TurnFaceDown(Ref),
        PhaseOut(Ref),
        /// CR 610.4: they phase in when the duration ends.
        PhaseOutFor(Ref, Duration, Return),
        RemoveFromCombat(Ref),
        /// All that is marked on them.
        RemoveDamage(Ref),
        /// CR 702.95: with `This`.
        Pair(Ref),
        /// `Monstrous` or `Renowned`.
        Becomes(Ref, Status),
        SetClassLevel(u32),
        ExchangeControl(Ref, Ref),

        /// A continuous effect. The objects are fixed now, unless it only changes rules for `Ref::All` (CR 611.2c).
        Apply(Ref, Vec<Change>, Duration),
        /// The first becomes a copy of the second, with copiable exceptions.
        BecomeCopy(Ref, Ref, Vec<Change>, Duration),
        Replace(Box<Replacement>, Uses, Duration),
        /// CR 603.7: it triggers once, before the duration ends. In its body `Ref::Event` is its own event, so bind the present one first.
        Later(Box<Triggered>, Duration),
        /// It triggers each time until the duration ends.
        Whenever(Box<Triggered>, Duration),
        /// CR 603.12: "when you do", inside an `If`.
        Reflexive(Box<Body>),

        /// A spell goes to the destination, by default its owner's graveyard.
        Counter(Ref, Option<Destination>),
        /// Spells or abilities.
        Copy { of: Ref, times: Amount, targets: CopyTargets, #[serde(default)] except: Vec<Change> },
        ChooseNewTargets(Ref),
        /// CR 115.7a: to another legal target, if there is one.
        ChangeTarget(Ref),
        /// CR 608.2g: the actor may cast up to that many of these now. It includes the "may".
        MayCast(Ref, Count, Box<Permission>),
        /// CR 707.12: copies cards in their zone, to be cast.
        CopyCard(Ref),

        AddMana(Box<Production>),
        /// The mana is not lost until end of combat.
        AddCombatMana(Box<Production>),
        ExtraTurn,
        SkipNextTurn,
        /// After this phase; in a main phase, followed by another main phase.
        ExtraCombat,
        /// CR 500.10: after this phase, if it is the actor's turn.
        ExtraUpkeep,
        /// CR 500.9: right after the present one.
        RepeatUpkeep,
        EndTurn,
        WinGame,
        LoseGame,
        /// CR 104.4c
        DrawGame,
        Designate(Designation),
        SetDaytime(Daytime),
        /// CR 702.179d
        IncreaseSpeed,
        /// Done if the actor wins it.
        FlipCoin,
        /// With this many sides. The size is the result.
        Roll(u32),
    }

    /// CR 701.42
    pub(crate) struct Melding {
        pub cards: Ref,
        /// The card of the pair that lacks the ability.
        pub partner: Name,
        pub into: Name,
        #[serde(default)]
        pub entries: Vec<Entry>,
    }

    /// How something comes back when a duration ends (CR 610.3, 610.4).
    #[derive(Copy, Eq, Hash)]
    pub(crate) enum Return {
        Moving,
        PhasingIn,
        PhasingInTapped,
    }

    pub(crate) enum Pick {
        Color(Palette),
        CreatureType,
        BasicLandType,
        /// The name of a card that matches.
        CardName(Filter),
        Player(Filter),
        Option(Vec<Name>),
        /// Between the two; the outcome's size.
        Number(Amount, Amount),
    }

    pub(crate) enum Destination {
        Hand,
        Graveyard,
        /// With `Entry::FaceDown` or `Entry::Counters`, if any.
        Exile(Vec<Entry>),
        Command,
        Library(LibraryPlace),
        /// Under the actor's control, unless an entry says otherwise.
        Battlefield(Vec<Entry>),
    }

    /// Several cards are put in an order that the actor chooses, or their owner if they come from another zone (CR 401.4).
    #[derive(Copy, Eq, Hash)]
    pub(crate) enum LibraryPlace {
        Top,
        Bottom,
        BottomAtRandom,
        /// Counted from 1 at the top.
        Nth(u32),
        /// The actor's choice.
        TopOrBottom,
        Shuffled,
    }

    /// How an object arrives.
    pub(crate) enum Entry {
        Tapped,
        Attacking,
        /// Attacking whatever this creature attacks or last attacked (CR 702.49c).
        AttackingAs(Ref),
        /// Attacking this player or a planeswalker they control.
        AttackingSideOf(Ref),
        /// CR 509.4: this attacker.
        Blocking(Ref),
        Counters(CounterKind, Amount),
        Under(Ref),
        UnderOwner,
        Transformed,
        /// On the battlefield, as a manifested card (CR 701.40).
        FaceDown,
        AttachedTo(Ref),
        /// In exile (CR 702.55b).
        Haunting(Ref),
        /// Changes that it has from the start and keeps (CR 611.2e).
        With(Vec<Change>),
    }

    pub(crate) enum CopyTargets {
        Same,
        MayChange,
        /// CR 707.10d: one copy for each of these that the spell could target; `times` is 1.
        EachOf(Ref),
    }

    pub(crate) struct Production {
        pub mana: ManaKind,
        pub times: Amount,
        /// CR 106.6
        pub only_for: Option<Spending>,
    }

    pub(crate) enum ManaKind {
        /// The actor picks one, if there are several.
        Listed(Vec<Mana>),
        /// All of one type.
        AnyOne(Palette),
        AnyCombination(Palette),
        /// As much of each type as the actor has.
        Unspent,
        /// CR 106.8–106.11: what the symbols in the mana cost of this object stand for.
        CostOf(Ref),
    }

    /// Some types of mana.
    pub(crate) enum Palette {
        /// The types in this mana.
        Of(Mana),
        AnyColor,
        ChosenColor,
        ColorsOf(Ref),
        /// CR 106.7
        ColorsProducibleBy(Ref),
        TypesProducibleBy(Ref),
        /// The types that the event produced.
        Produced,
        CommanderIdentity,
        Either(Vec<Palette>),
    }

    /// The mana pays only for spells, or abilities of sources, that match.
    pub(crate) struct Spending {
        pub spells: Option<Filter>,
        pub abilities: Option<Filter>,
        /// It also pays costs that are neither a spell's nor an activated ability's.
        #[serde(default)]
        pub other_costs: bool,
        /// What spending it does to the spell, such as `CantBeCountered`.
        #[serde(default)]
        pub spell_gains: Vec<Change>,
        /// CR 106.6: what triggers for each of it that is spent on a matching spell, the event's subject.
        pub trigger: Option<Box<(Filter, Body)>>,
    }
}

impl Effect {
    pub(crate) fn by(self, players: Ref) -> Effect {
        Effect::By(players, Box::new(self))
    }

    pub(crate) fn bind(self, var: Var) -> Effect {
        Effect::Bind(var, Box::new(self))
    }

    pub(crate) fn only_if(self, condition: Condition) -> Effect {
        Effect::If(condition, Box::new(self), Box::new(Effect::Nothing))
    }

    pub(crate) fn optional(self) -> Effect {
        Effect::May(Box::new(self))
    }
}
