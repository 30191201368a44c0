-- +goose Up
ALTER TABLE `games` ADD COLUMN `event_kind` text NULL;
ALTER TABLE `games` ADD COLUMN `event_code` text NULL;
CREATE TABLE `tournaments` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `code` text NOT NULL, `title` text NOT NULL, `pairing` text NOT NULL, `template` blob NOT NULL, `status` text NOT NULL, `version` integer NOT NULL, `round` integer NOT NULL, `last_round` integer NOT NULL, `create_key` text NULL, `create_hash` blob NULL, `created_at` integer NOT NULL, `organiser_id` text NULL, CONSTRAINT `tournaments_players_organiser` FOREIGN KEY (`organiser_id`) REFERENCES `players` (`id`) ON DELETE SET NULL);
CREATE UNIQUE INDEX `tournaments_code_key` ON `tournaments` (`code`);
CREATE UNIQUE INDEX `tournament_organiser_id_create_key` ON `tournaments` (`organiser_id`, `create_key`);
CREATE TABLE `entrants` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `number` integer NOT NULL, `state` text NOT NULL, `tournament_id` integer NOT NULL, `player_id` text NULL, CONSTRAINT `entrants_tournaments_tournament` FOREIGN KEY (`tournament_id`) REFERENCES `tournaments` (`id`) ON DELETE CASCADE, CONSTRAINT `entrants_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE SET NULL);
CREATE UNIQUE INDEX `entrant_tournament_id_number` ON `entrants` (`tournament_id`, `number`);
CREATE UNIQUE INDEX `entrant_player_id_tournament_id` ON `entrants` (`player_id`, `tournament_id`);
CREATE TABLE `bouts` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `round` integer NOT NULL, `first_entrant` integer NOT NULL, `second_entrant` integer NOT NULL, `game_code` text NULL, `outcome` text NOT NULL, `awarded` bool NOT NULL, `first_score` integer NULL, `second_score` integer NULL, `tournament_id` integer NOT NULL, CONSTRAINT `bouts_tournaments_tournament` FOREIGN KEY (`tournament_id`) REFERENCES `tournaments` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `bouts_game_code_key` ON `bouts` (`game_code`);
CREATE UNIQUE INDEX `bout_tournament_id_round_first_entrant` ON `bouts` (`tournament_id`, `round`, `first_entrant`);
