import type { PageProps } from "../app/router.ts";
import { hexidorView } from "../games/hexidor.tsx";
import { Workbench } from "./workbench.tsx";

export default function HexidorPage(props: PageProps) {
  return <Workbench view={hexidorView} {...props} />;
}
