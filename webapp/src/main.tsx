import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Provider } from "urql";
import { Router } from "wouter";
import { catchLinkCodes } from "./account/linkCode.ts";
import { client, startAskingAgain } from "./api/client.ts";
import { startSession } from "./api/session.ts";
import { startUnread } from "./chat/unread.ts";
import { startSendingMessages } from "./chat/unsent.ts";
import { startLanguage } from "./messages.ts";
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
startUnread();
startSession();
startAskingAgain();

startLanguage().then(() => {
  // These two word the refusals that they meet.
  startSending();
  startSendingMessages();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <Provider value={client}>
          <Router base={new URL(document.baseURI).pathname.replace(/\/$/, "")}>
            <App />
          </Router>
        </Provider>
      </I18nProvider>
    </StrictMode>,
  );
});
