// The API's answers, as wasm/worker/api/openapi.yaml describes them.

import type { GameRecord } from "../runtime/protocol/games.ts";
import type { Account } from "./presence.ts";

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export interface Session {
  account: Account | null;
  recoveryCode?: string;
}

export interface Token {
  id: string;
  kind: "session" | "api";
  label: string;
  createdAt: number;
  current: boolean;
}

export interface SavedBot {
  id: string;
  game: string;
  name: string;
  hash: string;
  updatedAt: number;
  history: string;
  publication: number | null;
  publishedHash: string | null;
}

export interface Publication {
  id: number;
  game: string;
  name: string;
  owner: string;
  publishedAt: number;
}

export interface Player {
  id: number;
  name: string;
  owner: string | null;
  house: string | null;
}

export interface Rating {
  rating: number;
  deviation: number;
}

export interface Standing extends Player, Rating {
  rank: number | null;
  score: number;
  games: number;
  wins: number;
}

export interface Entry extends Standing {
  game: string;
  tournament: string | null;
  status: "trial" | "rejected" | "active" | "benched" | "retired" | "removed";
  createdAt: number;
  placing: boolean;
  mine: boolean;
  notice?: string;
}

export interface EntrySource {
  source: string;
  failedTrial: { seat: number; record: GameRecord } | null;
}

export interface Rival extends Player {
  games: number;
  wins: number;
  losses: number;
}

export interface Result {
  id: number;
  game: string;
  players: Player[];
  winner: number | null;
  reason: string;
  playedAt: number;
}

export interface Game extends Result {
  tournament: string | null;
  record: GameRecord | null;
  readable: number[];
}

export interface Tournament {
  id: string;
  game: string;
  name: string;
  organiser: string;
  deadline: number;
  gamesPerPair: number;
  hideStandings: boolean;
  shareSource: boolean;
  state: "open" | "playing" | "finished";
  entrants: number;
  role: "organiser" | "entrant" | "invited";
  invitation?: string;
}

export interface Round {
  id: number;
  final: boolean;
  startedAt: number;
  games: number;
  pending: number;
  failed: number;
}

export interface CrossTable {
  players: Player[];
  standings: {
    rank: number;
    entrant: number;
    games: number;
    points: number;
    rating: { elo: number; margin: number } | null;
    against: { wins: number; losses: number }[];
  }[];
}
