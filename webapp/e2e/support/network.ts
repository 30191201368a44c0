import type { Route } from "@playwright/test";
import type { Visitor } from "./visitor.ts";

/** Hands the requests for one operation to `handle`, and lets all others through. */
export async function intercept({ page }: Visitor, operation: string, handle: (route: Route) => Promise<void>) {
  await page.route("**/graphql", (route) =>
    route.request().postDataJSON().operationName === operation ? handle(route) : route.fallback(),
  );
}

/** Holds back the requests for one operation until the returned function is called. */
export async function hold(visitor: Visitor, operation: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await intercept(visitor, operation, (route) => released.then(() => route.fallback()));
  return release;
}

/** Lets the first request for an operation take effect, and loses its reply with any cookie that it sets. */
export async function loseReply(visitor: Visitor, operation: string) {
  let lost = false;
  await intercept(visitor, operation, async (route) => {
    if (lost) return route.fallback();
    lost = true;
    const request = route.request();
    await fetch(request.url(), { method: "POST", headers: await request.allHeaders(), body: request.postData() });
    await route.abort();
  });
}

/** Fails the requests for one operation until the returned function is called. */
export async function block(visitor: Visitor, operation: string): Promise<() => void> {
  let blocked = true;
  await intercept(visitor, operation, (route) => (blocked ? route.abort() : route.fallback()));
  return () => {
    blocked = false;
  };
}
