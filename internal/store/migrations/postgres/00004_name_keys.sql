-- +goose Up
ALTER TABLE "players" ADD COLUMN "likeness" character varying NULL, ADD COLUMN "likeness_tie" character varying NOT NULL DEFAULT '';
ALTER TABLE "scores" ADD COLUMN "best" boolean NULL;

-- The keys of earlier rows can only be worked out in Go, so a node fills them in before it serves.
CREATE UNIQUE INDEX "player_likeness_likeness_tie" ON "players" ("likeness", "likeness_tie") WHERE likeness IS NOT NULL;
CREATE INDEX "player_without_likeness" ON "players" ("id") WHERE (username_key IS NOT NULL) AND (likeness IS NULL);
CREATE INDEX "score_best" ON "scores" ("board", "rank", "sort_name", "id") WHERE best;
CREATE UNIQUE INDEX "score_best_of_name" ON "scores" ("sort_name", "board") WHERE best;
CREATE INDEX "score_of_name" ON "scores" ("board", "sort_name", "rank", "id");
CREATE INDEX "score_without_key" ON "scores" ("id") WHERE best IS NULL;
