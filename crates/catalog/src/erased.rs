//! The two traits through which every game looks alike, each with its one implementation.

use std::marker::PhantomData;

use fogtable_players::{Analysis, Effort, Grounds, Imagine, Player};
use fogtable_rules::diagram::{Depict, Diagram};
use fogtable_rules::tensors::{Composer, Tensors};
use fogtable_rules::{Choice, Dice, Game, Outcome, Random, Referee, Refusal, Seat, View, Viewer};
use serde::Serialize;
use serde_json::value::RawValue;

/// All that a game in the catalog must offer.
pub trait Listed: Tensors + Depict + Imagine {}

impl<G: Tensors + Depict + Imagine> Listed for G {}

/// What some steps toward an action come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Composition {
    /// All of this action.
    Whole(String),
    /// Not yet all of one. These steps may follow, each with its meaning in words.
    Open(Vec<(usize, String)>),
}

/// A copy of one seat's view, to think about on any thread, away from the true game.
pub trait Sight: Send {
    /// The computer player's action, or none if the seat is not to act.
    fn choose(&self, effort: &Effort) -> Option<String> {
        self.decide(effort).map(|(action, _)| action)
    }

    /// The same, with what it rests on, where the player sets out to prove it.
    fn decide(&self, effort: &Effort) -> Option<(String, Option<Grounds>)>;

    /// The work of proving each of the seat's actions, if it is to act and the game can be solved.
    fn analyse(&self) -> Option<Box<dyn Analysis>>;

    /// Whether the seat has only to lay pieces out, as in a set-up.
    fn must_arrange(&self) -> bool;

    /// A set-up that leaves the pieces of the grid `kept` where they are, if the game has such
    /// grids and the seat has yet to set up.
    fn set_up_around(&self, kept: &str, effort: &Effort) -> Result<Option<String>, Refusal>;

    /// A legal action by chance alone, or none if the seat is not to act.
    fn random_action(&self, random: &mut Random) -> Option<String>;

    /// Everything that the seat may do now.
    fn choices(&self) -> Vec<Choice<String>>;

    /// For a seat that is to act: accepts a legal action, and gives its canonical spelling.
    fn check(&self, action: &str) -> Result<String, Refusal>;

    /// What is unwise about a legal arrangement, such as a set-up.
    fn warnings(&self, action: &str) -> Vec<Refusal>;

    /// Follows `steps` toward an action. While that is open, it fills `observation` too, if there is
    /// one, which has the size of the game's layout.
    fn compose(
        &self,
        steps: &[usize],
        observation: Option<&mut [u8]>,
    ) -> Result<Composition, Refusal>;

    /// Another of the same.
    fn copy(&self) -> Box<dyn Sight>;

    /// The view, as a JSON object.
    fn view(&self) -> Box<RawValue>;

    /// Takes in the seat's next events, as a JSON array.
    ///
    /// # Panics
    /// If they are well formed, but no game could have told them.
    fn hear(&mut self, events: &RawValue) -> Result<(), serde_json::Error>;
}

pub(crate) trait AnyReferee: Send + Sync {
    fn copy(&self) -> Box<dyn AnyReferee>;
    fn diagram(&self, viewer: Viewer) -> Diagram;
    fn check(&self, seat: Seat, text: &str) -> Result<String, Refusal>;
    fn act(&mut self, seat: Seat, text: &str, dice: &mut dyn Dice) -> Result<String, Refusal>;
    fn end(&mut self, outcome: Outcome<Seat>) -> Result<(), Refusal>;
    fn outcome(&self) -> Option<Outcome<Seat>>;
    fn is_to_act(&self, seat: Seat) -> bool;
    fn turns(&self) -> u32;
    fn choices(&self, seat: Seat) -> Vec<Choice<String>>;
    fn view(&self, viewer: Viewer) -> Box<RawValue>;
    fn event_count(&self, viewer: Viewer) -> usize;
    fn events(&self, viewer: Viewer, since: usize) -> Box<RawValue>;
    fn is_plain_since(&self, event_count: usize) -> bool;
    fn sight(&self, seat: Seat) -> Box<dyn Sight>;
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

    fn view(&self, viewer: Viewer) -> Box<RawValue> {
        json(self.0.view(viewer))
    }

    fn event_count(&self, viewer: Viewer) -> usize {
        self.0.events(viewer).len()
    }

    fn events(&self, viewer: Viewer, since: usize) -> Box<RawValue> {
        json(self.0.events(viewer).get(since..).unwrap_or_default())
    }

    fn is_plain_since(&self, event_count: usize) -> bool {
        self.0.events(Viewer::Spectator)[event_count..].iter().all(G::is_plain)
    }

    fn sight(&self, seat: Seat) -> Box<dyn Sight> {
        Box::new(SeatView::<G, P>(self.0.view(seat).clone(), self.1.clone(), PhantomData))
    }
}

pub(crate) struct SeatView<G: Game, P>(G::View, G::Options, PhantomData<fn() -> P>);

impl<G: Game, P> SeatView<G, P> {
    pub(crate) fn new(options: &G::Options, seat: Seat) -> Self {
        Self(G::View::new(options, seat.into()), options.clone(), PhantomData)
    }
}

impl<G: Listed, P: Player<G>> Sight for SeatView<G, P> {
    fn decide(&self, effort: &Effort) -> Option<(String, Option<Grounds>)> {
        P::decide(&self.0, effort).map(|(action, grounds)| (action.to_string(), grounds))
    }

    fn analyse(&self) -> Option<Box<dyn Analysis>> {
        P::analyse(&self.0)
    }

    fn must_arrange(&self) -> bool {
        self.0.must_arrange()
    }

    fn random_action(&self, random: &mut Random) -> Option<String> {
        self.0.random_action(random).map(|action| action.to_string())
    }

    fn set_up_around(&self, kept: &str, effort: &Effort) -> Result<Option<String>, Refusal> {
        Ok(P::set_up_around(&self.0, kept, effort)?.map(|action| action.to_string()))
    }

    fn choices(&self) -> Vec<Choice<String>> {
        spelled_choices::<G>(&self.0)
    }

    fn check(&self, action: &str) -> Result<String, Refusal> {
        self.0.read(action).map(|action| action.to_string())
    }

    fn warnings(&self, action: &str) -> Vec<Refusal> {
        self.0.read(action).map(|action| self.0.warnings(&action)).unwrap_or_default()
    }

    fn compose(
        &self,
        steps: &[usize],
        observation: Option<&mut [u8]>,
    ) -> Result<Composition, Refusal> {
        let (mut composer, mut action) = (Composer::<G>::new(&self.1, &self.0), None);
        for &step in steps {
            action = composer.take(&self.0, step)?;
        }
        Ok(action.map_or_else(
            || {
                observation.into_iter().for_each(|cells| composer.observe(&self.0, cells));
                Composition::Open(composer.named_steps().collect())
            },
            |action| Composition::Whole(action.to_string()),
        ))
    }

    fn copy(&self) -> Box<dyn Sight> {
        Box::new(Self(self.0.clone(), self.1.clone(), PhantomData))
    }

    fn view(&self) -> Box<RawValue> {
        json(&self.0)
    }

    fn hear(&mut self, events: &RawValue) -> Result<(), serde_json::Error> {
        let events: Vec<G::Event> = serde_json::from_str(events.get())?;
        events.iter().for_each(|event| self.0.apply(event));
        Ok(())
    }
}

fn spelled_choices<G: Game>(view: &G::View) -> Vec<Choice<String>> {
    let spelled = |choice: Choice<G::Action>| match choice {
        Choice::Exact(action) => Choice::Exact(action.to_string()),
        Choice::Open(word) => Choice::Open(word),
    };
    view.choices().into_iter().map(spelled).collect()
}

fn json(value: &(impl Serialize + ?Sized)) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("views and events are plain data")
}
