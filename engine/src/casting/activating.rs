//! Activating abilities (CR 602), mana abilities (CR 605) and loyalty abilities (CR 606) among them.

use itertools::Itertools;

use super::Proposal;
use crate::costs::{Due, Payee};
use crate::evaluate::Board;
use crate::events::Cause;
use crate::layers::Held;
use crate::model::{Ability, AbilityClass, Activated, Cost, Deed, Destination, Effect, Limit, Ref, RuleChange, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::{Context, Occurrence, StackedAbility, Use, UseKind};
use crate::vocabulary::KeywordName;
use crate::{Announcement, ManaCost, ObjectId, ObjectKind, PlayerId, Zone};

/// One activated ability of one object.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Activation {
    pub source: ObjectId,
    pub held: Held,
    pub text: &'static Activated,
}

impl Activated {
    pub(crate) fn is_loyalty_ability(&self) -> bool {
        self.costs.iter().any(|cost| matches!(cost, Cost::Loyalty(_)))
    }

    /// CR 605.1a
    pub(crate) fn is_mana_ability(&self) -> bool {
        self.body.targets.is_empty()
            && self.body.effect.could_add_mana()
            && !self.is_loyalty_ability()
            && !self.costs.iter().any(|cost| matches!(cost, Cost::Mill(_) | Cost::With(_, Ref::Top(..))))
            && !moves_library_cards(&self.body.effect)
    }
}

fn moves_library_cards(effect: &Effect) -> bool {
    let direct = matches!(
        effect,
        Effect::Draw(_)
            | Effect::Mill(_)
            | Effect::Surveil(_)
            | Effect::Search { .. }
            | Effect::Move(Ref::Top(..) | Ref::TopUntil(_), _)
            | Effect::Move(_, Destination::Library(_))
    );
    direct || effect.parts().into_iter().any(moves_library_cards)
}

impl Activation {
    pub(crate) fn class(&self) -> AbilityClass {
        match self.held.keyword {
            _ if self.text.is_mana_ability() => AbilityClass::Mana,
            _ if self.text.is_loyalty_ability() => AbilityClass::Loyalty,
            Some(keyword) => AbilityClass::Keyword(keyword.0.name),
            None => AbilityClass::NotMana,
        }
    }

    fn usage(&self) -> Use {
        Use { source: self.source, ability: Some(self.held.ability), kind: UseKind::Activated(self.held.grantor) }
    }

    fn loyalty_usage(&self) -> Use {
        Use { source: self.source, ability: None, kind: UseKind::Loyalty }
    }
}

impl<'a> Board<'a> {
    pub(crate) fn activations(self, source: ObjectId) -> impl Iterator<Item = Activation> + 'a {
        self.values(source).abilities.iter().filter_map(move |&held| match held.ability.0 {
            Ability::Activated(text) => Some(Activation { source, held, text }),
            _ => None,
        })
    }

    pub(crate) fn activation(self, source: ObjectId, index: usize) -> Option<Activation> {
        self.activations(source).nth(index)
    }

    /// CR 602.2, 602.5: everything but targets and costs.
    pub(crate) fn check_activation(self, player: PlayerId, ability: Activation) -> Flow {
        let (Activation { source, text, .. }, history) = (ability, &self.state.history);
        let zone = text.zone.unwrap_or(Zone::Battlefield);
        if !self.object(source).is_in(zone) && self.object(source).kind != ObjectKind::Emblem {
            return refuse(&[cr!("113.6"), cr!("602.2")], format!("that ability works only in the {zone}"));
        }
        let is_entitled = match text.limits.contains(&Limit::Opponents) {
            true => self.state.are_opponents(self.controller(source), player),
            false => self.controller(source) == player,
        };
        if !text.limits.contains(&Limit::AnyPlayer) && !is_entitled {
            return refuse(&[cr!("602.2")], format!("{} may not activate that ability", self.name(player)));
        }
        if text.is_loyalty_ability()
            && (!self.is_sorcery_time(player, None) || history.times_this_turn(ability.loyalty_usage()) > 0)
        {
            return refuse(
                &[cr!("606.3"), cr!("306.5d")],
                "a permanent's loyalty abilities are used once a turn, when a sorcery could be cast",
            );
        }
        for limit in &text.limits {
            let (allowed, rule, why) = match limit {
                Limit::Sorcery => (
                    self.is_sorcery_time(player, None),
                    cr!("602.5d"),
                    "it can be activated only when a sorcery could be cast",
                ),
                Limit::TimesEachTurn(most) => (
                    history.times_this_turn(ability.usage()) < *most,
                    cr!("602.5b"),
                    "it has been activated as often as it may this turn",
                ),
                Limit::Once => {
                    (!history.uses_ever.contains(&ability.usage()), cr!("602.5b"), "it can be activated only once")
                }
                Limit::If(condition) => (
                    self.reading(&Context::of(source, player, &ability.held)).holds(condition),
                    cr!("602.5"),
                    "its condition for activating is not met",
                ),
                Limit::Instant | Limit::AnyPlayer | Limit::Opponents | Limit::XAtLeast(_) => continue,
            };
            if !allowed {
                let of_keyword = ability.held.keyword.map(|keyword| keyword.0.name.rule());
                return refuse(&[rule].into_iter().chain(of_keyword).collect::<Vec<_>>(), why);
            }
        }
        let barred = |(rule, _): (&RuleChange, _)| matches!(rule, RuleChange::CantActivate(class) if class.is_none_or(|it| it.includes(ability.class())));
        if self.rules(source).chain(self.rules(player)).any(barred) {
            return refuse(&[cr!("602.5"), cr!("101.2")], "an effect keeps that ability from being activated");
        }
        Ok(())
    }
}

impl Run {
    /// CR 602.2
    pub(crate) fn activate(&mut self, player: PlayerId, ability: Activation, stated: Announcement) -> Flow {
        let Activation { source, text, held } = ability;
        self.board().check_activation(player, ability)?;
        let (context, class) = (Context::of(source, player, &held), ability.class());
        let id = if class == AbilityClass::Mana {
            source
        } else {
            self.check_split_second(None)?;
            self.cite(cr!("602.2a"));
            if self.state.object(source).zone.is_hidden()
                && !text.costs.contains(&Cost::With(crate::CostVerb::Reveal, Ref::This))
            {
                self.report(Occurrence::by(player, Verb::Reveals).subject(source))?;
            }
            self.put_ability_on_stack(
                ObjectKind::ActivatedAbility,
                StackedAbility { context: context.clone(), intervening: None },
            )
        };
        let mut proposal = Proposal::new(id, context, stated);
        proposal.costs.extend(text.costs.iter().map(Due::Written));
        self.announce_modes(&text.body, &mut proposal)?;
        self.announce_x(&mut proposal)?;
        self.check_x_limit(&text.limits, proposal.choices.x)?;
        self.announce_targets(&mut proposal)?;
        proposal.check_all_used()?;
        self.record_choices(&proposal);
        let mut bill = self.bill(
            std::mem::take(&mut proposal.costs),
            Payee::Ability(source),
            &proposal.context,
            &proposal.stated,
        )?;
        self.adjust_ability_cost(&mut bill.mana, ability, &proposal);
        let known = self.moved.len();
        self.pay_announced(bill, &mut proposal)?;
        proposal.context.moved.extend(&self.moved[known..]);
        self.record_choices(&proposal);
        self.note_activation(ability);
        self.tell(cr!("602.2"), |board| {
            format!("{} activates an ability of {}{}", board.name(player), board.name(source), board.targeting(id))
        });
        let activated = Occurrence::by(player, Verb::Activates(Some(class))).subject(id).other(source);
        if class == AbilityClass::Mana {
            return self.resolve_mana_ability(ability, proposal, activated);
        }
        self.report(activated)?;
        if class == AbilityClass::Keyword(KeywordName::Crew) {
            let crews = Occurrence::by(player, Verb::Performs(crate::keywords::CREWS)).other(source);
            self.perform(Cause::Rules, proposal.choices.paid_with.iter().map(|&(_, crew)| crews.subject(crew)))?;
        }
        if class == AbilityClass::Keyword(KeywordName::Cycling) {
            let cycled = Occurrence::by(player, Verb::Performs(Deed::Cycle)).subject(self.state.latest(source));
            self.report(cycled.size(proposal.choices.x))?;
        }
        self.report_targets(id, &[])
    }

    fn adjust_ability_cost(&self, mana: &mut ManaCost, ability: Activation, proposal: &Proposal) {
        let mut context = proposal.context.clone();
        context.targets.extend(proposal.choices.parts.iter().flat_map(|part| part.targets.iter().cloned()));
        let board = self.board();
        let own = ability.text.discount.as_ref().map(|discount| -board.reading(&context).amount(discount).max(0));
        // An effect that reaches both the source and the player counts once.
        let rules = board.rules(ability.source).chain(board.rules(context.you));
        let others = rules
            .unique_by(|(rule, reading)| (std::ptr::from_ref(*rule), std::ptr::from_ref(reading.context)))
            .filter_map(|(rule, reading)| match rule {
                RuleChange::AbilitiesCost(class, more) if class.is_none_or(|it| it.includes(ability.class())) => {
                    Some(reading.amount(more))
                }
                _ => None,
            });
        mana.generic = mana.generic.saturating_add_signed(own.into_iter().chain(others).fold(0, i32::saturating_add));
        for cost in &ability.text.costs {
            if let Cost::LessManaCostOf(objects) = cost {
                let printed = board
                    .reading(&context)
                    .objects(objects)
                    .into_iter()
                    .filter_map(|id| board.values(id).cost.as_ref());
                printed.for_each(|less| mana.reduce(&less.with_x(0)));
            }
        }
    }

    fn note_activation(&mut self, ability: Activation) {
        let limits = &ability.text.limits;
        if ability.text.is_loyalty_ability() {
            self.cite(cr!("606.3"));
        }
        let history = &mut self.state.quietly().history;
        history.uses_this_turn.extend(ability.text.is_loyalty_ability().then(|| ability.loyalty_usage()));
        history
            .uses_this_turn
            .extend(limits.iter().any(|limit| matches!(limit, Limit::TimesEachTurn(_))).then(|| ability.usage()));
        history.uses_ever.extend(limits.contains(&Limit::Once).then(|| ability.usage()));
    }

    /// CR 605.3b
    fn resolve_mana_ability(&mut self, ability: Activation, mut proposal: Proposal, activated: Occurrence) -> Flow {
        self.cite(cr!("605.3b"));
        let watched = |it: &crate::layers::Functioning| matches!(it.held.ability.0, Ability::Triggered(text) if text.on.iter().any(|pattern| matches!(pattern.verb, Verb::Activates(_))));
        if self.state.layers().triggers.iter().any(watched) {
            self.report(activated)?;
        }
        proposal.context.paid_with.clone_from(&proposal.choices.paid_with);
        self.produce_for(ability, |run| {
            run.follow_instructions(
                proposal.choices.parts.iter().map(|part| (part.body.0, Vec::new())),
                &mut proposal.context,
            )
        })
    }
}
