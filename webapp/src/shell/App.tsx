import "./shell.css";
import { t } from "@lingui/core/macro";
import { lazy, Suspense, useEffect, useRef } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { entrancePath, isEntrance } from "../addresses.ts";
import { privateServer } from "../api/client.ts";
import { session } from "../api/session.ts";
import { catalog } from "../games/catalog.ts";
import { HomePage } from "../home/HomePage.tsx";
import { language } from "../language.ts";
import { MyGamesProvider } from "../play/MyGames.tsx";
import { useStore } from "../store.ts";
import { GamePage } from "../table/GamePage.tsx";
import { Loading, Notice } from "../ui/Notice.tsx";
import { Toast } from "../ui/Toast.tsx";
import { ConnectionBanner } from "./ConnectionBanner.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Footer, Header } from "./Frame.tsx";
import { TurnAlerts } from "./TurnAlerts.tsx";

const AccountPage = lazy(() => import("../account/AccountPage.tsx"));
const Doorstep = lazy(() => import("../account/Doorstep.tsx"));
const HostPage = lazy(() => import("../host/HostPage.tsx"));
const JoinPage = lazy(() => import("../account/JoinPage.tsx"));
const EntrancePage = lazy(() => import("../account/EntrancePage.tsx"));
const LinkPage = lazy(() => import("../account/LinkPage.tsx"));
const NewSetPage = lazy(() => import("../wordsets/NewSetPage.tsx"));
const SetPage = lazy(() => import("../wordsets/SetPage.tsx"));
const ScoresPage = lazy(() => import("../scores/ScoresPage.tsx"));
const NewTournamentPage = lazy(() => import("../tournaments/NewTournamentPage.tsx"));
const TournamentPage = lazy(() => import("../tournaments/TournamentPage.tsx"));

export function App() {
  // A new language draws everything again, and keeps all state. A component in `memo` would have to ask for itself.
  useStore(language);
  const [location] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(location);

  // A new page starts at its top, for keyboards and screen readers too.
  useEffect(() => {
    if (shown.current === location) return;
    shown.current = location;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [location]);

  return (
    <MyGamesProvider>
      <TurnAlerts />
      <Header />
      <main ref={main} tabIndex={-1}>
        <ConnectionBanner />
        <Toast />
        <ErrorBoundary key={location}>
          <Suspense fallback={<Loading />}>
            <Pages />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
    </MyGamesProvider>
  );
}

function Pages() {
  const [location] = useLocation();
  const { status, viewer } = useStore(session);
  const uninvited = useStore(privateServer) && !viewer;
  if (status === "unknown") return <Loading />;
  if (location === "/join") return <JoinPage />;
  if (status === "ended" && !isEntrance(location)) {
    return <Redirect href={entrancePath("/sign-in", location)} replace />;
  }
  if (uninvited && location !== "/sign-in" && location !== "/link") return <Doorstep />;
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/play/:id">{({ id }) => <GamePage id={id} />}</Route>
      <Route path="/play/:id/review">{({ id }) => <GamePage id={id} review />}</Route>
      {catalog
        .flatMap(({ tools = [] }) => tools)
        .map(({ path, Page }) => (
          <Route key={path} path={path}>
            {() => <Page />}
          </Route>
        ))}
      <Route path="/sets/new" component={NewSetPage} />
      <Route path="/sets/:id">{({ id }) => <SetPage id={id} />}</Route>
      <Route path="/tournaments/new" component={NewTournamentPage} />
      <Route path="/tournaments/:id">{({ id }) => <TournamentPage id={id} />}</Route>
      <Route path="/scores" component={ScoresPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/host" component={HostPage} />
      <Route path="/sign-in">{() => <EntrancePage />}</Route>
      <Route path="/sign-up">{() => <EntrancePage newAccount />}</Route>
      <Route path="/link" component={LinkPage} />
      <Route>
        <Notice word={t`LOST`} title={t`There’s no such page`}>
          {t`Check the address, or head back and start a game.`}
        </Notice>
      </Route>
    </Switch>
  );
}
