// The JSON that the engine's `League` writes. Only the type checker reads this file.

/** Tables come worded. A text is empty where a row has nothing to say. */
export interface Row {
  /** Which of the league's links it is. */
  post: number;
  rank: string;
  name: string;
  note: string;
  apart: string;
  result: string;
  medal: string;
  medalTitle: string;
  link: string;
  race: string;
}

export interface Table {
  title: string;
  isOpen: boolean;
  unit: string;
  rows: Row[];
}

export interface Rejected {
  text: number;
  line: number;
  name: string | null;
  reason: string;
}

/** The dailies from one date to another. An empty date leaves that end open. */
export interface Span {
  first: string;
  last: string;
  title: string;
}

export interface Findings {
  tables: Table[];
  rejected: Rejected[];
  weeks: Span[];
  sole: { result: string; byline: string } | null;
}

export interface Standings {
  title: string;
  leader: string;
  rows: { rank: number; name: string; points: number; wins: number; boards: number; isLeader: boolean }[];
  text: string;
  csv: string;
}
