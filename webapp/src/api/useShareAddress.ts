import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { addressOf } from "../addresses.ts";
import { graphql } from "./graphql.ts";

const PublicUrl = graphql("query PublicUrl { server { publicUrl } }");

/** The address of a path for another device: under the host's public address if there is one, or else under this page's. */
export function useShareAddress(path: string): string {
  const [{ data }] = useQuery({ query: PublicUrl, requestPolicy: "cache-first" });
  return addressOf(path, data?.server.publicUrl ?? undefined);
}

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** What to say under an address that no other device can open. */
export function warningAbout(address: string): string | undefined {
  if (!loopback.test(new URL(address).hostname)) return undefined;
  return t`This address works only on this computer. For other devices, open Parlor by its network address first.`;
}
