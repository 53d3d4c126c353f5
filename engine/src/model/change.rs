//! What continuous effects do (CR 611), and for how long.

use super::{Ability, AbilityClass, Amount, Condition, Cost, Filter, Pattern, Ref};
use crate::vocabulary::{Colors, KeywordName, ManaCost, Name, Step, TypeLine};

model! {
    /// The engine puts each change in its layer. An amount reads the affected object as `Ref::Each`.
    pub(crate) enum Change {
        Control(Ref),
        SetName(Name),
        /// As a copy exception: "it has no mana cost".
        NoManaCost,
        /// "In addition to its other types", "that's still a land", and "artifact creature" (CR 205.1b).
        AddTypes(TypeLine),
        /// CR 205.1a: card types, if any are given, replace the old; subtypes replace those of their kind. See also CR 305.7.
        SetTypes(TypeLine),
        RemoveTypes(TypeLine),
        AddChosenType,
        SetChosenType,
        AllCreatureTypes,
        NoCreatureTypes,
        SetColors(Colors),
        AddColors(Colors),
        SetChosenColor,
        /// A player can gain hexproof, shroud and protection.
        Gain(Ability),
        /// As a copy exception: "it has this ability".
        GainThisAbility,
/// All the activated abilities that these objects have.
GainActivatedOf(Ref),
/// As a copy exception: "its starting loyalty is 1".
SetLoyalty(u32),
        Lose(KeywordName),
        CantHave(KeywordName),
        LoseAllAbilities,
        SetPower(Amount),
        SetToughness(Amount),
        Boost(Amount, Amount),
        SwitchPowerToughness,
        /// CR 613.11
        Rule(RuleChange),
    }

    /// A change to the rules for the affected objects or players. In its filters `You` and `This` belong to the effect, and
    /// `Each` is the one affected.
    pub(crate) enum RuleChange {
        // For creatures.
        /// It can't attack a player or permanent that matches.
        CantAttack(Filter),
        CantAttackAlone,
        /// Its controller pays this for it to attack something that matches.
        AttackCost(Filter, Vec<Cost>),
        AttacksDespiteDefender,
        /// It attacks something that matches, if able.
        MustAttack(Filter),
        /// CR 701.15: by `You`.
        Goaded,
        /// CR 701.43d: "you may exert it as it attacks"; "when you do" is a trigger on `Deed::Exert`.
        MayExert,
        /// It can't block an attacker that matches.
        CantBlock(Filter),
        CantBlockAlone,
        /// Its controller pays this for it to block an attacker that matches.
        BlockCost(Filter, ManaCost),
        CantBeBlockedBy(Filter),
        MinBlockers(u32),
        MaxBlockers(u32),
        /// It blocks an attacker that matches, if able.
        MustBlock(Filter),
        MustBeBlocked,
        /// Every creature that matches and is able to block it does.
        Lures(Filter),
        /// `None` for any number.
        ExtraBlocks(Option<u32>),
        AssignsByToughness,
        MayAssignAsUnblocked,
        ActsAsIfHaste,
/// For its abilities only: it still can't attack.
ActivatesAsIfHaste,

        // For objects.
        /// In its controller's untap step.
        DoesntUntap,
/// In an untap step of `You`.
DoesntUntapForYou,
        MayStayTapped,
        UntapsInOthersUntapSteps,
        /// Its abilities of this class, or all of them, can't be activated.
        CantActivate(Option<AbilityClass>),
        /// Its abilities of this class cost this much more generic mana; negative for less.
        AbilitiesCost(Option<AbilityClass>, Amount),
        /// CR 606.5: its loyalty abilities cost this much more.
        ExtraLoyalty(i32),
        /// CR 609.4b: its controller may spend this mana on its abilities as though it were of any color.
        AbilitiesTakeAsAnyColor(crate::vocabulary::Color),
        /// CR 603.11: its controller reveals the first card they draw each turn.
        RevealsFirstDraw,
        CantBeCountered,
CantBeCopied,
        CantBeRegenerated,
        /// CR 704.5r: it can't have more than this many.
        CounterLimit(crate::vocabulary::CounterKind, u32),
        /// By a spell, or an ability of a source, that matches. Also for players.
        CantBeTargetedBy(Filter),
        IgnoresLegendRule,
        /// Its triggered abilities trigger an additional time; with a pattern, only for such an event.
        TriggersAgain(Option<Box<Pattern>>),
        /// Matching events don't trigger its abilities.
        DontTrigger(Box<Pattern>),
        /// For a card: these players may play it from where it is.
        PlayableBy(Ref, Box<Permission>),
        /// For a card or spell: its own cost changes.
        OwnCost(CostChange),
        /// For a card: it may be cast as though it had flash.
        AsIfFlash,

        // For players.
        /// The spells they cast that match.
        SpellsCost(Filter, CostChange),
        /// CR 601.2f: they cost at least this much mana, after every other change.
        SpellsCostAtLeast(Filter, u32),
        /// They cost this as well.
        SpellsCostAlso(Filter, Vec<Cost>),
        /// They may play cards that match, from the zones that the filter names.
        MayPlay(Filter, Box<Permission>),
        CastsAsIfFlash(Filter),
        /// CR 610.5: each matching spell gets these for good as they put it on the stack.
        SpellsGain(Filter, Vec<Change>),
        /// CR 611.2f: only the next one does.
        NextSpellGains(Filter, Vec<Change>),
        CantCast(Filter),
        CastsOnlyAsSorcery,
        /// They can't cast more than this many matching spells each turn.
        SpellLimit(Filter, u32),
        CantPlayLands,
/// No more than this many of their creatures can attack what matches, each combat.
AttackerLimit(Filter, u32),
/// No more than this many of their creatures can block each combat.
BlockerLimit(u32),
/// They untap no more than this many matching permanents in their untap step.
UntapLimit(Filter, u32),
        ExtraLands(u32),
        NoMaximumHandSize,
        SetMaximumHandSize(Amount),
        AddMaximumHandSize(Amount),
        CantWin,
        KeepsMana,
        /// CR 700.5a. It counts wherever it is among the copiable values of a permanent, ahead of the layers.
        ExtraDevotion(u32),
        /// CR 701.23f: they search only this many cards from the top of a library.
        SearchesOnlyTop(u32),
        /// CR 609.4b
        SpendsAsAnyColor,
        /// The engine hides nothing, so this only records who may see what.
        SeesTopOfLibrary,
        RevealsTopOfLibrary,
        RevealsHand,
        DamageCantBePrevented,
        /// CR 614.17: matching events can't happen, with the affected player as `Each`. For gaining life, drawing, searching,
        /// losing the game, getting counters, untapping, sacrificing and entering.
        Forbid(Box<Pattern>),
    }

    pub(crate) enum CostChange {
        /// This mana, that many times.
        More(ManaCost, Amount),
        Less(ManaCost, Amount),
    }

    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Permission {
        /// "Cast" rather than "play".
        pub spells_only: bool,
        /// An alternative cost that comes with it; with no costs, "without paying its mana cost".
        pub instead: Option<AlternativeCost>,
        /// Mana of any type can be spent for it.
        pub any_mana: bool,
        pub once_each_turn: bool,
        /// The type that it is for, where a source allows one card of each.
        pub as_type: Option<crate::vocabulary::TypePart>,
        /// The spell is exiled rather than put into a graveyard.
        pub then_exile: bool,
        /// What the resulting spell must be, for `Effect::MayCast` (CR 702.85a).
        pub only: Option<Filter>,
        /// It is cast with its back face up.
        pub transformed: bool,
    }

    #[derive(Default)]
    pub(crate) struct AlternativeCost {
        /// For abilities that ask whether it was paid, as with madness.
        pub label: Option<super::CostLabel>,
        #[serde(default)]
        pub costs: Vec<Cost>,
    }

    pub(crate) enum Duration {
        Forever,
        EndOfTurn,
        EndOfCombat,
        /// Until the next turn of the ability's controller begins.
        YourNextTurn,
        EndOfYourNextTurn,
        /// Until that step next begins in a turn of the ability's controller.
        YourNext(Step),
        /// Through the next untap step of each affected permanent's controller.
        NextUntapStep,
/// Through the next untap step of the ability's controller.
YourNextUntapStep,
        /// Until another player gains control of the affected permanent.
        WhileControlled,
        /// CR 611.2b. "Until this leaves the battlefield" is while `This` is `Present`.
        While(Condition),
    }
}
