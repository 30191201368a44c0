import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { useViewer, type Viewer } from "../api/session.ts";
import { isolate } from "../names.ts";

const AnyGames = graphql("query AnyGames { games(mine: true, first: 1) { nodes { id } } }");

const field = "keepGuestGames";

export const gamesMoved = () => t`The guest’s games came along.`;

/** What the form around `GuestGames` was told. */
export function keepsGuestGames(values: FormData): boolean {
  return values.has(field);
}

/** Offers a guest who is about to sign in as someone else to bring their games along. It goes inside a form. */
export function GuestGames() {
  const viewer = useViewer();
  return viewer?.isGuest && <Offer key={viewer.id} guest={viewer} />;
}

function Offer({ guest }: { guest: Viewer }) {
  const [{ data }] = useQuery({ query: AnyGames });
  const [keep, setKeep] = useState(true);
  const noteId = useId();
  // The offer stands until it is known to be empty, so that a slow answer costs nobody their games.
  if (data?.games.nodes.length === 0) return null;

  const name = isolate(guest.name);
  return (
    <div className="guest-games">
      <label className="check">
        <input
          type="checkbox"
          name={field}
          checked={keep}
          aria-describedby={noteId}
          onChange={(event) => setKeep(event.target.checked)}
        />
        {t`Bring along the games of the guest ${name}`}
      </label>
      <small id={noteId} aria-live="polite">
        {keep
          ? t`Games and scores move for good to the player you sign in as.`
          : t`The games stay with ${name}, and you can’t play them here any more. Opponents are left waiting, and timed games run out. Only another device that is signed in as ${name}, or whoever runs this Parlor, can get them back.`}
      </small>
      {keep && (
        <details>
          <summary>{t`If both sit in one game`}</summary>
          <small>{t`It goes on at one screen. If other people sit in it too, the guest resigns.`}</small>
        </details>
      )}
    </div>
  );
}
