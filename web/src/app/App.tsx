import { type ReactElement, Suspense } from "react";
import { useCell } from "../device/cell";
import { Loading } from "../ui/Loading";
import { Toasts } from "../ui/Toast";
import { Guard, Missing } from "./Broken";
import { Notices } from "./Notices";
import { match, path } from "./router";
import { routes } from "./routes";
import { SkipToTabs, Tabs } from "./Tabs";

export function App(): ReactElement {
  const here = useCell(path);
  const route = routes.find(({ pattern }) => match(pattern, here) !== null);
  const [id = "", secondId = ""] = (route && match(route.pattern, here)) ?? [];
  const tab = route ? route.tab : "today";
  return (
    <div className={tab ? "app with-tabs" : "app"}>
      <main>
        {tab && <SkipToTabs />}
        <Notices isStudying={tab === null} />
        <Guard key={here}>
          <Suspense fallback={<Loading />}>{route ? route.screen(id, secondId) : <Missing />}</Suspense>
        </Guard>
        <Toasts />
      </main>
      {tab && <Tabs current={tab} />}
    </div>
  );
}
