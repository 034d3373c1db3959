use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde_json::Value;
use thiserror::Error;
use ureq::Agent;

use crate::answers::Failure;

const PATIENCE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(100);

/// Why something was not done.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The table or the rules said no, and the game can go on.
    #[error("{0}")]
    Refused(String),
    /// The table has gone away.
    #[error("the table is not answering ({0}); the game is saved, and --resume carries on")]
    Unreachable(String),
    /// The terminal cannot be read or written.
    #[error(transparent)]
    Terminal(#[from] io::Error),
}

impl From<fogtable_rules::Refusal> for PlayError {
    fn from(refusal: fogtable_rules::Refusal) -> Self {
        Self::Refused(refusal.message)
    }
}

/// The way to a table on this machine, as its owner.
pub struct Link {
    agent: Agent,
    endpoint: Mutex<Endpoint>,
    seek: Option<Box<dyn Fn() -> Option<Link> + Send + Sync>>,
}

#[derive(Clone)]
struct Endpoint {
    address: String,
    authorization: String,
}

impl Link {
    /// `address` is like `http://127.0.0.1:1982/`.
    pub fn new(address: &str, owner_token: &str) -> Self {
        // The token must reach no proxy that the environment names.
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        let endpoint = Endpoint {
            address: format!("{address}api/"),
            authorization: format!("Bearer {owner_token}"),
        };
        Self { agent, endpoint: Mutex::new(endpoint), seek: None }
    }

    /// When the table stops answering, asks `seek` for the way to one with the same games.
    pub fn or_else(self, seek: impl Fn() -> Option<Self> + Send + Sync + 'static) -> Self {
        Self { seek: Some(Box::new(seek)), ..self }
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, PlayError> {
        self.insist(|Endpoint { address, authorization }| {
            let request = self.agent.get(format!("{address}{path}"));
            read(request.header("authorization", authorization).call())
        })
    }

    /// The request must be safe to repeat.
    pub(crate) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &Value,
    ) -> Result<T, PlayError> {
        self.insist(|Endpoint { address, authorization }| {
            let request = self.agent.post(format!("{address}{path}"));
            let request = request.header("authorization", authorization);
            read(request.content_type("application/json").send(body.to_string()))
        })
    }

    /// A table that is stopping holds its folder for a few seconds more, so this tries for a while.
    fn insist<T>(&self, send: impl Fn(Endpoint) -> Result<T, PlayError>) -> Result<T, PlayError> {
        let began = Instant::now();
        loop {
            let endpoint = self.endpoint().clone();
            match (send(endpoint), &self.seek) {
                (Err(PlayError::Unreachable(_)), Some(seek)) if began.elapsed() < PATIENCE => {
                    std::thread::sleep(PAUSE);
                    if let Some(found) = seek() {
                        *self.endpoint() = found.endpoint().clone();
                    }
                }
                (answer, _) => return answer,
            }
        }
    }

    fn endpoint(&self) -> MutexGuard<'_, Endpoint> {
        self.endpoint.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read<T: DeserializeOwned>(
    response: Result<ureq::http::Response<ureq::Body>, ureq::Error>,
) -> Result<T, PlayError> {
    let lost = |cause: &dyn std::error::Error| PlayError::Unreachable(cause.to_string());
    let mut response = response.map_err(|cause| lost(&cause))?;
    let body = response.body_mut().read_to_string().map_err(|cause| lost(&cause))?;
    if response.status().is_success() {
        return serde_json::from_str(if body.is_empty() { "null" } else { &body })
            .map_err(|cause| lost(&cause));
    }
    let Failure { error } = serde_json::from_str(&body).map_err(|cause| lost(&cause))?;
    Err(PlayError::Refused(error.message))
}
