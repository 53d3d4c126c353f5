//! Which often-changing aspects of the game an effect reads, so that a change to another need not redo its work.
//! Whatever is not listed here is taken to read everything.

use enumset::{EnumSet, EnumSetType};

use crate::model::{Amount, Change, Condition, Filter, Pattern, Ref, Static};
use crate::{Status, Zone};

#[derive(Debug, EnumSetType)]
pub(crate) enum Aspect {
    Tapped,
    Combat,
    Life,
    Damage,
    History,
    Turn,
    /// What is on the stack, and the choices made for it.
    Stack,
    Hand,
    Library,
    Graveyard,
    Exile,
    /// Which abilities objects have.
    Abilities,
}

pub(crate) type Aspects = EnumSet<Aspect>;

impl Aspect {
    /// `None` for the zones where any change counts.
    pub(crate) fn of(zone: Zone) -> Option<Aspect> {
        match zone {
            Zone::Stack => Some(Aspect::Stack),
            Zone::Hand => Some(Aspect::Hand),
            Zone::Library => Some(Aspect::Library),
            Zone::Graveyard => Some(Aspect::Graveyard),
            Zone::Exile => Some(Aspect::Exile),
            Zone::Battlefield | Zone::Command | Zone::Outside => None,
        }
    }
}

impl Static {
    pub(super) fn reads(&self) -> Aspects {
        let changes = self.changes.iter().map(Change::reads);
        changes.chain(self.condition.as_ref().map(Condition::reads)).sum::<Aspects>() | self.affects.reads()
    }
}

impl Change {
    fn reads(&self) -> Aspects {
        use Change::*;
        match self {
            Control(player) => player.reads(),
            GainActivatedOf(donors) => donors.reads() | Aspect::Abilities,
            SetPower(amount) | SetToughness(amount) => amount.reads(),
            Boost(power, toughness) => power.reads() | toughness.reads(),
            SetName(_) | AddTypes(_) | SetTypes(_) | RemoveTypes(_) | AddChosenType | SetChosenType
            | AllCreatureTypes | SetColors(_) | AddColors(_) | SetChosenColor | Gain(_) | Lose(_) | CantHave(_)
            | LoseAllAbilities | Rule(_) => Aspects::empty(),
            _ => Aspects::all(),
        }
    }
}

impl Ref {
    pub(super) fn reads(&self) -> Aspects {
        match self {
            Ref::This | Ref::You | Ref::Actor | Ref::Attached | Ref::Grantor | Ref::Each | Ref::ChosenPlayer => {
                Aspects::empty()
            }
            Ref::Target(_) | Ref::Var(_) | Ref::Event(_) => Aspects::empty(),
            Ref::All(filter) => filter.zones().filter_map(Aspect::of).collect::<Aspects>() | filter.reads(),
            Ref::ControllerOf(of) | Ref::OwnerOf(of) | Ref::PairedWith(of) => of.reads(),
            Ref::Top(of, count) => of.reads() | count.reads() | Aspect::Library,
            Ref::ExiledWithThis => Aspect::Exile.into(),
            Ref::Union(all) => all.iter().map(Ref::reads).sum(),
            Ref::Matching(of, filter) => of.reads() | filter.reads(),
            _ => Aspects::all(),
        }
    }
}

impl Filter {
    fn reads(&self) -> Aspects {
        use Filter::*;
        match self {
            And(all) | Or(all) => all.iter().map(Filter::reads).sum(),
            Not(inner) | HasAttached(inner) => inner.reads(),
            Is(of) | ControlledBy(of) | OwnedBy(of) | AttachedTo(of) => of.reads(),
            ThisTurn(_, pattern) => pattern.reads(),
            Where(condition) => condition.reads(),
            In(zone) => Aspect::of(*zone).into_iter().collect(),
            Power(_, amount) | Toughness(_, amount) => amount.reads(),
            ManaValue(_, amount) => amount.reads() | Aspect::Stack,
            Keyword(_) | NoAbilities => Aspect::Abilities.into(),
            Spell | ActivatedAbility | TriggeredAbility => Aspect::Stack.into(),
            Status(self::Status::Tapped) => Aspect::Tapped.into(),
            Status(self::Status::Attacking | self::Status::Blocking | self::Status::Blocked) => Aspect::Combat.into(),
            Any | Player | Opponent | Designated(_) | Card | Token | PermanentType | Type(_) | ChosenType
            | Color(_) | ChosenColor | Colorless | Monocolored | Multicolored | Named(_) | ChosenName | Commander
            | Modified => Aspects::empty(),
            _ => Aspects::all(),
        }
    }
}

impl Pattern {
    fn reads(&self) -> Aspects {
        let parts = [&self.subject, &self.other, &self.player].into_iter().flatten();
        parts.map(Filter::reads).sum::<Aspects>() | Aspect::History
    }
}

impl Amount {
    fn reads(&self) -> Aspects {
        match self {
            Amount::N(_) | Amount::Devotion(_) | Amount::Party | Amount::ClassLevel | Amount::Speed => Aspects::empty(),
            Amount::Count(of) | Amount::Power(of) | Amount::Toughness(of) | Amount::Counters(of, _) => of.reads(),
            Amount::Distinct(_, of) | Amount::ManaValue(of) => of.reads() | Aspect::Stack,
            Amount::TimesThisTurn(pattern) | Amount::TotalThisTurn(pattern) => pattern.reads(),
            Amount::TimesPaid(_) => Aspect::Stack.into(),
            Amount::Life(of) => of.reads() | Aspect::Life,
            Amount::Sum(all) | Amount::Product(all) => all.iter().map(Amount::reads).sum(),
            Amount::Greatest(among, of) => among.reads() | of.reads(),
            _ => Aspects::all(),
        }
    }
}

impl Condition {
    fn reads(&self) -> Aspects {
        match self {
            Condition::And(all) | Condition::Or(all) => all.iter().map(Condition::reads).sum(),
            Condition::Not(inner) => inner.reads(),
            Condition::Compare(left, _, right) => left.reads() | right.reads(),
            Condition::Exists(of) => of.reads(),
            Condition::Matches(of, filter) => of.reads() | filter.reads(),
            Condition::TurnOf(of) => of.reads() | Aspect::Turn,
            Condition::ChoseOption(_) => Aspects::empty(),
            _ => Aspects::all(),
        }
    }
}
