import "../ui/index.ts";
import { render } from "preact";
import { startArena } from "../arena/presence.ts";
import { UpdateNotice } from "../offline/notice.tsx";
import { Toasts } from "../ui/toast.tsx";
import { Header } from "./header.tsx";
import { Outlet } from "./outlet.tsx";
import "./app.css";

function App() {
  return (
    <>
      <Header />
      <main>
        <UpdateNotice />
        <Outlet />
        <Toasts />
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
startArena();
