import type { PageProps } from "../app/router.ts";
import { arenaPresent } from "../arena/presence.ts";
import { loaded } from "../library/index.ts";
import { Loading } from "../ui/index.ts";
import { Workbench } from "../workbench/workbench.tsx";
import { Play } from "./play.tsx";
import { ludoView } from "./view.tsx";
import { WinChart } from "./win-chart.tsx";
import "./page.css";

function Place(props: PageProps) {
  if (!loaded.value) return <Loading />;
  if (props.path[0] === "play") return <Play />;
  if (props.path[0] === "chart") return <WinChart />;
  return <Workbench view={ludoView} {...props} />;
}

export default function LudoPage(props: PageProps) {
  const here = [ludoView.route, ...props.path.slice(0, 1)].join("/");
  const links = [
    ["Sandbox", "#/ludo"],
    ["Win chart", "#/ludo/chart"],
    ["Play", "#/ludo/play"],
    ...(arenaPresent.value ? [["Ladder", "#/arena?game=ludo"]] : []),
    ["Guide", "#/manual/ludo"],
  ];
  return (
    <div class="ludo-page">
      <nav class="ludo-places" aria-label="Ludo">
        {links.map(([name, href]) => (
          <a key={href} href={href} aria-current={href === here ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <Place {...props} />
    </div>
  );
}
