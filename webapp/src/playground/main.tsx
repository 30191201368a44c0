import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import "./playground.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createRoot } from "react-dom/client";
import { addressOf } from "../addresses.ts";
import examples from "./examples.graphql?raw";

const url = addressOf("/graphql");

const fetcher = createGraphiQLFetcher({
  url,
  subscriptionUrl: url.replace(/^http/, "ws"),
  enableIncrementalDelivery: false,
  // The playground is a client like any other: it acts on a token in its headers, never on the app's cookie.
  fetch: (input, init) => fetch(input, { ...init, credentials: "omit" }),
});

const variables = JSON.stringify({ id: "paste the id from Start here", letter: "e", name: "Ada" }, null, 2);

createRoot(document.getElementById("root") as HTMLElement).render(
  <GraphiQL
    fetcher={fetcher}
    defaultTabs={[{ query: examples, variables }]}
    defaultEditorToolsVisibility="variables"
  />,
);
