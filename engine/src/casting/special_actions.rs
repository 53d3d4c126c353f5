//! Special actions (CR 116).

use super::Proposal;
use super::permission::MORPHS;
use crate::costs::{Due, Payee};
use crate::events::{Cause, EventKind, Move};
use crate::model::Keyword;
use crate::run::{Flow, Run, refuse};
use crate::state::{Context, Mark};
use crate::vocabulary::KeywordName;
use crate::{Announcement, CounterKind, ManaCost, ObjectId, PlayerId, Purpose, Rule, Zone};

impl Run {
    /// The X that was paid.
    pub(super) fn pay_for_special_action(&mut self, player: PlayerId, id: ObjectId, costs: Vec<Due>) -> Flow<u32> {
        let mut proposal = Proposal::new(id, Context::new(id, player), Announcement::default());
        if costs.iter().any(Due::has_x) {
            proposal.context.x =
                self.choose_number(proposal.context.asking(Purpose::Choose), 0, super::announcing::GENEROUS_X)?;
        }
        let bill = self.bill(costs, Payee::Other, &proposal.context, &proposal.stated)?;
        self.pay_announced(bill, &mut proposal)?;
        Ok(proposal.context.x)
    }

    /// CR 116.2b
    pub(crate) fn turn_face_up(&mut self, player: PlayerId, id: ObjectId) -> Flow {
        let object = self.state.object(id);
        if !object.is_in(Zone::Battlefield) || !object.is(Mark::FaceDown) || self.board().controller(id) != player {
            return refuse(&[cr!("116.2b")], "only a face-down permanent's controller can turn it face up");
        }
        // CR 702.37e: what counts is the morph cost that it would have if it were face up.
        let mut face_up = self.state.clone();
        face_up.object_mut(id).marks.remove(Mark::FaceDown);
        let morph = MORPHS
            .into_iter()
            .find_map(|name| face_up.board().values(id).keywords(name).next().map(|(_, keyword)| keyword));
        let mana_cost =
            object.values.cost.clone().filter(|_| object.is(Mark::Manifested) && object.values.is_creature());
        let morph = match (morph, &mana_cost) {
            (Some(keyword), Some(_)) => {
                let words = vec![keyword.name.word().to_lowercase(), "mana".to_owned()];
                morph
                    .zip(self.choose_word(Context::new(id, player).asking(Purpose::Choose), words)?)
                    .filter(|it| it.1 == 0)
                    .map(|it| it.0)
            }
            _ => morph,
        };
        let costs = match (morph, mana_cost) {
            (Some(keyword), _) => keyword.costs.iter().map(Due::Written).collect(),
            (None, Some(cost)) => vec![Due::Mana(cost.with_x(0))],
            (None, None) => {
                return refuse(&[cr!("702.37e"), cr!("701.40b"), cr!("116.2b")], "it has no cost for turning face up");
            }
        };
        self.cite(cr!("116.2b"));
        let x = self.pay_for_special_action(player, id, costs)?;
        let megamorph = morph.filter(|keyword| keyword.name == KeywordName::Megamorph);
        let counter = megamorph.map(|_| EventKind::PutCounters {
            on: id.into(),
            kind: CounterKind::PLUS_ONE,
            count: 1,
            by: player,
        });
        self.perform(Cause::Effect(id), [EventKind::TurnFaceUp(id, x)].into_iter().chain(counter)).map(drop)
    }

    fn keyword_in_hand(&self, player: PlayerId, id: ObjectId, name: KeywordName, rule: Rule) -> Flow<&'static Keyword> {
        match self.board().values(id).keywords(name).next() {
            Some((_, keyword)) if self.board().holds(player, id.into()) => Ok(keyword),
            _ => refuse(
                &[rule, name.rule()],
                format!("it takes a card with {} in its owner's hand", name.word().to_lowercase()),
            ),
        }
    }

    /// CR 116.2f
    pub(crate) fn suspend(&mut self, player: PlayerId, id: ObjectId) -> Flow {
        let keyword = self.keyword_in_hand(player, id, KeywordName::Suspend, cr!("116.2f"))?;
        let board = self.board();
        if board.is_barred(player, id) || !board.has_instant_timing(player, id) && !board.is_sorcery_time(player, None)
        {
            return refuse(
                &[cr!("702.62a"), cr!("116.2f"), cr!("702.62c")],
                "a card is suspended only when it could be cast",
            );
        }
        self.check_split_second(None)?;
        self.cite(cr!("116.2f"));
        let x = self.pay_for_special_action(player, id, keyword.costs.iter().map(Due::Written).collect())?;
        let count = keyword
            .number
            .as_ref()
            .map_or(0, |number| self.board().reading(&Context { x, ..Context::new(id, player) }).count(number));
        let mut exiling = Move::new(id, Zone::Exile);
        exiling.arrival.counters.add(CounterKind::named("time"), count);
        self.perform(Cause::Rules, [exiling]).map(drop)
    }

    /// CR 116.2h
    pub(crate) fn foretell(&mut self, player: PlayerId, id: ObjectId) -> Flow {
        self.keyword_in_hand(player, id, KeywordName::Foretell, cr!("116.2h"))?;
        if !self.state.is_active(player) {
            return refuse(&[cr!("702.143a"), cr!("116.2h")], "a card is foretold only during its owner's turn");
        }
        self.cite(cr!("116.2h"));
        self.pay_for_special_action(player, id, vec![Due::Mana(ManaCost::generic(2))])?;
        self.set_aside(id, Mark::Foretold)
    }

    /// CR 116.2k
    pub(crate) fn plot(&mut self, player: PlayerId, id: ObjectId) -> Flow {
        let keyword = self.keyword_in_hand(player, id, KeywordName::Plot, cr!("116.2k"))?;
        if !self.board().is_sorcery_time(player, None) {
            return refuse(&[cr!("702.170a"), cr!("116.2k")], "a card is plotted only when a sorcery could be cast");
        }
        self.cite(cr!("116.2k"));
        self.pay_for_special_action(player, id, keyword.costs.iter().map(Due::Written).collect())?;
        self.set_aside(id, Mark::Plotted)
    }

    fn set_aside(&mut self, id: ObjectId, mark: Mark) -> Flow {
        let mut exiling = Move::new(id, Zone::Exile);
        exiling.arrival.face_down = mark == Mark::Foretold;
        self.perform(Cause::Rules, [exiling])?;
        let (card, turn) = (self.state.latest(id), self.state.turn.number);
        let object = self.state.object_mut(card);
        (object.marks, object.set_aside_on) = (object.marks | mark, turn);
        Ok(())
    }
}
