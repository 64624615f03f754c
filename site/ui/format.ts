const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** 12,345 */
export const formatNumber = (value: number) => grouped.format(value);

/** 12.3K */
export const formatCompact = (value: number) => compact.format(value);
