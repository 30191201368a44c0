import { t } from "@lingui/core/macro";
import { ask } from "../../../api/client.ts";
import { graphql } from "../../../api/graphql.ts";
import { ActionButton } from "../../../ui/ActionButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { saveFile } from "../../../ui/saveFile.ts";

const Gcg = graphql("query Gcg($gameId: ID!) { scrabbleGcg(gameId: $gameId) }");

export function GcgDownload({ gameId }: { gameId: string }) {
  async function download() {
    const { scrabbleGcg } = await ask(Gcg, { gameId });
    saveFile(`parlor-${gameId}.gcg`, scrabbleGcg, "application/octet-stream");
  }

  return (
    <ActionButton className="button quiet" title={t`The format that Quackle and macondo open`} action={download}>
      <Icon name="download" />
      {t`Download GCG`}
    </ActionButton>
  );
}
