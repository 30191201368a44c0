-- +goose Up
ALTER TABLE `seats` ADD COLUMN `name` text NULL;
CREATE TABLE `acquaintances` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `kind` text NOT NULL, `won` integer NOT NULL, `lost` integer NOT NULL, `drawn` integer NOT NULL, `played_at` integer NOT NULL, `player_id` text NOT NULL, `other_id` text NOT NULL, CONSTRAINT `acquaintances_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE CASCADE, CONSTRAINT `acquaintances_players_other` FOREIGN KEY (`other_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
INSERT INTO acquaintances (player_id, other_id, kind, won, lost, drawn, played_at)
SELECT mine.player_id, other.player_id, mine.kind, count(*) FILTER (WHERE mine.result = 'WON'),
  count(*) FILTER (WHERE mine.result = 'LOST'), count(*) FILTER (WHERE mine.result = 'DRAWN'), max(games.played_at)
FROM games JOIN seats AS mine ON mine.game_id = games.id JOIN seats AS other ON other.game_id = games.id
WHERE games.status <> 'WAITING' AND other.player_id <> mine.player_id
GROUP BY mine.player_id, other.player_id, mine.kind;
CREATE UNIQUE INDEX `acquaintance_player_id_other_id_kind` ON `acquaintances` (`player_id`, `other_id`, `kind`);
CREATE INDEX `acquaintance_player_id_played_at` ON `acquaintances` (`player_id`, `played_at`);
CREATE INDEX `acquaintance_other_id` ON `acquaintances` (`other_id`);
CREATE TABLE `blocks` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `player_id` text NOT NULL, `blocked_id` text NOT NULL, CONSTRAINT `blocks_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE CASCADE, CONSTRAINT `blocks_players_blocked` FOREIGN KEY (`blocked_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `block_player_id_blocked_id` ON `blocks` (`player_id`, `blocked_id`);
CREATE INDEX `block_blocked_id` ON `blocks` (`blocked_id`);
CREATE TABLE `device_links` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `hash` blob NOT NULL, `expires_at` integer NOT NULL, `player_id` text NOT NULL, CONSTRAINT `device_links_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `device_links_hash_key` ON `device_links` (`hash`);
CREATE INDEX `devicelink_player_id` ON `device_links` (`player_id`);
