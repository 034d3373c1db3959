use aide::OperationOutput;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use fogtable_api::ApiError;
use fogtable_rules::Refusal;
use fogtable_sentences::say;
use strum::IntoStaticStr;
use thiserror::Error;

use crate::limits::BYTES_A_DAY;

/// The refusals that only a table on a network gives.
#[derive(Clone, Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ServerFault {
    #[error("{}", say::REFUSAL_UNKNOWN_HOST)]
    UnknownHost,
    #[error("{}", say::REFUSAL_FOREIGN_ORIGIN)]
    ForeignOrigin,
    #[error("{}", say::REFUSAL_UNKNOWN_PROXY)]
    UnknownProxy,
    #[error("{}", say::REFUSAL_NOT_OWNER)]
    NotOwner,
    #[error("{}", say::refusal_no_network(.0))]
    NoNetwork(String),
    #[error("{}", say::REFUSAL_OFF_NETWORK)]
    #[strum(serialize = "no_network")]
    OffNetwork,
    #[error("{}", say::REFUSAL_CANNOT_CLOSE)]
    CannotClose,
    #[error("{}", say::refusal_too_much_stored(BYTES_A_DAY >> 20))]
    TooMuchStored,
    #[error("{}", say::REFUSAL_TOO_FAST)]
    TooFast,
    #[error("{}", say::REFUSAL_TOO_MANY_CONNECTIONS)]
    TooManyConnections,
    #[error("{}", say::REFUSAL_CONNECTIONS_FULL)]
    Full,
    #[error("{}", say::REFUSAL_TOO_SLOW)]
    TooSlow,
    #[error("{}", say::REFUSAL_NO_MESSAGES)]
    NoMessages,
}

impl From<ServerFault> for ApiError {
    fn from(fault: ServerFault) -> Self {
        use ServerFault::*;
        let status = match fault {
            UnknownHost | UnknownProxy | ForeignOrigin | NotOwner => StatusCode::FORBIDDEN,
            NoNetwork(_) | OffNetwork | CannotClose => StatusCode::CONFLICT,
            TooFast | TooManyConnections | TooMuchStored => StatusCode::TOO_MANY_REQUESTS,
            Full => StatusCode::SERVICE_UNAVAILABLE,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            NoMessages => StatusCode::BAD_REQUEST,
        };
        Self::new(status, Refusal::of(fault))
    }
}

/// Any refusal, on its way out through axum.
#[derive(Debug)]
pub(crate) struct Refused(pub ApiError);

impl<Cause: Into<ApiError>> From<Cause> for Refused {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        self.0.response().map(Into::into)
    }
}

/// A refusal is the description's default response.
impl OperationOutput for Refused {
    type Inner = ApiError;
}
