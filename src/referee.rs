use std::io;

use anyhow::Result;

/// Referee any game over JSON Lines, on standard input and output
#[derive(clap::Args)]
#[command(after_help = r#"Example requests, one a line:
  {"cmd":"new","game":"electronic","options":{"skill":2}}
  {"cmd":"suggest","seat":"red","strength":3,"seed":1}
  {"cmd":"act","seat":"red","action":"a3-a4"}
  {"cmd":"legal","seat":"blue"}
  {"cmd":"view","seat":"blue"}
  {"cmd":"record"}"#)]
pub struct Args {}

pub fn run() -> Result<()> {
    Ok(fogtable_arena::referee::serve(io::stdin().lock(), io::stdout().lock())?)
}
