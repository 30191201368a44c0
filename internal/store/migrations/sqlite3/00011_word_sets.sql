-- +goose Up
CREATE TABLE `word_sets` (`id` text NOT NULL, `title` text NOT NULL, `entries` blob NOT NULL, `size` integer NOT NULL, `max_tries` integer NOT NULL, `gentle` bool NOT NULL, `open` bool NOT NULL, `version` integer NOT NULL, `create_key` text NULL, `created_at` integer NOT NULL, `owner_id` text NOT NULL, PRIMARY KEY (`id`), CONSTRAINT `word_sets_players_owner` FOREIGN KEY (`owner_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `wordset_owner_id_create_key` ON `word_sets` (`owner_id`, `create_key`);
CREATE TABLE `pupils` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `name` text NOT NULL, `removed` bool NOT NULL, `marks` text NOT NULL, `game_code` text NOT NULL, `word` integer NOT NULL, `set_id` text NOT NULL, `player_id` text NOT NULL, CONSTRAINT `pupils_word_sets_word_set` FOREIGN KEY (`set_id`) REFERENCES `word_sets` (`id`) ON DELETE CASCADE, CONSTRAINT `pupils_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `pupil_set_id_player_id` ON `pupils` (`set_id`, `player_id`);
CREATE INDEX `pupil_player_id` ON `pupils` (`player_id`);
