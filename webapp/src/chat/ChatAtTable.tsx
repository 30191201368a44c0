import { useState } from "react";
import { useQuery } from "urql";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

const Chat = lazyPart(() => import("./Chat.tsx"));
const HasChat = graphql("query HasChat { server { hasChat } }");

/** Offers chat, and loads its code, only to a player who has someone to talk to. */
export function ChatAtTable({ game }: { game: Game }) {
  const [openedAt] = useState(() => performance.now());
  const sitting = game.seats.filter(({ player, isReserved }) => player && !isReserved);
  const mine = sitting.find(({ isMine }) => isMine);
  const wanted = mine !== undefined && sitting.some(({ isMine }) => !isMine);
  const [{ data }] = useQuery({ query: HasChat, pause: !wanted, requestPolicy: "cache-first" });
  if (!wanted || !data?.server.hasChat) return null;
  return <Chat key={`${game.id} ${mine.number}`} game={game} openedAt={openedAt} />;
}
