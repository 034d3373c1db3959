//! One game after another, played in numbered steps, for a program that learns.

use std::marker::PhantomData;
use std::sync::Arc;

use fogtable_players::{Effort, Player, Strength};
use fogtable_rules::tensors::{Stepper, Tensors};
use fogtable_rules::{Choice, Ending, Outcome, Random, Seat, View, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ACTION_LIMIT;

/// What is done for the learner. By default it takes every step of both seats.
#[derive(Clone, Debug, Default)]
pub struct Help {
    /// Plays one seat, and changes seats after each game.
    pub opponent: Option<Chooser>,
    /// Makes the set-ups of both seats.
    pub setups: Option<Setups>,
}

/// Someone who chooses whole actions.
#[derive(Clone, Copy, Debug)]
pub enum Chooser {
    /// Chance alone.
    Random,
    /// Our player.
    Computer(Strength),
}

/// Where ready-made set-ups come from.
#[derive(Clone, Debug)]
pub enum Setups {
    /// A new one each time.
    Chosen(Chooser),
    /// Any of these, of which there is at least one, each from [`crate::Ruleset::read_setup`].
    Listed(Arc<[String]>),
}

/// An endless run of games. It always waits for a step of the learner's.
pub trait Episodes: Send + Sync {
    /// Whether `step` is legal now.
    fn allows(&self, step: usize) -> bool;

    /// A legal step by chance alone.
    fn random_step(&mut self) -> usize;

    /// Takes a legal step. If the game ends before the next, it says how, and begins another.
    ///
    /// # Panics
    /// If the step is not legal.
    fn step(&mut self, step: usize) -> Option<Outcome<Seat>>;

    /// The seat whose step it is.
    fn seat(&self) -> Seat;

    /// Writes that seat's observation and legal steps, in the sizes of the game's layout.
    fn show(&self, observation: &mut [u8], mask: &mut [bool]);
}

pub(crate) struct Run<G: Tensors, P> {
    game: Stepper<G>,
    help: Help,
    /// The learner's seat, where there is an opponent.
    learner: Seat,
    random: Random,
    player: PhantomData<fn() -> P>,
}

impl<G: Tensors, P: Player<G>> Run<G, P> {
    pub(crate) fn new(options: G::Options, help: Help, seed: u64, number: u64) -> Self {
        let (learner, random) = (Seat::BOTH[number as usize % 2], seeded(seed, number));
        let game = Stepper::new(options);
        let mut run = Self { game, help, learner, random, player: PhantomData };
        run.play_for_others();
        run
    }

    fn outcome(&self) -> Option<Outcome<Seat>> {
        let is_too_long = self.game.actions() >= ACTION_LIMIT;
        self.game.outcome().or(is_too_long.then_some(Outcome::draw(Ending::RoundLimit)))
    }

    /// A game can be over before the learner's first step. Then it has one, 0, to hear the result.
    fn steps(&self) -> impl Iterator<Item = usize> {
        let steps = self.game.composer().steps();
        let is_over = steps.len() == 0;
        steps.chain(is_over.then_some(0))
    }

    fn play_for_others(&mut self) {
        while self.outcome().is_none()
            && let Some(action) = self.others_action()
        {
            self.game.act(&action, &mut self.random).expect("a chosen or listed action is legal");
        }
    }

    #[inline]
    fn others_action(&mut self) -> Option<String> {
        let view = self.game.view();
        let must_set_up = || matches!(view.choices()[..], [Choice::Open("setup")]);
        let chooser =
            match self.help.setups.as_ref().filter(|_| self.game.actions() < 2 && must_set_up()) {
                Some(Setups::Listed(list)) => {
                    return Some(format!("setup {}", list.choose(&mut self.random)?));
                }
                Some(&Setups::Chosen(chooser)) => chooser,
                None => self.help.opponent.filter(|_| self.game.seat() != self.learner)?,
            };
        let action = match chooser {
            Chooser::Random => view.random_action(&mut self.random),
            Chooser::Computer(strength) => {
                P::choose(view, &Effort::new(strength, self.random.random()))
            }
        };
        action.map(|action| action.to_string())
    }
}

impl<G: Tensors, P: Player<G>> Episodes for Run<G, P> {
    fn allows(&self, step: usize) -> bool {
        self.steps().any(|legal| legal == step)
    }

    fn random_step(&mut self) -> usize {
        let place = self.random.random_range(0..self.game.composer().steps().len().max(1));
        self.game.composer().steps().nth(place).unwrap_or(0)
    }

    fn step(&mut self, step: usize) -> Option<Outcome<Seat>> {
        if self.outcome().is_none() {
            self.game.step(step, &mut self.random).expect("the step is legal");
            self.play_for_others();
        }
        self.outcome().inspect(|_| {
            self.game.restart();
            self.learner = self.learner.other();
            self.play_for_others();
        })
    }

    fn seat(&self) -> Seat {
        if self.help.opponent.is_some() { self.learner } else { self.game.seat() }
    }

    fn show(&self, observation: &mut [u8], mask: &mut [bool]) {
        match self.game.outcome() {
            None => self.game.composer().observe(self.game.view(), observation),
            Some(_) => observation.fill(0),
        }
        mask.fill(false);
        self.steps().for_each(|step| mask[step] = true);
    }
}
