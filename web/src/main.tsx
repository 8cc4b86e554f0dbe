import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { Broken } from "./app/Broken";
import { startAccount } from "./device/account";
import { keepBadge } from "./device/badge";
import { sendWaitingFlags } from "./device/flags";
import { keepForOffline } from "./device/offline";
import { refreshSiteName } from "./device/site";
import { keepMediaWhenNeeded } from "./features/media/start";
import { guardInputMethods } from "./ui/Field";
import "./styles/index.css";

guardInputMethods();

async function start(): Promise<void> {
  const root = createRoot(document.getElementById("app") ?? document.body);
  void refreshSiteName();
  try {
    await startAccount();
    root.render(<App />);
    keepForOffline();
    keepBadge();
    keepMediaWhenNeeded();
    void sendWaitingFlags();
    // Published banks are fetched once the first screen has had the network to itself.
    setTimeout(
      () => import("./features/banks/published").then(({ refreshPublished }) => refreshPublished()).catch(() => null),
      1500,
    );
    addEventListener("online", sendWaitingFlags);
  } catch (error) {
    root.render(<Broken error={error} />);
  }
}

void start();
