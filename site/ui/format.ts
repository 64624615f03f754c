const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const dated = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** 12,345 */
export const formatNumber = (value: number) => grouped.format(value);

/** 12.3K */
export const formatCompact = (value: number) => compact.format(value);

export const formatTime = (time: number) => dated.format(time);

/** Splits a message of the engine's, so that the pieces at odd places are the code that stood between backticks. */
export const splitCode = (message: string) => message.split(/`([^`]*)`/);
