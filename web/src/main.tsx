import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { Broken } from "./app/Broken";
import { startAccount } from "./device/account";
import { keepForOffline } from "./device/offline";
import "./styles/index.css";

async function start(): Promise<void> {
  const root = createRoot(document.getElementById("app") ?? document.body);
  try {
    await startAccount();
    root.render(<App />);
    keepForOffline();
  } catch (error) {
    root.render(<Broken error={error} />);
  }
}

void start();
