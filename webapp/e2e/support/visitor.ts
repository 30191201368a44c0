import { randomUUID } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";
import type { CreateGameInput } from "../../src/api/graphql.ts";
import { doubleTap } from "../../src/ui/doubleTap.ts";
import type { Server } from "./server.ts";

export const password = "correct horse";

/** A person with a browser of their own. What a test is not about, they do through the API. */
export class Visitor {
  readonly page: Page;
  readonly touch: boolean;
  server: Server;
  name = "";

  constructor(page: Page, server: Server, touch: boolean) {
    this.page = page;
    this.server = server;
    this.touch = touch;
  }

  /** Calls the API with this browser's cookie. */
  async api<Data>(query: string, variables: object = {}): Promise<Data> {
    const reply = await this.page.request.post(`${this.server.url}/graphql`, {
      headers: { "Parlor-Session": "cookie" },
      data: { query, variables },
    });
    const { data, errors } = await reply.json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** Calls a mutation on a game. `more` holds further arguments, as GraphQL. */
  async act(mutation: string, gameId: string, more = "") {
    await this.api(`mutation($gameId: ID!) { ${mutation}(gameId: $gameId ${more}) { id } }`, { gameId });
  }

  async becomeGuest(name: string) {
    this.name = name;
    await this.api("mutation($name: String) { signInAsGuest(name: $name) { expiresAt } }", { name });
  }

  async enter(mutation: "signUp" | "signIn", name = newUsername()) {
    this.name = name;
    await this.api(
      `mutation($name: String!, $password: String!) { ${mutation}(username: $name, password: $password) { expiresAt } }`,
      { name, password },
    );
  }

  async create(input: Partial<CreateGameInput> & Pick<CreateGameInput, "kind">): Promise<string> {
    const { createGame } = await this.api<{ createGame: { id: string } }>(
      "mutation($input: CreateGameInput!) { createGame(input: $input) { id } }",
      { input: { visibility: "UNLISTED", ...input } },
    );
    return createGame.id;
  }

  async open(path: string) {
    await this.page.goto(this.server.url + path);
  }

  async sit(gameId: string) {
    await this.open(`/play/${gameId}`);
    await expect(this.page.locator(".stage:not(.placeholder)")).toBeVisible();
  }

  /** The id of the game whose page is open, or about to be. */
  async gameId(): Promise<string> {
    await expect(this.page).toHaveURL(/\/play\//);
    return this.page.url().split("/play/")[1] ?? "";
  }

  /** Taps on a phone and clicks on a desktop. A string names a button. */
  async press(target: Locator | string, options: { force?: boolean } = {}) {
    const locator = typeof target === "string" ? this.button(target) : target;
    await locator.evaluate(outlastDoubleTap, doubleTap);
    await (this.touch ? locator.tap(options) : locator.click(options));
  }

  /** Presses a button in the open dialog. */
  async confirm(name: string) {
    await this.press(this.page.getByRole("dialog").getByRole("button", { name, exact: true }));
  }

  /** Starts a game from the home page, by one of the buttons on its box. */
  async start(game: string, button: string | RegExp) {
    await this.press(this.region(game).getByRole("button", { name: button }));
  }

  async choose(option: string) {
    await this.press(this.page.getByRole("radio", { name: option, exact: true }));
  }

  /** Unfolds the rules and time of a new game. */
  async unfold() {
    await this.press(this.page.locator(".fold > summary"));
  }

  async limitTurns(limit: string) {
    await this.unfold();
    await this.choose("Each turn");
    await this.page.getByLabel("Time for each turn").selectOption(limit);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole("link", { name });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole("heading", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  square(row: number, column: number): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`);
  }

  get toast(): Locator {
    return this.page.locator("[role=alert] .toast");
  }

  get announcements(): Locator {
    return this.page.locator('[role=status][aria-label="Game announcements"]');
  }
}

/** Notes each click on the page, for `outlastDoubleTap`. */
export function noteClicks() {
  addEventListener("click", (click) => Object.assign(window, { lastClick: click, lastClickAt: Date.now() }), true);
}

/** A test can press two things in one spot faster than a person can, which the app takes for a double tap. */
async function outlastDoubleTap(target: Element, { withinMs, withinPx }: typeof doubleTap) {
  const { lastClick, lastClickAt = 0 } = window as { lastClick?: MouseEvent; lastClickAt?: number };
  if (!lastClick || target.contains(lastClick.target as Node)) return;
  const { x, y, width, height, bottom } = target.getBoundingClientRect();
  const near = Math.hypot(x + width / 2 - lastClick.clientX, y + height / 2 - lastClick.clientY) < withinPx + 2;
  const needsScrolling = y < 0 || bottom > innerHeight;
  if (near || needsScrolling) await new Promise((resolve) => setTimeout(resolve, lastClickAt + withinMs - Date.now()));
}

export function newUsername(): string {
  return `ada-${randomUUID().slice(0, 8)}`;
}

/** Seats two guests, Ada and Bob, in that order. */
export async function startGame(ada: Visitor, bob: Visitor, input: Parameters<Visitor["create"]>[0]): Promise<string> {
  if (!ada.name) await ada.becomeGuest("Ada");
  if (!bob.name) await bob.becomeGuest("Bob");
  const id = await ada.create(input);
  await bob.act("joinGame", id);
  return id;
}
