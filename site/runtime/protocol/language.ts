export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** Offsets in UTF-16 code units. */
  from: number;
  to: number;
}

export interface Edit extends Range {
  text: string;
}

export interface Diagnostic extends Range {
  severity: "error" | "warning";
  message: string;
  fix?: { title: string; edits: Edit[] };
}

/** Where a rule or a built-in comes from. */
export type Source = "tutorial" | "family" | "ours";

/** What a bot uses that the official tutorial does not show. */
export interface Portability {
  uses: { what: string; source: Source; places: Range[] }[];
  /** Our own choices that the bot leans on, each with the built-ins that bring it in. */
  guesses: { what: string; through: string[] }[];
  caveat: string;
}

export interface Completion {
  label: string;
  kind: "keyword" | "function" | "variable";
  detail?: string;
  doc?: string;
  /** What to insert in place of the label. It marks each blank to fill with `#{…}`. */
  template?: string;
}

/** What a name stands for. The range is the name's own. */
export interface Description extends Range {
  title: string;
  doc: string;
  cost?: string;
  source?: Source;
  definition?: Range;
}

/** A place in a bot, in UTF-16 code units. */
export interface Cursor {
  source: string;
  offset: number;
}

export interface LanguageOps {
  /** `portability` comes when it is asked for and the bot is HexiScript without errors. */
  check(request: { source: string; game?: string; portable?: boolean }): {
    diagnostics: Diagnostic[];
    portability?: Portability;
  };
  /** The syntax errors of a breakpoint's condition. */
  checkCondition(request: { source: string }): Diagnostic[];
  complete(request: Cursor): Completion[];
  describe(request: Cursor): Description | null;
  /** Rejects a name that would change what the program does. */
  rename(request: Cursor & { name: string }): Edit[];
  /** Rejects source with syntax errors. */
  format(request: { source: string }): Edit[];
}
