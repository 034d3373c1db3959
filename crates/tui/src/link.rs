use std::io;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use thiserror::Error;
use ureq::Agent;

const PATIENCE: Duration = Duration::from_secs(15);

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
    address: String,
    authorization: String,
}

#[derive(Deserialize)]
pub(crate) struct Complaint {
    pub message: String,
}

impl Link {
    /// `address` is like `http://127.0.0.1:1982/`.
    pub fn new(address: &str, owner_token: &str) -> Self {
        // The token must reach no proxy that the environment names.
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self {
            agent,
            address: format!("{address}api/"),
            authorization: format!("Bearer {owner_token}"),
        }
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, PlayError> {
        let request = self.agent.get(format!("{}{path}", self.address));
        read(request.header("authorization", &self.authorization).call())
    }

    pub(crate) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &Value,
    ) -> Result<T, PlayError> {
        let request = self.agent.post(format!("{}{path}", self.address));
        let request = request.header("authorization", &self.authorization);
        read(request.content_type("application/json").send(body.to_string()))
    }
}

fn read<T: DeserializeOwned>(
    response: Result<ureq::http::Response<ureq::Body>, ureq::Error>,
) -> Result<T, PlayError> {
    #[derive(Deserialize)]
    struct Failure {
        error: Complaint,
    }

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
