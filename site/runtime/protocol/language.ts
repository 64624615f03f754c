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

export interface LanguageOps {
  check(request: { source: string; game?: string }): { diagnostics: Diagnostic[] };
}
