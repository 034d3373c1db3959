//! How much of each thing a club has. `docs/club.md` lists these.

/// The most characters in the name of the club or of a tournament.
pub const TITLE: usize = 40;
/// The most members.
pub const MEMBERS: u32 = 10_000;
/// The most challenges that one member has standing.
pub const CHALLENGES_EACH: u32 = 10;
/// The days for which a challenge stands.
pub const CHALLENGE_DAYS: i64 = 7;
/// The most unfinished tournaments.
pub const TOURNAMENTS: u32 = 50;
/// The most unfinished tournaments that one member directs.
pub const TOURNAMENTS_EACH: u32 = 3;
/// The most players in a round robin.
pub const ROUND_ROBIN_PLAYERS: usize = 64;
/// The most players in a Swiss.
pub const SWISS_PLAYERS: usize = 256;
/// The most rounds in a Swiss.
pub const SWISS_ROUNDS: u8 = 15;
/// The longest break between two rounds, in seconds.
pub const BREAK_SECONDS: u16 = 3600;
/// The most items in one answer of any list.
pub const LIST: u32 = 50;
