import { expect } from "@playwright/test";
import type { Point } from "../support/fingers.ts";
import type { Server } from "../support/server.ts";
import type { Driver } from "./drivers.ts";

/** Someone at a browser that WebDriver drives, with a mouse and a keyboard. Elements are named by CSS selectors. */
export class Player {
  private readonly driver: Driver;
  private readonly site: string;

  constructor(driver: Driver, site: string) {
    this.driver = driver;
    this.site = site;
  }

  async open(path: string) {
    await this.driver.open(this.site + path);
  }

  /** Runs a function in the page. It can use nothing from outside but its argument. */
  async inPage<Argument, Result>(run: (argument: Argument) => Result, argument: Argument): Promise<Awaited<Result>> {
    return JSON.parse(await this.driver.evaluate(`(${run})(${JSON.stringify(argument)})`));
  }

  /** Calls the API with this browser's cookie. */
  api<Data>(query: string, variables: object = {}): Promise<Data> {
    const post = (init: RequestInit) => fetch("graphql", init).then((reply) => reply.json());
    return this.inPage(post, request(query, variables, { "Parlor-Session": "cookie" })).then(dataOf<Data>);
  }

  async expectText(selector: string, text: string) {
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    await expect.poll(() => this.inPage(read, selector)).toContain(text);
  }

  /** Waits for an element, and expects the whole of it to be in the window. */
  async boxOf(selector: string): Promise<DOMRect> {
    function measure(selector: string) {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      const inSight = box && box.width > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
      return inSight ? box : null;
    }
    await expect.poll(() => this.inPage(measure, selector), `${selector} is in sight`).not.toBeNull();
    return (await this.inPage(measure, selector)) as DOMRect;
  }

  /** Presses the first element and lets go on the last. With one element, that is a click. */
  async press(...selectors: string[]) {
    const points: Point[] = [];
    for (const selector of selectors) {
      const { x, y, width, height } = await this.boxOf(selector);
      points.push({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
    }
    const [start, ...onward] = points.map((point) => ({ type: "pointerMove", ...point }));
    const actions = [start, { type: "pointerDown", button: 0 }, ...onward, { type: "pointerUp", button: 0 }];
    await this.driver.perform({ type: "pointer", id: "mouse", actions });
  }

  async type(keys: string) {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.driver.perform({ type: "key", id: "keyboard", actions });
  }
}

/** Someone without a browser. */
export async function guestAt({ url }: Server): Promise<Pick<Player, "api">> {
  const headers: Record<string, string> = {};
  async function api<Data>(query: string, variables: object = {}): Promise<Data> {
    return dataOf(await (await fetch(`${url}/graphql`, request(query, variables, headers))).json());
  }
  const { signInAsGuest } = await api<{ signInAsGuest: { token: string } }>("mutation { signInAsGuest { token } }");
  headers.Authorization = `Bearer ${signInAsGuest.token}`;
  return { api };
}

function request(query: string, variables: object, headers: Record<string, string>): RequestInit {
  return {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify({ query, variables }),
  };
}

function dataOf<Data>({ data, errors }: { data: Data; errors?: unknown }): Data {
  expect(errors).toBeUndefined();
  return data;
}
