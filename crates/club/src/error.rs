use fogtable_rules::Refusal;
use fogtable_table::{NAME_LIMIT, StoreError, TableError};
use strum::IntoStaticStr;
use thiserror::Error;

use crate::limits::{
    BREAK_SECONDS, CHALLENGES_EACH, MEMBERS, SWISS_ROUNDS, TITLE, TOURNAMENTS, TOURNAMENTS_EACH,
};

/// Why the club says no. A variant's name, in snake case, is its stable code.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
pub enum ClubError {
    /// The hall or the rules refused, with a code of their own.
    #[error(transparent)]
    Table(#[from] TableError),

    #[error("This table has no club that is open.")]
    NoClub,
    #[error("This club was last run by a newer Fogtable, and has been left as it is.")]
    ClubNewer,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("That is for members. Join the club first.")]
    NotMember,
    #[error("The host has suspended your membership.")]
    Suspended,
    #[error("That is another member's.")]
    NotYours,
    #[error("Only this tournament's director or the host can do that.")]
    NotDirector,
    #[error("This club takes members by invitation. Ask the host for the current link.")]
    NotInvited,

    #[error("There is no such member. They may have left.")]
    NoSuchMember,
    #[error("There is no such tournament. It may have been cancelled.")]
    NoSuchTournament,

    #[error(
        "A member's name is at most {NAME_LIMIT} characters of plain text, with a letter or a digit."
    )]
    BadMemberName,
    #[error("The name of a club or a tournament is 1 to {TITLE} characters of plain text.")]
    BadTitle,
    #[error("A rated game begins at the usual position, and the table rolls its dice.")]
    CannotBeRated,
    #[error("In a rated game, lots decide who moves first.")]
    RatedByLot,
    #[error(
        "A tournament has a clock and a break of at most {BREAK_SECONDS} seconds, and a Swiss has 1 to \
         {SWISS_ROUNDS} rounds."
    )]
    BadPlan,

    #[error("Another member has that name, or one too like it.")]
    NameTaken,
    #[error("This shelf is a member already.")]
    AlreadyMember,
    #[error("The host's own shelf opens with the owner's token, and needs no new link.")]
    HostsShelf,
    #[error("That challenge has been taken or withdrawn.")]
    ChallengeGone,
    #[error("You cannot play yourself.")]
    OwnChallenge,
    #[error("The other player has no room for another game just now.")]
    OpponentFull,
    #[error("A tournament needs at least two players.")]
    TooFewPlayers,
    #[error("This tournament has no more rounds to enter.")]
    EntriesClosed,
    #[error("This tournament has its {0} players.")]
    TournamentFull(usize),

    #[error("This club has its {MEMBERS} members.")]
    ClubFull,
    #[error("You have {CHALLENGES_EACH} challenges standing. Withdraw one first.")]
    TooManyChallenges,
    #[error(
        "A member directs at most {TOURNAMENTS_EACH} unfinished tournaments, and a club has at most \
         {TOURNAMENTS}."
    )]
    TooManyTournaments,
}

impl From<StoreError> for ClubError {
    fn from(error: StoreError) -> Self {
        Self::Table(error.into())
    }
}

impl From<Refusal> for ClubError {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal.into())
    }
}

/// Refuses with `error` unless the condition holds.
pub(crate) fn require(condition: bool, error: ClubError) -> crate::Result<()> {
    if condition { Ok(()) } else { Err(error) }
}
