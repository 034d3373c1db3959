use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use fogtable_rules::Refusal;
use fogtable_table::{StoreError, TableError};
use serde::Serialize;
use strum::IntoStaticStr;
use thiserror::Error;

use crate::BODY_LIMIT;

/// What can be wrong with a request, before any table has a say.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    #[error("This table answers only to localhost, 127.0.0.1 and [::1].")]
    UnknownHost,
    #[error("This table takes no requests from other web sites.")]
    ForeignOrigin,
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("A request's body may be at most {} KiB.", BODY_LIMIT >> 10)]
    TooLarge,
    #[error("The request cannot be read: {0}")]
    BadRequest(String),
}

/// Any "no", as a status and `{"error": {"code": …, "message": …}}`.
#[derive(Debug, Serialize)]
pub(crate) struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    error: Refusal,
}

impl From<Fault> for ApiError {
    fn from(fault: Fault) -> Self {
        let status = match fault {
            Fault::UnknownHost | Fault::ForeignOrigin => StatusCode::FORBIDDEN,
            Fault::NotFound => StatusCode::NOT_FOUND,
            Fault::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Fault::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Fault::BadRequest(_) => StatusCode::BAD_REQUEST,
        };
        Self { status, error: Refusal::of(fault) }
    }
}

impl From<TableError> for ApiError {
    fn from(error: TableError) -> Self {
        use TableError::*;
        let status = match error {
            NoSuchGame => StatusCode::NOT_FOUND,
            NotYourSeat => StatusCode::FORBIDDEN,
            Refused(_) | NobodySeated => StatusCode::UNPROCESSABLE_ENTITY,
            OutOfDate | NotOver | NothingToPropose | NothingToAnalyse | HasSecrets | NoComputer
            | ReadOnly(_) | UnreadableGame(_) => StatusCode::CONFLICT,
            NotesTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Store(StoreError::DiskFull(_)) => StatusCode::INSUFFICIENT_STORAGE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { status, error: error.into() }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
