//! Going from one round to the next.

use rusqlite::params;

use super::Heading;
use super::crosstable::{Crosstable, Round};
use super::pairing::next_round;
use crate::games::{NewGame, Occasion};
use crate::sql::Sql;
use crate::{Club, Result};

/// The tournaments whose round has no game left, and that are not in their break.
const DUE: &str = "
    SELECT id FROM club_tournaments WHERE is_over = 0 AND round > 0 AND coalesce(next_round, 0) <= ?
        AND NOT EXISTS (SELECT 1 FROM club_games WHERE tournament = club_tournaments.id AND ended IS NULL)";

impl Club {
    pub(crate) fn begin_due_rounds(&self) -> Result<()> {
        if self.require_open().is_err() {
            return Ok(());
        }
        let _change = self.begin_change();
        for id in self.read(|db| db.all(DUE, [self.annex().date()], |row| row.get(0)))? {
            self.advance(&self.heading(id)?)?;
        }
        Ok(())
    }

    /// Ends the tournament, or begins its break, or its next round. The caller has begun a change.
    pub(super) fn advance(&self, heading: &Heading) -> Result<()> {
        let Heading { id, plan, round, .. } = heading;
        let table = self.read(|db| Crosstable::load(db, *id, plan.format, *round))?;
        let is_break_due = *round > 0 && plan.break_seconds > 0 && heading.next_round.is_none();
        match next_round(&table) {
            None => {
                let end = "UPDATE club_tournaments SET is_over = 1, next_round = NULL WHERE id = ?";
                self.write(|db| db.run(end, [id]))?;
            }
            Some(_) if is_break_due => {
                let until = self.annex().date() + 1000 * i64::from(plan.break_seconds);
                let pause = "UPDATE club_tournaments SET next_round = ? WHERE id = ?";
                self.write(|db| db.run(pause, params![until, id]))?;
            }
            Some(pairing) => self.begin_round(heading, &table, &pairing)?,
        }
        self.touch_tournament(*id);
        Ok(())
    }

    /// The round and all its games are one write, so a crash leaves all of them or none.
    fn begin_round(&self, heading: &Heading, table: &Crosstable, pairing: &Round) -> Result<()> {
        let tournament = heading.id;
        let round = heading.round + 1;
        let conditions = &heading.plan.conditions;
        let rules = &conditions.rules()?;
        let occasion = Occasion::Round { tournament, round };
        let member = |player: usize| table.entrants[player].member;
        self.write(|db| {
            for game in &pairing.games {
                self.add_game(
                    db,
                    &NewGame { conditions, rules, players: game.players.map(member), occasion },
                )?;
            }
            if let Some(player) = pairing.bye {
                db.run(
                    "INSERT INTO club_byes VALUES (?, ?, ?)",
                    [tournament, round, member(player)],
                )?;
            }
            db.run(
                "UPDATE club_tournaments SET round = ?, next_round = NULL WHERE id = ?",
                [round, tournament],
            )
        })?;
        self.notify(table.playing().into_iter().map(member));
        Ok(())
    }
}
