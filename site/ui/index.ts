import "./tokens.css";
import "./base.css";
import "./controls.css";

export { messageOf } from "../runtime/error.ts";
export { Button, type ButtonProps } from "./button.tsx";
export { type Line, LineChart } from "./chart.tsx";
export { Dialog } from "./dialog.tsx";
export { Checkbox, Field } from "./field.tsx";
export { formatCompact, formatNumber } from "./format.ts";
export { Icon, type IconName } from "./icon.tsx";
export { Menu, type MenuItem } from "./menu.tsx";
export { Loading, Notice, type Tone } from "./notice.tsx";
export { preference } from "./preference.ts";
export { type Column, Table } from "./table.tsx";
export { Tabs } from "./tabs.tsx";
export { toast } from "./toast.tsx";
export { useWidth } from "./use-width.ts";
export { VirtualList } from "./virtual-list.tsx";
