import { i18n } from "@lingui/core";
import { addressOf } from "./addresses.ts";
import { connection } from "./api/socket.ts";
import { bestLanguage, type Language, language, languageCodes, localeFor } from "./language.ts";
import { createPreference } from "./store.ts";

/** Where the build put the packs of messages. See tools/messages/plugin.ts. */
declare const MESSAGES_FOLDER: string;

const retryMs = 2000;
const refusalsWithinMs = 2000;

const choice = createPreference<Language | "browser">("language", ["browser", ...languageCodes]);
const packs = new Set(["main"]);
const requests = new Map<string, Promise<void>>();
let wanted: Language;

/** The server lacks a pack of this build, so it has been upgraded. */
class Outdated extends Error {}

/** Resolves once the first messages have come. Nothing can be worded before that. */
export async function startLanguage(): Promise<void> {
  const follow = () => {
    const chosen = choice.get();
    return show(chosen === "browser" ? bestLanguage(navigator.languages) : chosen);
  };
  const succeeded = () =>
    follow()
      .catch(reloadIfOutdated)
      .then(
        () => true,
        () => false,
      );
  await repeatUntil(succeeded);
  choice.subscribe(succeeded);
  addEventListener("languagechange", succeeded);
}

/** Changes the language in every tab, and remembers it. If its messages cannot be fetched, it rejects and nothing changes. */
export async function chooseLanguage(code: Language): Promise<void> {
  await show(code).catch((error) => reloadIfOutdated(error, () => choice.set(code)));
  if (wanted === code) choice.set(code);
}

/** The build wraps each `import()` in this, so that a screen and its messages come together. */
export async function withMessages<Module>(importModule: () => Promise<Module>, pack: string): Promise<Module> {
  // A browser may hold on to a failed import until a reload. So while that is likely, the pack tries the way first.
  if (!navigator.onLine || connection.get().status === "lost") {
    await repeatUntil(() =>
      load(pack, language.get()).then(
        () => true,
        (error) => error instanceof Outdated,
      ),
    );
  }
  packs.add(pack);
  const [loaded] = await Promise.all([importModule(), load(pack, language.get()).catch(reloadIfOutdated)]);
  return loaded;
}

/** Fetches the translations of the server's refusals. It gives up in time, since their English will do. */
export async function loadRefusals(): Promise<void> {
  packs.add("refusals");
  if (language.get() === "en") return;
  const patience = new Promise((resolve) => setTimeout(resolve, refusalsWithinMs));
  await Promise.race([load("refusals", language.get()).catch(() => {}), patience]);
}

async function repeatUntil(done: () => Promise<boolean>) {
  while (!(await done())) await new Promise((resolve) => setTimeout(resolve, retryMs));
}

/** Moves to the server's new build, and never settles meanwhile. A build does so once in a tab, so it cannot loop. */
async function reloadIfOutdated(error: unknown, beforehand?: () => void): Promise<never> {
  const key = `parlor.gone.${MESSAGES_FOLDER}`;
  if (error instanceof Outdated && !sessionStorage.getItem(key)) {
    sessionStorage.setItem(key, "reloaded");
    beforehand?.();
    location.reload();
    await new Promise(() => {});
  }
  throw error;
}

async function show(code: Language) {
  wanted = code;
  // A screen may be opened while the packs are on their way.
  for (let asked = 0; asked < packs.size; ) {
    asked = packs.size;
    await Promise.all([...packs].map((pack) => load(pack, code)));
  }
  if (wanted !== code) return;
  i18n.activate(code, localeFor(code, navigator.languages));
  document.documentElement.lang = code;
  language.set(code);
}

function load(pack: string, code: Language): Promise<void> {
  const path = `${MESSAGES_FOLDER}/${pack}.${code}.json`;
  const request =
    requests.get(path) ??
    fetch(addressOf(path))
      .then((reply) => {
        if (reply.ok) return reply.json();
        throw new (reply.status === 404 ? Outdated : Error)(`${path}: ${reply.status}`);
      })
      .then((messages) => i18n.load(code, messages));
  requests.set(path, request);
  request.catch(() => requests.delete(path));
  return request;
}
