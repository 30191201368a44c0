import { t } from "@lingui/core/macro";
import { ask } from "../../../api/client.ts";
import { graphql } from "../../../api/graphql.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { saveFile } from "../../../ui/saveFile.ts";
import { useAction } from "../../../ui/useAction.ts";

const Gcg = graphql("query Gcg($gameId: ID!) { scrabbleGcg(gameId: $gameId) }");

export function GcgDownload({ gameId }: { gameId: string }) {
  const { run, busy } = useAction();

  async function download() {
    const { scrabbleGcg } = await ask(Gcg, { gameId });
    saveFile(`parlor-${gameId}.gcg`, scrabbleGcg, "application/octet-stream");
  }

  return (
    <button
      type="button"
      className="button quiet"
      title={t`The format that Quackle and macondo open`}
      aria-busy={busy}
      onClick={() => run(download)}
    >
      <Icon name="download" />
      {t`Download GCG`}
    </button>
  );
}
