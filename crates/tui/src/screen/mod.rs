//! The game on a full screen, by keys and mouse.

mod app;
mod draw;
mod picker;

use std::io::stdout;
use std::time::{Duration, Instant};

use fogtable_players::Stop;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;

use self::app::App;
use crate::{PlayError, Session};

/// How often it looks for a signal, and for the computer's move.
const BEAT: Duration = Duration::from_millis(50);
/// How often it looks for a move that was made in a browser.
const IDLE_POLL: Duration = Duration::from_secs(1);

/// Gives the terminal back as it was, on a panic too.
struct Borrowed(DefaultTerminal);

impl Drop for Borrowed {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring.
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = ratatui::try_restore();
    }
}

/// Plays until the player leaves or `stop` is raised, and says how the game stands.
pub fn play_on_screen(session: Session, stop: &Stop) -> Result<String, PlayError> {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (mut app, mut polled) = (App::new(session)?, Instant::now());
    let mut terminal = Borrowed(ratatui::try_init()?);
    execute!(stdout(), EnableMouseCapture)?;
    let mut is_stale = true;
    while !app.has_quit && !stop.is_raised() {
        if std::mem::take(&mut is_stale) {
            terminal.0.draw(|frame| draw::draw(frame, &mut app, has_colour))?;
        }
        if event::poll(BEAT)? {
            app.handle(&event::read()?)?;
            is_stale = true;
        } else if app.is_waiting() || polled.elapsed() >= IDLE_POLL {
            app.poll()?;
            (polled, is_stale) = (Instant::now(), true);
        }
    }
    Ok(match app.session.is_over() {
        true => app.session.standing(),
        false => "The game is saved, and --resume carries on.".into(),
    })
}
