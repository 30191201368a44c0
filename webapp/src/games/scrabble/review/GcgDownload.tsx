import { t } from "@lingui/core/macro";
import { ask } from "../../../api/client.ts";
import { graphql } from "../../../api/graphql.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useAction } from "../../../ui/useAction.ts";

const Gcg = graphql("query Gcg($gameId: ID!) { scrabbleGcg(gameId: $gameId) }");

// Long enough for any browser to have read the file.
const keepFileMs = 60_000;

export function GcgDownload({ gameId }: { gameId: string }) {
  const { run, busy } = useAction();

  async function download() {
    const { scrabbleGcg } = await ask(Gcg, { gameId });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([scrabbleGcg], { type: "application/octet-stream" }));
    link.download = `parlor-${gameId}.gcg`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), keepFileMs);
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
