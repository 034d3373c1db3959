//! Extractors that refuse in the API's own form, and the way from a handler to the hall.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use fogtable_table::{Hall, Table, TableError};
use serde::de::DeserializeOwned;

use crate::error::{ApiError, Fault};

/// A JSON body.
pub(crate) struct Body<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        match axum::Json::from_request(request, state).await {
            Ok(axum::Json(body)) => Ok(Self(body)),
            Err(no) if no.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Fault::TooLarge.into()),
            Err(no) => Err(Fault::BadRequest(no.body_text()).into()),
        }
    }
}

/// A query string.
pub(crate) struct Params<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query =
            Query::try_from_uri(&parts.uri).map_err(|no| Fault::BadRequest(no.body_text()))?;
        Ok(Self(query.0))
    }
}

/// The id in the address.
pub(crate) struct TableId(pub(crate) String);

impl<S: Send + Sync> FromRequestParts<S> for TableId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|_| TableError::NoSuchGame)?.0))
    }
}

/// The table that the address names.
pub(crate) struct AtTable(pub(crate) Arc<Table>);

impl FromRequestParts<Arc<Hall>> for AtTable {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, ApiError> {
        let (TableId(id), hall) = (TableId::from_request_parts(parts, hall).await?, hall.clone());
        blocking(move || hall.table(&id)).await.map(Self)
    }
}

/// Runs work that may wait for the disk, off the threads that answer requests.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, TableError> + Send + 'static,
) -> Result<T, ApiError> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(|_| TableError::Crashed)??)
}
