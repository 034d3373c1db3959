use strum::IntoStaticStr;
use thiserror::Error;

use super::{Sheet, Tensors};
use crate::Refusal;

/// The steps that may be taken next, and what each means.
pub struct Offers<G: Tensors> {
    /// Apart from their meanings, which are large and seldom read.
    steps: Vec<u32>,
    meanings: Vec<Meaning<G>>,
}

enum Meaning<G: Tensors> {
    Action(G::Action),
    Part(G::Part),
}

impl<G: Tensors> Offers<G> {
    /// Offers a step that plays `action`.
    #[inline]
    pub fn action(&mut self, step: usize, action: G::Action) {
        self.steps.push(step as u32);
        self.meanings.push(Meaning::Action(action));
    }

    /// Offers a step that adds `part` to the action in hand.
    pub fn part(&mut self, step: usize, part: G::Part) {
        self.steps.push(step as u32);
        self.meanings.push(Meaning::Part(part));
    }

    fn clear(&mut self) {
        self.steps.clear();
        self.meanings.clear();
    }
}

#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    #[error("Step {0} is not legal now: choose one that the action mask allows.")]
    MaskedOut(usize),
}

/// Puts one viewer's next action together, step by step. Each call takes that viewer's view.
pub struct Composer<G: Tensors> {
    area: usize,
    parts: Vec<G::Part>,
    offers: Offers<G>,
}

impl<G: Tensors> Composer<G> {
    /// With no step taken.
    pub fn new(options: &G::Options, view: &G::View) -> Self {
        let area = G::plane_size(options).iter().product();
        let mut composer = Self {
            area,
            parts: Vec::new(),
            offers: Offers { steps: Vec::new(), meanings: Vec::new() },
        };
        composer.begin(view);
        composer
    }

    /// The steps that are legal now; none unless the viewer is to act.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = usize> {
        self.offers.steps.iter().map(|&step| step as usize)
    }

    /// Each legal step, with the action that it plays or the part that it adds, in words.
    pub fn named_steps(&self) -> impl Iterator<Item = (usize, String)> {
        self.steps().zip(&self.offers.meanings).map(|(step, meaning)| match meaning {
            Meaning::Action(action) => (step, action.to_string()),
            Meaning::Part(part) => (step, part.to_string()),
        })
    }

    /// Fills `cells`, of which there must be as many as the game's [`super::Layout`] says.
    #[inline]
    pub fn observe(&self, view: &G::View, cells: &mut [u8]) {
        G::observe(view, &self.parts, &mut Sheet::blank(cells, self.area));
    }

    /// Takes a legal step. If that finishes an action it gives the action, and offers no more.
    #[inline]
    pub fn take(&mut self, view: &G::View, step: usize) -> Result<Option<G::Action>, Refusal> {
        let place = self.steps().position(|offered| offered == step);
        let place = place.ok_or_else(|| Refusal::of(Fault::MaskedOut(step)))?;
        let action = match self.offers.meanings.swap_remove(place) {
            Meaning::Action(action) => Some(action),
            Meaning::Part(part) => {
                self.parts.push(part);
                G::assemble(view, &self.parts)
            }
        };
        self.offers.clear();
        if action.is_none() {
            G::offer(view, &self.parts, &mut self.offers);
        }
        Ok(action)
    }

    /// Drops what was in hand, and starts on the next action of this view.
    #[inline]
    pub(super) fn begin(&mut self, view: &G::View) {
        self.parts.clear();
        self.offers.clear();
        G::offer(view, &self.parts, &mut self.offers);
    }
}
