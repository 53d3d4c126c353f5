//! Whether an object or player fits a description.

use super::{Board, Reading};
use crate::model::{Ability, CostLabel, Deed, Facet, Filter, Pattern, Role, RuleChange, Verb};
use crate::state::Mark;
use crate::vocabulary::{KeywordName, Step, Subtype};
use crate::{Designation, Entity, Layout, ObjectId, ObjectKind, PlayerId, Status, Zone};

impl Reading<'_> {
    pub(crate) fn matches(self, entity: impl Into<Entity>, filter: &Filter) -> bool {
        let entity = entity.into();
        match (filter, entity) {
            (Filter::Any, _) => true,
            (Filter::And(all), _) => all.iter().all(|one| self.matches(entity, one)),
            (Filter::Or(any), _) => any.iter().any(|one| self.matches(entity, one)),
            (Filter::Not(inner), _) => !self.matches(entity, inner),
            (Filter::Is(reference), _) => self
                .entities(reference)
                .into_iter()
                .any(|it| self.follow(it) == self.follow(entity) || self.has_component(it, entity)),
            (Filter::Where(condition), _) => self.with_each(entity).holds(condition),
            // The commonest test needs no characteristics.
            (Filter::In(zone), Entity::Object(id)) => self.board.object(id).zone == *zone,
            (Filter::Present, _) => self.board.is_present(entity),
            (Filter::HasAttached(inner), _) => self.attachments(entity).any(|it| self.matches(it, inner)),
            (Filter::ThisTurn(role, pattern), _) => self.took_part(entity, *role, pattern),
            (Filter::Player, Entity::Player(_)) => true,
            (Filter::Opponent, Entity::Player(player)) => self.board.state.are_opponents(player, self.context.you),
            (Filter::Designated(designation), Entity::Player(player)) => self.board.is_designated(player, *designation),
            (_, Entity::Player(_)) => false,
            (_, Entity::Object(id)) => self.object_matches(id, filter),
        }
    }

    fn object_matches(self, id: ObjectId, filter: &Filter) -> bool {
        let (board, object, values) = (self.board, self.board.object(id), self.board.values(id));
        let refers = |reference, entity: Entity| self.entities(reference).contains(&entity);
        match filter {
            Filter::Card => object.kind == ObjectKind::Card,
            Filter::Token => object.kind == ObjectKind::Token,
            // CR 614.12: the look ahead at a resolving permanent spell takes its place, but it is still the spell that was cast.
            Filter::Spell if board.state.entering == Some(id) => {
                object.choices.as_ref().is_some_and(|it| it.cast_from.is_some())
            }
            Filter::Spell => object.is_spell() || self.context.considered == Some(id),
            Filter::ActivatedAbility => object.kind == ObjectKind::ActivatedAbility,
            Filter::TriggeredAbility => object.kind == ObjectKind::TriggeredAbility,
            Filter::PermanentType => values.types.is_permanent(),
            Filter::Type(part) => values.types.has(*part),
            Filter::ChosenType => self.chosen().subtype.is_some_and(|subtype| values.types.has(subtype)),
            Filter::Color(color) => values.colors.0.contains(*color),
            Filter::ChosenColor => self.chosen().color.is_some_and(|color| values.colors.0.contains(color)),
            Filter::Colorless => values.colors.is_empty(),
            Filter::Monocolored => values.colors.0.len() == 1,
            Filter::Multicolored => values.colors.0.len() > 1,
            Filter::Named(name) => values.is_named(*name),
            Filter::ChosenName => self
                .chosen()
                .name
                .is_some_and(|key| [values.name, values.second_name].iter().any(|name| name.has_key(key))),
            Filter::Keyword(name) => values.has(*name),
            Filter::HadToAttack => {
                let this_combat = board
                    .state
                    .history
                    .this_turn
                    .iter()
                    .rev()
                    .take_while(|it| it.verb != Verb::Begins(Step::BeginningOfCombat));
                this_combat
                    .filter(|it| it.verb == Verb::Performs(Deed::HasToAttack))
                    .any(|it| it.subject == Some(id.into()))
            }
            Filter::HasAdventure => values.has_adventure,
            Filter::CreatedWithThis => object.created_by == Some(self.context.this),
            Filter::HasManaAbility => {
                values.abilities.iter().any(|held| match held.ability.0 {
                    Ability::Activated(ability) => ability.is_mana_ability(),
                    Ability::Triggered(ability) => ability.is_mana_ability(),
                    _ => false,
                }) || Subtype::BASIC_LANDS.into_iter().any(|kind| values.types.has(kind))
            }
            Filter::NoAbilities => values.abilities.is_empty(),
            Filter::HasX if object.ability.is_some() => object.choices.as_ref().is_some_and(|choices| choices.has_x),
            Filter::HasX => values.cost.as_ref().is_some_and(|cost| cost.x_count() > 0),
            Filter::Power(test, amount) => {
                board.power_toughness(id).is_some_and(|pt| test.holds(pt.0, self.amount(amount)))
            }
            Filter::Toughness(test, amount) => {
                board.power_toughness(id).is_some_and(|pt| test.holds(pt.1, self.amount(amount)))
            }
            Filter::ManaValue(test, amount) => {
                test.holds(super::amounts::signed(board.mana_value(id)), self.amount(amount))
            }
            Filter::ManaCost(cost) => values.cost.as_ref() == Some(cost),
            Filter::Shares(facet, with) => {
                let own = board.facets(id, *facet);
                self.objects(with)
                    .into_iter()
                    .any(|other| board.facets(other, *facet).iter().any(|it| own.contains(it)))
            }
            Filter::Commander => object.is(Mark::Commander),
            // A card that has left exile for the stack was cast as the spell that it became.
            Filter::WasCast(zone) => object
                .successor
                .filter(|&next| object.zone == Zone::Exile && board.object(next).zone == Zone::Stack)
                .map_or(object, |next| board.object(next))
                .choices
                .as_ref()
                .and_then(|it| it.cast_from)
                .is_some_and(|from| zone.is_none_or(|zone| zone == from)),
            Filter::ControlledBy(players) => refers(players, board.controller(id).into()),
            Filter::OwnedBy(players) => refers(players, object.owner.into()),
            Filter::Status(status) => board.has_status(id, *status),
            Filter::Modified => {
                let modifies = |it| {
                    board.is(it, Subtype::Equipment)
                        || board.values(it).is_aura() && board.controller(it) == board.controller(id)
                };
                object.counters.count(None) > 0 || self.attachments(id.into()).any(modifies)
            }
            Filter::AttachedTo(hosts) => object.attached_to.is_some_and(|host| refers(hosts, host)),
            Filter::CouldAttachTo(hosts) => self.entities(hosts).into_iter().any(|host| board.can_attach(id, host)),
            Filter::WithinSearch => board.rules(self.context.actor).all(|(rule, _)| match rule {
                RuleChange::SearchesOnlyTop(depth) if object.zone == Zone::Library => {
                    board.state.player(object.owner).library.iter().rev().take(*depth as usize).any(|&it| it == id)
                }
                _ => true,
            }),
            Filter::Attacking(targets) => {
                object.attacking.and_then(|it| it.target).is_some_and(|it| refers(targets, it))
            }
            Filter::Blocking(attackers) => object.blocking.iter().flatten().any(|&it| refers(attackers, it.into())),
            Filter::BlockedBy(blockers) => self
                .objects(blockers)
                .into_iter()
                .any(|it| board.object(it).blocking.iter().flatten().any(|&it| it == id)),
            Filter::Targets(inner) => object.targets().any(|it| board.is_present(it) && self.matches(it, inner)),
            Filter::TargetsOnly(inner) => object
                .targets()
                .next()
                .is_some_and(|first| object.targets().all(|it| it == first) && self.matches(first, inner)),
            Filter::SingleTarget => object.targets().count() == 1,
            Filter::Player | Filter::Opponent | Filter::Designated(_) => false,
            Filter::Any | Filter::And(_) | Filter::Or(_) | Filter::Not(_) | Filter::Is(_) | Filter::Where(_) => {
                self.matches(id, filter)
            }
            Filter::In(_) | Filter::Present | Filter::HasAttached(_) | Filter::ThisTurn(..) => self.matches(id, filter),
        }
    }

    /// CR 712.21c, 730.3c
    fn has_component(self, whole: Entity, card: Entity) -> bool {
        let Some(merged) = whole.object().and_then(|id| self.board.object(id).merged.as_ref()) else { return false };
        self.follow(whole) != whole
            && merged
                .parts
                .iter()
                .filter_map(|&part| self.board.object(part).successor)
                .any(|part| self.follow(part.into()) == self.follow(card))
    }

    /// What is attached to it or, if it has left, was attached then.
    fn attachments(self, host: Entity) -> impl Iterator<Item = ObjectId> {
        let gone = host.object().filter(|&id| !self.board.object(id).exists());
        let then = gone.into_iter().flat_map(move |id| self.board.object(id).last_attached.iter().copied());
        self.board.attached_to(host).filter(move |_| gone.is_none()).chain(then)
    }

    fn took_part(self, entity: Entity, role: Role, pattern: &Pattern) -> bool {
        self.board.state.history.this_turn.iter().any(|event| {
            let played = match role {
                Role::Subject => event.subject == Some(entity) || event.arrived.map(Entity::from) == Some(entity),
                Role::Other => event.other == Some(entity),
                Role::Player => event.player.map(Entity::from) == Some(entity),
            };
            played && self.fits(event, pattern)
        })
    }
}

/// One value of a [`Facet`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FacetValue {
    Word(&'static str),
    Number(i64),
}

impl Board<'_> {
    pub(super) fn facets(self, id: ObjectId, facet: Facet) -> Vec<FacetValue> {
        let values = self.values(id);
        let word = |word: &'static str| FacetValue::Word(word);
        match facet {
            Facet::Name => [values.name, values.second_name]
                .iter()
                .filter(|it| !it.is_empty())
                .map(|it| word(it.as_str()))
                .collect(),
            Facet::Color => values.colors.0.iter().map(|color| FacetValue::Number(color as i64)).collect(),
            Facet::CardType => values.types.card_types.iter().map(|it| word(it.into())).collect(),
            Facet::CreatureType => (values.types.subtypes.intersection(Subtype::creature_types()))
                .iter()
                .map(|it| word(it.into()))
                .collect(),
            Facet::BasicLandType => {
                Subtype::BASIC_LANDS.into_iter().filter(|&it| values.types.has(it)).map(|it| word(it.into())).collect()
            }
            Facet::ManaValue => vec![FacetValue::Number(self.mana_value(id).into())],
            Facet::Power => self.power_toughness(id).map(|pt| FacetValue::Number(pt.0.into())).into_iter().collect(),
        }
    }

    pub(crate) fn is_designated(self, player: PlayerId, designation: Designation) -> bool {
        match designation {
            Designation::Monarch => self.state.monarch == Some(player),
            Designation::Initiative => self.state.initiative == Some(player),
            Designation::CitysBlessing => self.state.player(player).record.citys_blessing,
        }
    }

    pub(crate) fn has_status(self, id: ObjectId, status: Status) -> bool {
        let object = self.object(id);
        match status {
            Status::Tapped => object.is(Mark::Tapped),
            Status::Attacking => object.attacking.is_some(),
            Status::Blocking => object.blocking.is_some(),
            Status::Blocked => object.attacking.is_some_and(|attack| attack.blocked),
            Status::SummoningSick => self.is_summoning_sick(id),
            Status::Kicked => object.times_paid(CostLabel::Keyword(KeywordName::Kicker)) > 0,
            Status::FaceDown => object.is(Mark::FaceDown),
            // CR 701.27g
            Status::Transformed => {
                let two_sided =
                    object.card.is_some_and(|card| matches!(card.layout(), Layout::Transform | Layout::ModalDfc));
                two_sided && object.face == 1 && object.zone == Zone::Battlefield
            }
            Status::PhasedOut => object.phased_out.is_some(),
            Status::Renowned => object.is(Mark::Renowned),
            Status::Monstrous => object.is(Mark::Monstrous),
            Status::Suspected => object.is(Mark::Suspected),
        }
    }
}
