import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import "./playground.css";
import { createTransport, type Transport } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createClient } from "graphql-ws";
import { createRoot } from "react-dom/client";
import { addressOf } from "../addresses.ts";
import examples from "./examples.graphql?raw";

const url = addressOf("/graphql");

// A socket has no headers, so a subscription sends those of the editor when its socket opens.
let headers: Record<string, string> | undefined;

const endpoint = createTransport({
  url,
  supportedMethods: ["POST"],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({ url: url.replace(/^http/, "ws"), connectionParams: () => headers }),
  // The playground is a client like any other: it acts on a token in its headers, never on the app's cookie.
  fetch: (input, init) => fetch(input, { ...init, credentials: "omit" }),
});

const transport: Transport = {
  ...endpoint,
  send(request) {
    headers = request.headers;
    return endpoint.send(request);
  },
};

const variables = JSON.stringify({ id: "paste the id from Start here", letter: "e", name: "Ada" }, null, 2);

createRoot(document.getElementById("root") as HTMLElement).render(
  <GraphiQL
    transport={transport}
    defaultTabs={[{ query: examples, variables }]}
    defaultEditorToolsVisibility="variables"
  />,
);
