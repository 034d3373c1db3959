//! Whatever a client sends to any route, the server has an answer and no fault of its own.
//!
//! A socket parses nothing but its address: it closes at any message, which a test holds.
#![no_main]

use std::sync::LazyLock;

use axum::body::Body;
use axum::http::Request;
use fogtable_server::{Reach, Server};
use fogtable_table::{DataFolder, Device, Hall, NewTable, Occupant};
use tower::ServiceExt;

struct Subject {
    router: axum::Router,
    runtime: tokio::runtime::Runtime,
    /// Each a method and a path.
    routes: Vec<(String, String)>,
    _folder: tempfile::TempDir,
}

static SUBJECT: LazyLock<Subject> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let hall = Hall::open(DataFolder::claim(folder.path()).unwrap()).unwrap();
    let rules = fogtable_catalog::find("four").unwrap().rules();
    let new = NewTable::new(rules, [Occupant::Person, Occupant::Friend]);
    let id = hall.create(Device::OWNER, &new).unwrap().id().to_owned();

    let mut routes = Vec::new();
    for (path, methods) in fogtable_server::openapi()["paths"].as_object().unwrap() {
        // The one would take the game away, and the other would open a real port.
        let methods = methods.as_object().unwrap().keys().filter(|&method| method != "delete");
        let methods = methods.filter(|_| !path.ends_with("/network"));
        let address = path.replace("{id}", &id).replace("{game}", "duel");
        routes.extend(methods.map(|method| (method.to_uppercase(), address.clone())));
    }
    let reach = Reach { bound: ([127, 0, 0, 1], 1).into(), public_url: None, proxies: Vec::new() };
    let router = Server::new(hall, |_| None, reach, 1024).router();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    Subject { router, runtime, routes, _folder: folder }
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [route, rest @ ..] = bytes else { return };
    let (method, path) = &SUBJECT.routes[usize::from(*route) % SUBJECT.routes.len()];
    let query = if method == "GET" { String::from_utf8_lossy(rest) } else { "".into() };
    let request = Request::builder().method(&**method).uri(format!("{path}?{query}"));
    let request = request.header("host", "localhost").header("content-type", "application/json");
    let Ok(request) = request.body(Body::from(rest.to_vec())) else { return };
    let response =
        SUBJECT.runtime.block_on(async { SUBJECT.router.clone().oneshot(request).await }).unwrap();
    assert_ne!(response.status(), 500);
});
