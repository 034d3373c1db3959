//! Each limit refuses clearly, and only the client that has reached it.

use super::*;

#[tokio::test]
async fn an_address_that_asks_too_fast_is_refused_whatever_it_claims_to_be() {
    let site = Site::start(1024).await;
    let mut codes = Vec::new();
    for n in 0..2000 {
        let forged =
            site.device(1).with("x-forwarded-for", &format!("10.0.0.{}, 203.0.113.1", n % 250));
        codes.push(forged.code("GET /api/games", Value::Null).await);
        if codes[n] != "accepted" {
            break;
        }
    }
    assert!(codes.len() > 200 && codes.last().unwrap() == "too_fast");
    assert_eq!(site.device(2).code("GET /api/games", Value::Null).await, "accepted");
}

#[tokio::test]
async fn new_tokens_do_not_get_an_address_more_games() {
    let site = Site::start(1024).await;
    let mut made = 0;
    while site.device(1).code("POST /api/games", json!({"game": "four"})).await == "accepted" {
        made += 1;
    }
    assert!((30..40).contains(&made), "{made}");
}

#[tokio::test]
async fn sockets_are_limited_by_address_and_in_all() {
    // Room for 25 connections and 75 sockets.
    let site = Site::start(164).await;
    let (red, blue, game) = site.friends().await;
    let mut held = Vec::new();
    let path = format!("{game}/socket");
    for (device, room, refusal) in [(&red, 64, 429), (&blue, 11, 503)] {
        for _ in 0..room {
            held.push(device.socket(&path).await.unwrap());
        }
        assert_eq!(device.socket(&path).await.err(), Some(refusal));
    }
    // None of them is being read, and the game goes on.
    red.ok(&format!("POST {game}/actions"), json!({"seat": "red", "number": 0, "action": SETUP}))
        .await;
}

#[tokio::test]
async fn silent_connections_delay_nobody_and_one_too_many_is_told_so() {
    let site = Site::start(164).await;
    let mut silent = Vec::new();
    for _ in 0..24 {
        silent.push(TcpStream::connect(site.address).await.unwrap());
        silent.last_mut().unwrap().write_all(b"GET /api/games HTTP/1.1\r\nhost:").await.unwrap();
    }
    assert_eq!(site.device(1).code("GET /api/games", Value::Null).await, "accepted");

    silent.push(TcpStream::connect(site.address).await.unwrap());
    let mut one_too_many = TcpStream::connect(site.address).await.unwrap();
    one_too_many.write_all(b"GET /api/games HTTP/1.1\r\nhost: localhost\r\n\r\n").await.unwrap();
    let (status, _, body) = answer_on(&mut one_too_many).await;
    assert_eq!((status, &body["error"]["code"]), (503, &json!("full")));
}
