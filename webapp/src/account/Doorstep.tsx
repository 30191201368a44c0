import { t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import { entrancePath } from "../addresses.ts";
import { Notice } from "../ui/Notice.tsx";
import { invitationAt } from "./invitingPages.ts";
import { Welcome } from "./Welcome.tsx";

/** What a private server shows in place of any page to someone who is not signed in. */
export default function Doorstep() {
  const [location] = useLocation();
  const invitation = invitationAt(location);
  if (invitation) {
    const { id, takePart, ...wording } = invitation;
    return <Welcome {...wording} invitation={id} first={() => takePart(id)} />;
  }
  const signIn = (
    <Link href={entrancePath("/sign-in", location)} className="button primary">
      {t`Sign in`}
    </Link>
  );
  return (
    <Notice word={t`HELLO`} title={t`This Parlor is private`} action={signIn}>
      {t`To get in, ask someone who plays here for a link. If you have played here before, sign in.`}
    </Notice>
  );
}
