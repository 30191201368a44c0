-- +goose Up
ALTER TABLE `games` ADD COLUMN `free_first_turn` bool NOT NULL DEFAULT (false);
ALTER TABLE `games` ADD COLUMN `free_turns` integer NOT NULL DEFAULT (0);
ALTER TABLE `games` ADD COLUMN `played_at` integer NOT NULL DEFAULT (0);
ALTER TABLE `games` ADD COLUMN `played_minute` integer NOT NULL DEFAULT (0);
ALTER TABLE `seats` ADD COLUMN `ended_at` integer NULL;
ALTER TABLE `seats` ADD COLUMN `declined_by` text NULL CONSTRAINT `seats_players_declined_seats` REFERENCES `players` (`id`) ON DELETE SET NULL;
CREATE TABLE `uptimes` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `beat_at` integer NOT NULL, `lost` integer NOT NULL);

-- A finished game's updated_at may be that of a rematch, a score or a deleted account, so the log dates it.
UPDATE games SET (played_at, played_minute) = (
  SELECT coalesce(max(moves.created_at), games.updated_at), coalesce(max(moves.created_at), games.updated_at) / 60000
  FROM moves WHERE moves.game_id = games.id);
UPDATE seats SET ended_at = (SELECT played_at FROM games WHERE games.id = seats.game_id) WHERE status = 'FINISHED';
-- A deadline lies after its game's last change, and a computer's turn does not.
UPDATE games SET due_at = 1 WHERE due_at <= updated_at;
-- The last change to any game is the last sign that moves could be stored.
INSERT INTO uptimes (beat_at, lost) SELECT coalesce(max(updated_at), 0), 0 FROM games;

CREATE INDEX `game_played` ON `games` (`status`, `kind`, `played_minute`) WHERE listed;
CREATE INDEX `seat_ended` ON `seats` (`player_id`, `kind`, `ended_at`, `game_id`) WHERE ended_at IS NOT NULL;
CREATE INDEX `seat_declined_by` ON `seats` (`declined_by`) WHERE declined_by IS NOT NULL;
