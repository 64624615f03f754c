const paths = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  last: "M18 5v14M6 6l7 6-7 6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  menu: "M4 7h16M4 12h16M4 17h16",
  search: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l5 5",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5M12 7.5v.5",
  warning: "M12 3.5L2.5 20h19zM12 10v4M12 17v.2",
  bug: "M7 11a5 5 0 0 1 10 0v4a5 5 0 0 1-10 0zM12 12v8M3 13h4M17 13h4M4 7l3.5 2M20 7l-3.5 2M4 20l3.5-2.5M20 20l-3.5-2.5M9 3l1.5 3M15 3l-1.5 3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  refresh: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  history: "M4 4v5h5M4 9a8.5 8.5 0 1 1-.3 5M12 8v4.5l3 1.5",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  link: "M9 15l6-6M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  format: "M4 5h16M9 10h11M9 15h8M4 20h12",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  user: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 21a7.5 6 0 0 1 15 0",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.7 5M17 6h3.5c0 3-1 5-3.7 5M12 15v5M8 20h8",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  route: "M3 18a2 2 0 1 0 4 0 2 2 0 1 0-4 0M17 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 18h8a3 3 0 0 0 0-6H9a3 3 0 0 1 0-6h8",
  wall: "M3 15l6-6 6 6 6-6",
  hash: "M4 9h16M4 15h16M10 4 8 20M16 4l-2 16",
  hexagon: "M12 2.5l8.2 4.750v9.5L12 21.5l-8.2-4.750v-9.5z",
  dice: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M7.5 7.5h1v1h-1zM11.5 11.5h1v1h-1zM15.5 15.5h1v1h-1z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  keyboard: "M2.5 6h19v12h-19zM7 10h.2M12 10h.2M17 10h.2M8 14.5h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  stepInto: "M12 3v11M7.5 10l4.5 4.5 4.5-4.5M11 20h2",
  stepOut: "M12 15V4M7.5 8L12 3.5 16.5 8M11 20h2",
  stepOver: "M3.5 13a9 9 0 0 1 16.5-1.5M20.5 6v6h-6M11 18h2",
  stepBack: "M20.5 13A9 9 0 0 0 4 11.5M3.5 6v6h6M11 18h2",
  resume: "M5 5v14M10 5v14l10-7z",
  resumeBack: "M19 5v14M14 5v14L4 12z",
};

export type IconName = keyof typeof paths;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }) {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={paths[name]}
        fill={name === "play" || name === "stop" ? "currentColor" : "none"}
        stroke="currentColor"
        stroke-width={name === "more" || name === "pause" ? 3.5 : 2}
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
