//! Keeps other web sites away from a server that trusts whoever reaches it.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::error::{ApiError, Fault};

const LOOPBACK_NAMES: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

pub(crate) async fn admit(request: Request, next: Next) -> Response {
    let mut response = match vet(&request) {
        Ok(host) => {
            let policy = content_policy(&host);
            let mut response = next.run(request).await;
            response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
            response
        }
        Err(fault) => ApiError::from(fault).into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    // Views hold secrets, so nothing is cached unless its handler says so.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn vet(request: &Request) -> Result<Authority, Fault> {
    let headers = request.headers();
    // A site that points its own name at this machine still sends that name.
    let host = text(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let host = host.filter(is_loopback).ok_or(Fault::UnknownHost)?;

    let own_origin = format!("http://{host}");
    let foreign_origin =
        text(headers, "origin").is_some_and(|o| !o.eq_ignore_ascii_case(&own_origin));
    // An image or a script sends no origin, but the browser still says who asked for it.
    let foreign_site = matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    let follows_a_link =
        request.uri().path() == "/" && text(headers, "sec-fetch-dest") == Some("document");
    if foreign_origin || (foreign_site && !follows_a_link) {
        return Err(Fault::ForeignOrigin);
    }
    Ok(host)
}

/// A header that is present but not text counts as empty, and so matches nothing.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(host: &Authority) -> bool {
    let spelled = |name: &str| match host.port_u16() {
        Some(port) => format!("{name}:{port}"),
        None => name.to_owned(),
    };
    LOOPBACK_NAMES.into_iter().any(|name| host.as_str().eq_ignore_ascii_case(&spelled(name)))
}

/// The socket's address is spelled out because older Safaris do not count it as `'self'`.
fn content_policy(host: &Authority) -> HeaderValue {
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{host}; object-src 'none'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'"
    );
    HeaderValue::try_from(policy).expect("a loopback name is plain text")
}
