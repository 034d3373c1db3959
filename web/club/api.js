/** @import { Created, Link } from "../types/api.js" */
/** @import { Application, ClubGame, Door, Leaderboard, Listed, Member, MemberChange, Membership, NewChallenge, Plan, Profile, Settings } from "../types/club.js" */
import { call } from "../line/request.js";

/** @type {() => Promise<Door>} */
export const fetchDoor = () => call("GET", "club");

export const club = {
  /** @type {(settings: Settings) => Promise<void>} */
  configure: (settings) => call("PUT", "club", settings),
  /** @type {() => Promise<Link>} */
  invitation: () => call("GET", "club/invitation"),
  /** @type {() => Promise<Link>} */
  renewInvitation: () => call("POST", "club/invitation"),
  /** @type {(application: Application) => Promise<Member>} */
  join: (application) => call("POST", "club/members", application),
  /** @type {(search: string, skip: number) => Promise<Listed<Membership>>} */
  members: (search, skip) =>
    call("GET", `club/members?search=${encodeURIComponent(search)}&skip=${skip}`),
  /** @type {(game: string, skip: number) => Promise<Leaderboard>} */
  leaderboard: (game, skip) => call("GET", `club/ratings/${game}?skip=${skip}`),
  /** @type {(challenge: NewChallenge) => Promise<void>} */
  postChallenge: (challenge) => call("POST", "club/challenges", challenge),
  /** @type {(id: number) => Promise<void>} */
  cancelChallenge: (id) => call("DELETE", `club/challenges/${id}`),
  /** @type {(id: number) => Promise<Created>} */
  takeChallenge: (id) => call("POST", `club/challenges/${id}/game`),
  /** @type {(plan: Plan) => Promise<{ id: number }>} */
  planTournament: (plan) => call("POST", "club/tournaments", plan),
};

/** The calls about one member. @param {number} id */
export function memberApi(id) {
  const path = `club/members/${id}`;
  return {
    dataPath: `${path}/data`,
    /** @type {() => Promise<Profile>} */
    profile: () => call("GET", path),
    /** @type {(skip: number) => Promise<Listed<ClubGame>>} */
    games: (skip) => call("GET", `${path}/games?skip=${skip}`),
    /** @type {(change: MemberChange) => Promise<void>} */
    change: (change) => call("PATCH", path, change),
    /** @type {() => Promise<void>} */
    remove: () => call("DELETE", path),
    /** @type {() => Promise<Link>} */
    newLink: () => call("POST", `${path}/link`),
  };
}

/** The calls about one tournament. @param {number} id */
export function tournamentApi(id) {
  const path = `club/tournaments/${id}`;
  return {
    standingsPath: `${path}/standings`,
    recordsPath: `${path}/records`,
    /** @type {() => Promise<void>} */
    enter: () => call("POST", `${path}/entries`),
    /** @type {(member: number) => Promise<void>} */
    withdraw: (member) => call("DELETE", `${path}/entries?member=${member}`),
    /** @type {() => Promise<void>} */
    start: () => call("POST", `${path}/start`),
    /** @type {() => Promise<void>} */
    end: () => call("DELETE", path),
    /** @type {() => Promise<Link>} */
    watchLink: () => call("GET", `${path}/watch`),
  };
}
