//! The course of a fight. Each step goes on until someone must be asked, and returns that prompt.

use super::Position;
use crate::army::{PerSide, Side};
use crate::sneak::{Answer, Event, Fight, Place, Prompt, Question};

impl Position {
    /// Both sides have cards at `place`. A raided Base has, since its owner has just trained.
    pub(super) fn engage(&mut self, place: Place, tell: &mut impl FnMut(Event)) -> Prompt {
        let fight = Fight::new(place, self.active);
        tell(Event::Engaged {
            place,
            hands: PerSide::from_fn(|side| self.hand_size(&fight, side)),
        });
        self.exchange(fight, self.active, tell)
    }

    pub(super) fn answer_in_fight(
        &mut self,
        mut fight: Fight,
        answer: Answer,
        tell: &mut impl FnMut(Event),
    ) -> Prompt {
        let Prompt { side, question } = self.prompt;
        let enemy = side.enemy();
        match (question, answer) {
            (Question::Stand, Answer::Retreat) => {
                Prompt { side: enemy, question: Question::Pursue }
            }
            (Question::Stand, _) => self.exchange(fight, enemy, tell),
            (Question::Pursue, Answer::Retreat) => self.settle(fight, &[enemy, side], tell),
            (Question::Pursue, Answer::Strike) => {
                self.play_card(&mut fight, side, tell);
                self.settle(fight, &[enemy], tell)
            }
            (Question::Pursue, _) => self.settle(fight, &[enemy], tell),
            (_, Answer::Fight) => self.exchange(fight, side, tell),
            _ if side == fight.attacker => self.offer_round(fight, &[enemy], tell),
            _ => self.offer_round(fight, &[], tell),
        }
    }

    /// `side` opens a round, or beats the last card if it can.
    fn exchange(&mut self, mut fight: Fight, side: Side, tell: &mut impl FnMut(Event)) -> Prompt {
        if !self.play_card(&mut fight, side, tell) {
            tell(Event::Outmatched { side });
            self.settle(fight, &[], tell)
        } else if fight.may_retreat(side) {
            self.fight = Some(fight);
            Prompt { side, question: Question::Stand }
        } else {
            self.exchange(fight, side.enemy(), tell)
        }
    }

    /// Plays the lowest card that `side` can, and says whether it had one.
    fn play_card(&self, fight: &mut Fight, side: Side, tell: &mut impl FnMut(Event)) -> bool {
        let playable = fight.hand(side, &self.armies[side]) & fight.playable(&self.upsets);
        let Some(card) = playable.lowest() else { return false };
        fight.play(side, card);
        tell(Event::Played { side, card });
        true
    }

    fn settle(
        &mut self,
        mut fight: Fight,
        leaving: &[Side],
        tell: &mut impl FnMut(Event),
    ) -> Prompt {
        let removed = fight.settle();
        Side::BOTH.into_iter().for_each(|side| self.armies[side].remove(removed[side]));
        tell(Event::Settled { removed });
        for &side in leaving {
            tell(Event::Withdrew { side, count: self.hand_size(&fight, side) });
            self.armies[side].withdraw(fight.place);
        }
        self.offer_round(fight, &[fight.attacker, fight.attacker.enemy()], tell)
    }

    /// Offers a new round to the first of `sides` that may open one, or else ends the fight.
    fn offer_round(
        &mut self,
        fight: Fight,
        sides: &[Side],
        tell: &mut impl FnMut(Event),
    ) -> Prompt {
        let both_remain = Side::BOTH.into_iter().all(|side| self.hand_size(&fight, side) > 0);
        if let Some(&side) = sides.iter().find(|&&side| both_remain && !fight.spent[side]) {
            self.fight = Some(fight);
            return Prompt { side, question: Question::Renew };
        }
        self.fight = None;
        tell(Event::Disengaged);
        self.resume_after(fight.place, tell)
    }

    fn hand_size(&self, fight: &Fight, side: Side) -> u8 {
        fight.hand(side, &self.armies[side]).size()
    }
}
