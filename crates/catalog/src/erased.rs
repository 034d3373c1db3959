//! The trait through which every game's referee looks alike, with its one implementation.

use std::marker::PhantomData;

use fogtable_players::{Coach, Critique, Effort, Imagine, Note, Player, Prospect, Thought};
use fogtable_rules::diagram::{Depict, Diagram};
use fogtable_rules::tensors::Tensors;
use fogtable_rules::{Choice, Dice, Game, Outcome, Random, Referee, Refusal, Seat, View, Viewer};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::Play;
use crate::dice::Recorded;
use crate::sight::{SeatView, Sight};

/// All that a game in the catalog must offer.
pub trait Listed: Tensors + Depict + Imagine + Coach {}

impl<G: Tensors + Depict + Imagine + Coach> Listed for G {}

pub(crate) trait AnyReferee: Send + Sync {
    fn copy(&self) -> Box<dyn AnyReferee>;
    fn diagram(&self, viewer: Viewer) -> Diagram;
    fn chances(&self, random: &mut Random) -> Option<f32>;
    fn check(&self, seat: Seat, text: &str) -> Result<String, Refusal>;
    fn act(&mut self, seat: Seat, text: &str, dice: &mut dyn Dice) -> Result<String, Refusal>;
    fn end(&mut self, outcome: Outcome<Seat>) -> Result<(), Refusal>;
    fn outcome(&self) -> Option<Outcome<Seat>>;
    fn is_to_act(&self, seat: Seat) -> bool;
    fn turns(&self) -> u32;
    fn choices(&self, seat: Seat) -> Vec<Choice<String>>;
    fn apparent_turns(&self) -> Option<Vec<String>>;
    fn view(&self, viewer: Viewer) -> Box<RawValue>;
    fn event_count(&self, viewer: Viewer) -> usize;
    fn events(&self, viewer: Viewer, since: usize) -> Box<RawValue>;
    fn in_fog(&self, since: usize) -> (Box<RawValue>, Box<RawValue>, usize);
    fn forget_events(&mut self);
    fn is_plain_since(&self, event_count: usize) -> bool;
    fn sight(&self, seat: Seat) -> Box<dyn Sight>;
    fn critique(&self, play: &Play, effort: Effort) -> Thought<Option<Critique<String>>>;
    fn reason(&self, seat: Seat, action: &str, effort: Effort) -> Thought<Option<String>>;
    fn notes(&self, play: &Play) -> Vec<Note>;
    fn prospects(&self, seat: Seat, effort: Effort) -> Thought<Vec<Prospect>>;
    fn sure_wins(&self, seat: Seat, turns: u8) -> Thought<Option<Vec<String>>>;
}

/// A game's referee, paired with the type of its player.
pub(crate) struct Paired<G: Game, P>(Referee<G>, G::Options, PhantomData<fn() -> P>);

impl<G: Game, P> Paired<G, P> {
    pub(crate) fn new(options: &G::Options) -> Self {
        Self::resume(options, Referee::new(options))
    }

    pub(crate) fn resume(options: &G::Options, referee: Referee<G>) -> Self {
        Self(referee, options.clone(), PhantomData)
    }
}

impl<G: Listed, P: Player<G>> AnyReferee for Paired<G, P> {
    fn copy(&self) -> Box<dyn AnyReferee> {
        Box::new(Self::resume(&self.1, self.0.clone()))
    }

    fn chances(&self, random: &mut Random) -> Option<f32> {
        G::chances(Seat::BOTH.map(|seat| self.0.view(seat)), random)
    }

    fn diagram(&self, viewer: Viewer) -> Diagram {
        G::diagram(self.0.view(viewer))
    }

    fn check(&self, seat: Seat, text: &str) -> Result<String, Refusal> {
        self.0.check(seat, text).map(|action| action.to_string())
    }

    fn act(&mut self, seat: Seat, text: &str, dice: &mut dyn Dice) -> Result<String, Refusal> {
        self.0.act(seat, text, dice).map(|action| action.to_string())
    }

    fn end(&mut self, outcome: Outcome<Seat>) -> Result<(), Refusal> {
        self.0.end(outcome)
    }

    fn outcome(&self) -> Option<Outcome<Seat>> {
        self.0.outcome()
    }

    fn is_to_act(&self, seat: Seat) -> bool {
        self.0.view(Viewer::Spectator).is_to_act(seat)
    }

    fn turns(&self) -> u32 {
        self.0.view(Viewer::Spectator).turns()
    }

    fn choices(&self, seat: Seat) -> Vec<Choice<String>> {
        spelled_choices::<G>(self.0.view(seat))
    }

    fn apparent_turns(&self) -> Option<Vec<String>> {
        let turns = self.0.view(Viewer::Spectator).apparent_turns()?;
        Some(turns.iter().map(ToString::to_string).collect())
    }

    fn view(&self, viewer: Viewer) -> Box<RawValue> {
        json(self.0.view(viewer))
    }

    fn event_count(&self, viewer: Viewer) -> usize {
        self.0.events(viewer).len()
    }

    fn events(&self, viewer: Viewer, since: usize) -> Box<RawValue> {
        json(self.0.events(viewer).get(since..).unwrap_or_default())
    }

    fn in_fog(&self, since: usize) -> (Box<RawValue>, Box<RawValue>, usize) {
        let (view, events) = self.0.in_fog();
        (json(view), json(events.get(since..).unwrap_or_default()), events.len())
    }

    fn forget_events(&mut self) {
        self.0.forget_events();
    }

    fn is_plain_since(&self, event_count: usize) -> bool {
        self.0.events(Viewer::Spectator)[event_count..].iter().all(G::is_plain)
    }

    fn sight(&self, seat: Seat) -> Box<dyn Sight> {
        Box::new(SeatView::<G, P>::of(self.0.view(seat), &self.1))
    }

    fn critique(&self, play: &Play, effort: Effort) -> Thought<Option<Critique<String>>> {
        let view = self.0.view(play.seat).clone();
        let action = self.0.check(play.seat, &play.action).ok();
        Thought::new(async move {
            let critique = G::critique(&view, &action?, &effort).await?;
            Some(critique.map(|action| action.to_string()))
        })
    }

    fn reason(&self, seat: Seat, action: &str, effort: Effort) -> Thought<Option<String>> {
        let view = self.0.view(seat).clone();
        let action = self.0.check(seat, action).ok();
        Thought::new(async move { Some(G::reason_async(&view, &action?, &effort).await) })
    }

    fn notes(&self, play: &Play) -> Vec<Note> {
        let mut after = self.0.clone();
        let played = after.act(play.seat, &play.action, &mut Recorded::new(&play.rolls));
        let [before, after] =
            [&self.0, &after].map(|referee| Seat::BOTH.map(|seat| referee.view(seat)));
        played.map(|_| G::notes(before, after)).unwrap_or_default()
    }

    fn prospects(&self, seat: Seat, effort: Effort) -> Thought<Vec<Prospect>> {
        let view = self.0.view(seat).clone();
        Thought::new(async move { G::prospects(&view, &effort).await })
    }

    fn sure_wins(&self, seat: Seat, turns: u8) -> Thought<Option<Vec<String>>> {
        let view = self.0.view(seat).clone();
        Thought::new(async move {
            let wins = G::sure_wins(&view, turns).await?;
            Some(wins.iter().map(ToString::to_string).collect())
        })
    }
}

pub(crate) fn spelled_choices<G: Game>(view: &G::View) -> Vec<Choice<String>> {
    let spelled = |choice: Choice<G::Action>| match choice {
        Choice::Exact(action) => Choice::Exact(action.to_string()),
        Choice::Open(word) => Choice::Open(word),
    };
    view.choices().into_iter().map(spelled).collect()
}

pub(crate) fn json(value: &(impl Serialize + ?Sized)) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("views and events are plain data")
}
