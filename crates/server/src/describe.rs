//! The OpenAPI description, made from the routes' own types.

use aide::generate::{GenContext, in_context};
use aide::openapi::{
    MediaType, OpenApi, Operation, PathItem, ReferenceOr, RequestBody, Response, Responses,
    SchemaObject, SecurityScheme, StatusCode,
};
use aide::operation::{ParamLocation, add_parameters, parameters_from_schema, set_body};
use axum::Json;
use axum::http::Method;
use fogtable_api::{ApiError, Content, Feed, Route, Shape, all_routes, club};

use crate::routes::own_routes;

/// The API, as OpenAPI 3.1 describes it.
pub fn openapi() -> serde_json::Value {
    let mut api = OpenApi::default();
    let token = SecurityScheme::Http {
        scheme: "bearer".into(),
        bearer_format: None,
        description: Some(
            "A device's token: 32 hexadecimal digits. A browser has it in a cookie.".into(),
        ),
        extensions: Default::default(),
    };
    let _ = own_routes().finish_api_with(&mut api, |mut api| {
        in_context(|context| add_shared_routes(context, api.inner_mut()));
        api.title("Fogtable")
            .version(env!("CARGO_PKG_VERSION"))
            .security_scheme("device", token)
            .security_requirement("device")
            .default_response::<Json<ApiError>>()
    });
    serde_json::to_value(api).expect("it is plain data")
}

pub(crate) fn done() -> Response {
    Response { description: "It is done, and on disk.".into(), ..Default::default() }
}

fn add_shared_routes(context: &mut GenContext, api: &mut OpenApi) {
    let paths = &mut api.paths.get_or_insert_default().paths;
    for routes in all_routes().chunk_by(|one, next| one.path == next.path) {
        let mut item = PathItem::default();
        for route in routes {
            *slot(&mut item, &route.method) = Some(describe_route(context, route));
        }
        paths.insert(routes[0].path.clone(), ReferenceOr::Item(item));
    }
    for (path, shape, summary) in [
        (Feed::PATH, Feed::shape(), "A WebSocket of updates"),
        (club::FEED_PATH, club::feed_shape(), "A WebSocket of the club's news"),
    ] {
        let socket = describe_request(context, &shape, summary);
        let item = PathItem { get: Some(socket), ..Default::default() };
        paths.insert(path.into(), ReferenceOr::Item(item));
    }
}

fn slot<'a>(item: &'a mut PathItem, method: &Method) -> &'a mut Option<Operation> {
    match *method {
        Method::GET => &mut item.get,
        Method::POST => &mut item.post,
        Method::PUT => &mut item.put,
        Method::PATCH => &mut item.patch,
        Method::DELETE => &mut item.delete,
        _ => unreachable!("no route takes {method}"),
    }
}

fn describe_route(context: &mut GenContext, route: &Route) -> Operation {
    let request = describe_request(context, &route.shape, route.summary);
    let response = match describe_body(context, route.shape.reply) {
        Some(RequestBody { description, content, .. }) => {
            Response { description: description.unwrap_or_default(), content, ..Default::default() }
        }
        None => done(),
    };
    let success = (StatusCode::Code(route.shape.status.as_u16()), ReferenceOr::Item(response));
    let responses = Responses { responses: [success].into(), ..Default::default() };
    Operation { responses: Some(responses), ..request }
}

fn describe_request(context: &mut GenContext, shape: &Shape, summary: &str) -> Operation {
    let mut operation = Operation { summary: Some(summary.into()), ..Default::default() };
    let in_path = shape.path.iter().map(|schema_of| (schema_of, ParamLocation::Path));
    let in_query = shape.query.iter().map(|schema_of| (schema_of, ParamLocation::Query));
    for (schema_of, location) in in_path.chain(in_query) {
        let schema = schema_of(&mut context.schema);
        let parameters = parameters_from_schema(context, schema, location);
        add_parameters(context, &mut operation, parameters);
    }
    if let Some(body) = describe_body(context, shape.body) {
        set_body(context, &mut operation, body);
    }
    operation
}

fn describe_body(context: &mut GenContext, content: Content) -> Option<RequestBody> {
    let (media_type, description, schema) = match content {
        Content::Nothing => return None,
        Content::Text => ("text/plain; charset=utf-8", Some("plain text".into()), None),
        Content::File => ("application/octet-stream", None, None),
        Content::Json(schema_of) => {
            let json_schema = schema_of(&mut context.schema);
            let description = context.resolve_schema(&json_schema).get("description");
            let description = description.and_then(|text| text.as_str()).map(Into::into);
            let schema = SchemaObject { json_schema, example: None, external_docs: None };
            ("application/json", description, Some(schema))
        }
    };
    let content = [(media_type.into(), MediaType { schema, ..Default::default() })].into();
    Some(RequestBody { description, content, required: true, ..Default::default() })
}
