import { t } from "@lingui/core/macro";
import { ask } from "../api/client.ts";
import { Refusal } from "../api/errors.ts";
import type { Player } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { session } from "../api/session.ts";
import { isolate } from "../names.ts";

const FindAccount = graphql(
  "query FindAccount($username: String!) { player(username: $username) { id name isGuest } }",
);

/** For a field that takes somebody else's username, which a phone must not correct or fill in. */
export const usernameField = { autoComplete: "off", autoCapitalize: "none", spellCheck: false, required: true };

/** Somebody else's account. Throws a refusal if there is none. */
export async function findAccount(typed: string): Promise<Player> {
  const username = typed.trim();
  const { player } = await insist(() => ask(FindAccount, { username }));
  if (!player)
    throw new Refusal(t`No account is called “${{ name: isolate(username) }}”. To invite a guest, send them a link.`);
  if (player.id === session.get().viewer?.id) throw new Refusal(t`That is your own username.`);
  return player;
}
