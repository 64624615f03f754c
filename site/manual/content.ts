export interface Section {
  id: string;
  heading: string;
  level: number;
  /** Rendered when the site is built, from the project's own Markdown. */
  html: string;
}

export interface Page {
  id: string;
  title: string;
  group: string;
  sections: Section[];
}

export const addressOf = (page: Page, section?: Section) =>
  `#/manual/${page.id}${section && section.level > 1 ? `/${section.id}` : ""}`;
