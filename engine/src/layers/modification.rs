//! One change to one object, with its numbers and choices filled in.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Characteristics, Copiable, Held};
use crate::evaluate::Reading;
use crate::model::{Ability, Change, RuleChange, Scope};
use crate::state::{Def, Timestamp};
use crate::vocabulary::{Colors, KeywordName, Name, Subtype, TypeLine};
use crate::{PlayerId, Rule};

/// CR 613.1, 613.4, in order.
#[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType)]
pub(crate) enum Layer {
    Copy,
    Control,
    Text,
    Type,
    Color,
    Ability,
    SetPowerToughness,
    Boost,
    Switch,
    Rules,
}

impl Layer {
    pub(crate) fn rule(self) -> Rule {
        match self {
            Layer::Copy => cr!("613.1a"),
            Layer::Control => cr!("613.1b"),
            Layer::Text => cr!("613.1c"),
            Layer::Type => cr!("613.1d"),
            Layer::Color => cr!("613.1e"),
            Layer::Ability => cr!("613.1f"),
            Layer::SetPowerToughness => cr!("613.4b"),
            Layer::Boost => cr!("613.4c"),
            Layer::Switch => cr!("613.4d"),
            Layer::Rules => cr!("613.11"),
        }
    }

    pub(crate) fn of(change: &Change) -> Layer {
        use Change::*;
        match change {
            Control(_) => Layer::Control,
            SetName(_) | NoManaCost | SetLoyalty(_) => Layer::Text,
            AddTypes(_) | SetTypes(_) | RemoveTypes(_) | AddChosenType | SetChosenType => Layer::Type,
            AllCreatureTypes | NoCreatureTypes => Layer::Type,
            SetColors(_) | AddColors(_) | SetChosenColor => Layer::Color,
            Gain(_) | GainThisAbility | GainActivatedOf(_) | Lose(_) | CantHave(_) | LoseAllAbilities => Layer::Ability,
            SetPower(_) | SetToughness(_) => Layer::SetPowerToughness,
            Boost(..) => Layer::Boost,
            SwitchPowerToughness => Layer::Switch,
            Rule(_) => Layer::Rules,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Hash)]
pub(crate) enum Modification {
    Copy(Copiable),
    Control(PlayerId),
    Name(Name),
    NoManaCost,
    AddTypes(TypeLine),
    SetTypes(TypeLine),
    RemoveTypes(TypeLine),
    SetColors(Colors),
    AddColors(Colors),
    Gain(Held),
    GainAll(Vec<Held>),
    Loyalty(u32),
    Lose(KeywordName),
    CantHave(KeywordName),
    LoseAllAbilities,
    SetPower(i32),
    SetToughness(i32),
    Boost(i32, i32),
    Switch,
    Rule(Def<RuleChange>),
}

impl Modification {
    /// `None` where the change refers to a choice that was never made (CR 607.5a).
    pub(crate) fn of(change: &'static Change, reading: Reading, timestamp: Timestamp) -> Option<Modification> {
        let subtypes = |subtypes: EnumSet<Subtype>| TypeLine { subtypes, ..TypeLine::default() };
        let granted = |ability| {
            let (grantor, color) = (Some(reading.context.this), reading.chosen().color);
            Modification::Gain(Held { ability, keyword: None, grantor, timestamp, color })
        };
        Some(match change {
            Change::Control(player) => Modification::Control(*reading.players(player).first()?),
            Change::SetName(name) => Modification::Name(*name),
            Change::NoManaCost => Modification::NoManaCost,
            Change::AddTypes(types) => Modification::AddTypes(*types),
            Change::SetTypes(types) => Modification::SetTypes(*types),
            Change::RemoveTypes(types) => Modification::RemoveTypes(*types),
            Change::AddChosenType => Modification::AddTypes(subtypes(reading.chosen().subtype?.into())),
            Change::SetChosenType => Modification::SetTypes(subtypes(reading.chosen().subtype?.into())),
            Change::AllCreatureTypes => Modification::AddTypes(subtypes(Subtype::creature_types())),
            Change::NoCreatureTypes => Modification::RemoveTypes(subtypes(Subtype::creature_types())),
            Change::SetColors(colors) => Modification::SetColors(*colors),
            Change::AddColors(colors) => Modification::AddColors(*colors),
            Change::SetChosenColor => Modification::SetColors(Colors(reading.chosen().color?.into())),
            Change::Gain(ability) => granted(Def(ability)),
            Change::GainThisAbility => granted(reading.context.ability?),
            Change::GainActivatedOf(donors) => {
                // CR 602.5c: a limit on one of them is that of the copy from that object alone.
                let borrowed = |id| {
                    reading.board.values(id).abilities.iter().map(move |held| Held {
                        timestamp,
                        grantor: held.grantor.or(Some(id)),
                        ..*held
                    })
                };
                let theirs = reading.objects(donors).into_iter().flat_map(borrowed);
                Modification::GainAll(theirs.filter(|held| matches!(held.ability.0, Ability::Activated(_))).collect())
            }
            Change::SetLoyalty(loyalty) => Modification::Loyalty(*loyalty),
            Change::Lose(name) => Modification::Lose(*name),
            Change::CantHave(name) => Modification::CantHave(*name),
            Change::LoseAllAbilities => Modification::LoseAllAbilities,
            Change::SetPower(amount) => Modification::SetPower(reading.amount(amount)),
            Change::SetToughness(amount) => Modification::SetToughness(reading.amount(amount)),
            Change::Boost(power, toughness) => Modification::Boost(reading.amount(power), reading.amount(toughness)),
            Change::SwitchPowerToughness => Modification::Switch,
            Change::Rule(rule) => Modification::Rule(Def(rule)),
        })
    }

    pub(crate) fn layer(&self) -> Layer {
        use Modification::*;
        match self {
            Copy(_) => Layer::Copy,
            Control(_) => Layer::Control,
            Name(_) | NoManaCost | Loyalty(_) => Layer::Text,
            AddTypes(_) | SetTypes(_) | RemoveTypes(_) => Layer::Type,
            SetColors(_) | AddColors(_) => Layer::Color,
            Gain(_) | GainAll(_) | Lose(_) | CantHave(_) | LoseAllAbilities => Layer::Ability,
            SetPower(_) | SetToughness(_) => Layer::SetPowerToughness,
            Boost(..) => Layer::Boost,
            Switch => Layer::Switch,
            Rule(_) => Layer::Rules,
        }
    }

    /// Control and rule changes are not characteristics, so they do nothing here.
    pub(crate) fn apply(&self, values: &mut Characteristics) {
        if matches!(self, Modification::Boost(..) | Modification::Switch) {
            values.unmodified_power.get_or_insert(values.pt.unwrap_or_default().0);
        }
        match self {
            Modification::Copy(copied) => values.clone_from(copied),
            Modification::Control(_) | Modification::Rule(_) => {}
            Modification::Name(name) => (values.name, values.second_name) = (*name, Name::default()),
            Modification::NoManaCost => values.cost = None,
            Modification::AddTypes(types) => values.types.add(types),
            Modification::RemoveTypes(types) => values.types.remove(types),
            Modification::SetTypes(types) => {
                values.types.set(types);
                // CR 305.7: a land given basic land types loses the abilities of its text.
                if Subtype::BASIC_LANDS.iter().any(|&basic| types.has(basic) && values.types.has(basic)) {
                    values.abilities.clear();
                }
            }
            Modification::SetColors(colors) => values.colors = *colors,
            Modification::AddColors(colors) => values.colors.0 |= colors.0,
            Modification::Gain(held) => values.gain(*held),
            Modification::GainAll(all) => values.abilities.extend(all),
            Modification::Loyalty(loyalty) => values.loyalty = Some(*loyalty),
            Modification::Lose(name) | Modification::CantHave(name) => {
                values.abilities.retain(|it| !it.belongs_to(*name))
            }
            Modification::LoseAllAbilities => values.abilities.clear(),
            Modification::SetPower(power) => values.pt.get_or_insert_default().0 = *power,
            Modification::SetToughness(toughness) => values.pt.get_or_insert_default().1 = *toughness,
            Modification::Boost(more_power, more_toughness) => {
                let (power, toughness) = values.pt.unwrap_or_default();
                if values.pt.is_some() || values.is_creature() {
                    values.pt = Some((power.saturating_add(*more_power), toughness.saturating_add(*more_toughness)));
                }
            }
            Modification::Switch => values.pt = values.pt.map(|(power, toughness)| (toughness, power)),
        }
        if self.layer() == Layer::Type {
            values.follow_types();
        }
    }
}

impl Copiable {
    /// CR 707.9: the values that a copy gets, with the copy effect's exceptions.
    pub(crate) fn except(&self, exceptions: &'static [Change], reading: Reading) -> Copiable {
        let mut values = Characteristics::clone(self);
        // CR 712.8e: a copy of a back face has mana value 0.
        values.front_mana_value = None;
        values.doors = values.doors.map(|doors| Arc::new(doors.each_ref().map(|it| it.except(exceptions, reading))));
        values.flipped = values.flipped.map(|flipped| flipped.except(exceptions, reading));
        for change in exceptions {
            // CR 707.9d: an exception that sets a characteristic drops the ability that defined it.
            if matches!(
                change,
                Change::SetPower(_) | Change::SetToughness(_) | Change::SetColors(_) | Change::SetTypes(_)
            ) {
                let defines = |ability: &Ability| match ability {
                    Ability::Static(it) => {
                        it.scope == Scope::Defining && it.changes.iter().any(|own| Layer::of(own) == Layer::of(change))
                    }
                    _ => false,
                };
                let keywords: Vec<_> =
                    values.abilities.iter().filter(|it| defines(it.ability.0)).filter_map(|it| it.keyword).collect();
                values
                    .abilities
                    .retain(|it| !defines(it.ability.0) && !keywords.iter().any(|name| it.belongs_to(name.0.name)));
            }
            match Modification::of(change, reading, Timestamp::default()) {
                Some(Modification::Gain(held)) => values.gain(Held::printed(held.ability.0)),
                Some(modification) => modification.apply(&mut values),
                None => {}
            }
        }
        Copiable::new(values)
    }
}
