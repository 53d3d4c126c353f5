//! Casting spells (CR 601) and activating abilities (CR 602).

mod activating;
mod announcing;
mod doors;
mod lands;
mod legality;
mod permission;
mod special_actions;
mod splice;
mod targets;
mod total_cost;

use std::sync::Arc;

use crate::evaluate::Board;
use crate::events::{Cause, Move};
use crate::layers::Aspect;
use crate::model::{Ability, Body, Count, Deed, Permission, Ref, RuleChange, Verb};
use crate::run::{Flow, Run, mismatch, refuse, unclear};
use crate::state::{Choices, Context, Mark, Occurrence, Outcome, Until};
use crate::vocabulary::KeywordName;
use crate::{Announcement, Answer, Happening, ObjectId, Options, PlayerId, Price, Purpose, Zone};

pub(crate) use activating::Activation;
pub(crate) use announcing::GENEROUS_X;
pub(crate) use doors::DOORS;
pub(crate) use permission::Occasion;
use permission::Way;

/// A spell or ability on its way to being cast or activated.
#[derive(Debug, Clone)]
pub(crate) struct Proposal {
    /// The spell or ability on the stack; for a mana ability, its source.
    pub id: ObjectId,
    pub context: Context,
    /// What the player stated and has not been used yet.
    pub stated: Announcement,
    pub choices: Choices,
    /// The costs chosen so far, the mana cost included.
    pub costs: Vec<crate::costs::Due>,
}

impl Proposal {
    pub(crate) fn new(id: ObjectId, context: Context, stated: Announcement) -> Proposal {
        Proposal { id, context, stated, choices: Choices::default(), costs: Vec::new() }
    }

    /// Whatever is still stated fits nothing on the card.
    fn check_all_used(&self) -> Flow {
        let stated = &self.stated;
        let unused = [
            (stated.targets.iter().any(Option::is_some), cr!("601.2c"), "it doesn't take that many targets"),
            (!stated.modes.is_empty(), cr!("700.2"), "it has no modes"),
            (!stated.division.is_empty(), cr!("601.2d"), "it divides nothing"),
            (stated.x.is_some(), cr!("107.3a"), "it has no X to announce"),
            (!stated.using.is_empty(), cr!("601.2b"), "it has no such cost"),
        ];
        unused.into_iter().find(|(unused, ..)| *unused).map_or(Ok(()), |(_, rule, why)| refuse(&[rule], why))
    }
}

impl Run {
    /// CR 601.2
    pub(crate) fn cast(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        stated: Announcement,
        occasion: Occasion,
    ) -> Flow<ObjectId> {
        let (mut proposal, way) = self.propose_spell(player, card, stated, occasion)?;
        let id = proposal.id;
        self.announce_targets(&mut proposal)?;
        self.record_choices(&proposal);
        proposal.check_all_used()?;
        self.check_spell_is_legal(&proposal, card, occasion)?;
        let bill = self.spell_bill(&mut proposal, &way)?;
        // Its costs are no doing of an effect that lets it be cast.
        let outer = self.state.quietly().resolving_for.take();
        self.pay_announced(bill, &mut proposal)?;
        self.state.quietly().resolving_for = outer;
        proposal.choices.cast_from = Some(way.from);
        self.record_choices(&proposal);
        self.note_way(&way, id, player);
        self.tell(cr!("601.2i"), |board| {
            format!("{} casts {}{}", board.name(player), board.name(id), board.targeting(id))
        });
        self.state.quietly().count(id, Happening::Cast);
        let spent = proposal.choices.mana_spent.total();
        let expended = (spent > 0).then(|| Occurrence::by(player, Verb::Performs(Deed::Expend)).size(spent));
        let casting = Occurrence::by(player, Verb::Casts).subject(id);
        Arc::make_mut(&mut self.state.changing(Aspect::History).history.casts).push(casting);
        self.perform(Cause::Rules, [casting].into_iter().chain(expended))?;
        self.report_targets(id, &[])?;
        Ok(id)
    }

    /// CR 601.2a, 601.2b
    fn propose_spell(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        mut stated: Announcement,
        occasion: Occasion,
    ) -> Flow<(Proposal, Way)> {
        let spliced = self.board().take_spliced(player, card, &mut stated);
        let way = self.way_to_cast(player, card, &mut stated, occasion)?;
        let mut onto_stack = Move::new(card, Zone::Stack);
        (onto_stack.arrival.controller, onto_stack.arrival.face) = (Some(player), Some(way.face));
        onto_stack.arrival.face_down = way.face_down;
        self.perform(Cause::Rules, [onto_stack])?;
        let id = self.state.latest(card);
        self.endow_spell(player, id);
        let mut proposal = Proposal::new(id, Context::new(id, player), stated);
        proposal.choices.cast_from = Some(way.from);
        if let Some(values) = &way.prototyped {
            self.state.object_mut(id).values = values.clone();
            proposal.choices.paid.push((crate::model::CostLabel::Keyword(KeywordName::Prototype), 1));
        }
        self.record_choices(&proposal);
        if way.permission.is_some_and(|permission| permission.then_exile) {
            self.state.object_mut(id).marks |= Mark::ExiledAfterwards;
        }
        self.announce_base_cost(&way, &mut proposal);
        self.announce_additional_costs(&mut proposal)?;
        let bodies = self.board().spell_bodies(id);
        bodies.into_iter().try_for_each(|body| self.announce_modes(body, &mut proposal))?;
        self.announce_splices(spliced, &mut proposal)?;
        self.announce_x(&mut proposal)?;
        self.record_choices(&proposal);
        Ok((proposal, way))
    }

    /// CR 601.2a, 610.5, 611.2f
    fn endow_spell(&mut self, player: PlayerId, id: ObjectId) {
        let gifts = self.board().rules(player).filter_map(|(rule, reading)| match rule {
            RuleChange::SpellsGain(filter, changes) | RuleChange::NextSpellGains(filter, changes)
                if reading.matches(id, filter) =>
            {
                Some((rule, changes, reading.context.clone()))
            }
            _ => None,
        });
        for (rule, changes, context) in gifts.collect::<Vec<_>>() {
            let is_once = matches!(rule, RuleChange::NextSpellGains(..));
            self.cite(if is_once { cr!("611.2f") } else { cr!("610.5") });
            self.apply_to(&[id.into()], changes, Until::Forever, &context);
            if is_once {
                let spent = (player.into(), crate::layers::Modification::Rule(crate::state::Def(rule)));
                Arc::make_mut(&mut self.state.continuous)
                    .retain(|it| !matches!(&it.reach, crate::state::Reach::Fixed(all) if all.contains(&spent)));
            }
        }
    }

    fn record_choices(&mut self, proposal: &Proposal) {
        if self.state.object(proposal.id).zone == Zone::Stack {
            self.state.changing(Aspect::Stack).object_mut(proposal.id).choices =
                Some(Arc::new(proposal.choices.clone()));
        }
    }

    /// A way of casting can change the spell, as bestow does.
    pub(crate) fn apply_cost_changes(&mut self, cost: &'static crate::model::CastCost, spell: &Context) {
        let context = Context { cost_label: Some(cost.label), ..spell.clone() };
        self.apply_to(&[spell.this.into()], &cost.changes, Until::Forever, &context);
    }

    /// CR 601.2f, for a spell that nobody goes on to cast.
    pub(crate) fn price_of(&mut self, player: PlayerId, card: ObjectId, stated: Announcement) -> Flow<Price> {
        let (mut proposal, way) = self.propose_spell(player, card, stated, Occasion::Quotation)?;
        if !proposal.stated.targets.is_empty() {
            self.announce_targets(&mut proposal)?;
            self.record_choices(&proposal);
        }
        proposal.check_all_used()?;
        let bill = self.spell_bill(&mut proposal, &way)?;
        if bill.least > bill.mana.generic {
            return unclear(&[cr!("601.2f")], "the total cost depends on how its symbols are paid");
        }
        Ok(Price::new(bill.mana.clone(), bill.life(self.board().reading(&proposal.context))))
    }

    /// CR 608.2g
    pub(crate) fn offer_casting(
        &mut self,
        what: &Ref,
        count: &Count,
        permission: &'static Permission,
        context: &Context,
    ) -> Flow<Outcome> {
        let mut cards = self.affected_objects(what, context)?;
        let (mut cast, most) = (Vec::new(), self.board().reading(context).bounds(count).1);
        let occasion = Occasion::Offered(permission, context.this);
        self.cite(cr!("608.2g"));
        while cast.len() < most && !cards.is_empty() {
            let taken = self.until_legal(|run| {
                match run.ask(context.asking(Purpose::Cast), Options::Cast(cards.clone()))? {
                    Answer::No => Ok(None),
                    Answer::Cast(card, stated) => run.cast(context.actor, card, *stated, occasion).map(|_| Some(card)),
                    Answer::Play(card, face) => run.play_land(context.actor, card, face, occasion).map(|()| Some(card)),
                    other => mismatch(other),
                }
            })?;
            let Some(card) = taken else { break };
            cards.retain(|&offered| offered != card);
            cast.push(card);
        }
        Ok(Outcome::of(cast))
    }

    /// Rules text carried out at once, as an effect with no card behind it.
    pub(crate) fn apply_instructions(&mut self, player: PlayerId, body: &'static Body, stated: Announcement) -> Flow {
        let source = crate::state::Object::new(
            crate::ObjectKind::Effect,
            crate::layers::Copiable::none().clone(),
            player,
            Zone::Outside,
        );
        let id = self.state.create(source);
        let mut proposal = Proposal::new(id, Context::new(id, player), stated);
        self.announce_modes(body, &mut proposal)?;
        match proposal.stated.x.take() {
            Some(x) => proposal.context.x = x,
            None if crate::card::mentions(body, "X") => {
                return unclear(&[cr!("107.3a")], "the effect has an X: state it, as in \"with X=3\"");
            }
            None => {}
        }
        self.announce_targets(&mut proposal)?;
        proposal.check_all_used()?;
        let parts = proposal.choices.parts.into_iter().map(|part| (part.body.0, part.targets));
        self.follow_instructions(parts, &mut proposal.context)
    }
}

impl Board<'_> {
    /// An Aura has one target, however many enchant abilities it has (CR 702.5c).
    fn spell_bodies(self, id: ObjectId) -> Vec<&'static Body> {
        let mut enchants = 0;
        let body = |held: &crate::layers::Held| {
            let Ability::Spell(body) = held.ability.0 else { return None };
            let is_enchant = held.belongs_to(KeywordName::Enchant);
            enchants += usize::from(is_enchant);
            (!is_enchant || enchants == 1).then_some(body)
        };
        self.values(id).abilities.iter().filter_map(body).collect()
    }
}
