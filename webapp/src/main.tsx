import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Provider } from "urql";
import { Router } from "wouter";
import { catchLinkCodes } from "./account/linkCode.ts";
import { client } from "./api/client.ts";
import { startSession } from "./api/session.ts";
import { startUnread } from "./chat/unread.ts";
import { startSendingMessages } from "./chat/unsent.ts";
import { forgetOldBelongings } from "./play/belongings.ts";
import { startTellingRefusals } from "./play/refusals.ts";
import { App } from "./shell/App.tsx";
import { startSending } from "./shell/sending.ts";
import { applyTheme } from "./shell/theme.ts";
import { guardAgainstDoubleTaps } from "./ui/doubleTap.ts";

catchLinkCodes();
applyTheme();
guardAgainstDoubleTaps();
forgetOldBelongings();
startTellingRefusals();
startSending();
startSendingMessages();
startUnread();
startSession();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Provider value={client}>
      <Router base={new URL(document.baseURI).pathname.replace(/\/$/, "")}>
        <App />
      </Router>
    </Provider>
  </StrictMode>,
);
