//! Games that a test plays by a script, or by chance.

use std::ops::Deref;

use serde::Serialize;

use crate::diagram::Depict;
use crate::{Bitboard, Game, NoDice, Random, Referee, Seat, Square, View, Viewer};

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(square).collect()
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// A game in which each action is taken by the first seat that is to act.
#[derive(Clone)]
pub struct Match<G: Game>(pub Referee<G>);

impl<G: Game> Match<G> {
    pub fn new(options: &G::Options) -> Self {
        Self(Referee::new(options))
    }

    #[track_caller]
    pub fn at(options: &G::Options, position: &str) -> Self {
        Self(Referee::at(options, position).unwrap())
    }

    #[track_caller]
    pub fn with_handicap(options: &G::Options, handicap: &str) -> Self {
        Self(Referee::with_handicap(options, handicap.parse().unwrap()).unwrap())
    }

    #[track_caller]
    pub fn seat(&self) -> Seat {
        Seat::BOTH.into_iter().find(|&seat| self.view(seat).is_to_act(seat)).unwrap()
    }

    /// Plays actions that are separated by commas.
    #[track_caller]
    pub fn play(&mut self, actions: &str) {
        for action in actions.split(',') {
            self.0.act(self.seat(), action, &mut NoDice).expect(action);
        }
    }

    /// The game after more actions.
    #[track_caller]
    pub fn then(mut self, actions: &str) -> Self {
        self.play(actions);
        self
    }

    /// Plays one action by chance, unless the game is over.
    pub fn play_at_random(&mut self, random: &mut Random) -> Option<G::Action> {
        if self.outcome().is_some() {
            return None;
        }
        let seat = self.seat();
        let action = self.view(seat).random_action(random).unwrap();
        Some(self.0.act(seat, &action.to_string(), random).unwrap())
    }

    /// The legal actions, in alphabetical order.
    pub fn legal(&self) -> String {
        in_order(&self.view(self.seat()).choices())
    }

    /// The turns that a spectator takes to be possible, in alphabetical order.
    pub fn apparent(&self) -> String {
        in_order(&self.view(Viewer::Spectator).apparent_turns().unwrap())
    }

    #[track_caller]
    pub fn refusal(&self, action: &str) -> &'static str {
        self.check(self.seat(), action).err().expect(action).code
    }

    /// Whether the last action could be taken back.
    pub fn ends_plainly(&self) -> bool {
        G::is_plain(self.events(Viewer::Spectator).last().unwrap())
    }
}

impl<G: Depict> Match<G> {
    pub fn diagram(&self, viewer: impl Into<Viewer>) -> String {
        G::diagram(self.view(viewer)).to_string()
    }

    /// The game so far, a sentence a line.
    pub fn story(&self) -> String {
        let sentences = self.events(Viewer::Spectator).iter().filter_map(G::narrate);
        sentences.map(|sentence| sentence + "\n").collect()
    }
}

impl<G: Game> Deref for Match<G> {
    type Target = Referee<G>;

    fn deref(&self) -> &Referee<G> {
        &self.0
    }
}

fn in_order(actions: &[impl ToString]) -> String {
    let mut texts = Vec::from_iter(actions.iter().map(ToString::to_string));
    texts.sort();
    texts.join(", ")
}
